import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from engine.results import Problem
from rtetui.client import Client
from rtetui.first_run import stop_daemon
from server import address, protocol


class Peer:
    """Speaks the protocol byte by byte, with none of the project's code."""

    def __init__(self, reader, writer):
        self.reader, self.writer = reader, writer

    def write(self, data):
        self.writer.write(data)
        self.writer.flush()

    def send_body(self, body):
        self.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))

    def send(self, **fields):
        self.send_body(json.dumps({"jsonrpc": "2.0", **fields}).encode())

    def receive(self):
        headers = dict(line.split(b": ") for line in iter(self.reader.readline, b"\r\n"))
        return json.loads(self.reader.read(int(headers[b"Content-Length"])))

    def ask(self, method, params):
        self.send(id=1, method=method, params=params)
        return self.receive()


@pytest.fixture(scope="session")
def rte_program():
    return str(Path(sys.executable).with_name("rte"))


@pytest.fixture
def client():
    with Client() as client:
        yield client


@pytest.fixture
def socket_peer(client):
    client.call(protocol.STATUS, protocol.Params())
    with socket.socket(socket.AF_UNIX) as link:
        link.settimeout(120)
        link.connect(address.socket_path())
        with link.makefile("rb") as reader, link.makefile("wb") as writer:
            peer = Peer(reader, writer)
            peer.link = link
            yield peer


@pytest.fixture
def stdio_peer(rte_program):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([rte_program, "lsp"], **pipes) as process:
        yield Peer(process.stdout, process.stdin)


@pytest.fixture
def own_socket(monkeypatch):
    """For a test that starts, kills or inspects a daemon."""
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        monkeypatch.setenv("RTE_SOCKET", os.path.join(folder, "s"))
        yield Path(folder, "s")
        stop_daemon()


@pytest.fixture(scope="session")
def slow_problem():
    """Keeps the search busy for seconds."""
    premises = tuple(
        f"Every {a} or some {b} sees a {b} with a tall {a} and chases a {b} near the {a}."
        for a in ("man", "woman", "boy", "girl", "dog")
        for b in ("cat", "horse", "bird", "cook", "child")
    )
    return Problem(premises, "A man sees a cat with a horse.")


@pytest.fixture(scope="session")
def eventually():
    def wait(condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.02)

    return wait
