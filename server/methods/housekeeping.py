"""Greeting, status and stopping."""

import os
import time
from typing import Any

from server import protocol, stamps, wire
from server.address import INSTALLATION
from server.schema import schema
from server.service import Request, handles


@handles(protocol.HELLO, instant=True)
def hello(request: Request, params: protocol.Hello) -> int:
    service = request.service
    if service.socket_path and (
        params.installation not in (None, INSTALLATION) or stamps.installed_code() != service.code
    ):
        service.end("the installed version has changed")
        raise wire.RpcError(wire.REPLACED, "the installed version has changed; connect again")
    if params.protocol != protocol.VERSION:
        message = f"this daemon speaks version {protocol.VERSION} of the protocol"
        raise wire.RpcError(wire.INVALID_PARAMS, message)
    return protocol.VERSION


@handles(protocol.STATUS, instant=True)
def status(request: Request, _: protocol.Params) -> protocol.Status:
    service = request.service
    return protocol.Status(
        protocol=protocol.VERSION,
        version=service.version,
        pid=os.getpid(),
        socket=service.socket_path,
        uptime=time.monotonic() - service.started,
        warm=service.warm,
        clients=len(service.connections),
        requests=service.requests,
    )


@handles(protocol.STOP, instant=True)
def stop(request: Request, _: protocol.Params) -> bool:
    request.service.stop()
    return True


@handles(protocol.SCHEMA, instant=True)
def describe(_: Request, __: protocol.Params) -> dict[str, Any]:
    return schema()
