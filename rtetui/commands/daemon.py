"""`rte daemon start|stop|status`."""

import argparse
import os
import signal
import time

from rtetui.client import Client
from rtetui.commands import prepare_daemon
from rtetui.link import HangsError, NotRunningError
from rtetui.shared import address, protocol

NOTHING = protocol.Params()


def run(arguments: argparse.Namespace) -> int:
    try:
        return {"start": start, "stop": stop, "status": status}[arguments.action]()
    except NotRunningError:
        print("not running")
        return 0 if arguments.action == "stop" else 1


def start() -> int:
    prepare_daemon()
    with Client() as client:
        while not (found := client.call(protocol.STATUS, NOTHING)).warm:
            time.sleep(0.05)
    return _show(found)


def status() -> int:
    with Client(start=False) as client:
        return _show(client.call(protocol.STATUS, NOTHING))


def stop() -> int:
    with Client(start=False) as client:
        try:
            client.call(protocol.STOP, NOTHING)
            client.await_hang_up()
        except HangsError:
            # Its socket still takes connections, so the process on record is still the daemon.
            with open(address.pid_path(address.socket_path())) as file:
                os.kill(int(file.read()), signal.SIGKILL)
    print("stopped")
    return 0


def _show(found: protocol.Status) -> int:
    print("running" if found.warm else "running, still loading")
    for name, value in (
        ("pid", found.pid),
        ("version", f"{found.version}, protocol {found.protocol}"),
        ("socket", found.socket),
        ("log", address.log_path(found.socket or "")),
        ("up for", f"{found.uptime:.0f} s"),
        ("clients", found.clients - 1),
        ("requests", found.requests),
    ):
        print(f"  {name:<9}{value}")
    return 0
