"""The protocol as a stranger's client sees it, on the socket and on `rte lsp`'s streams."""

import json
import re
import socket
from pathlib import Path

import jsonschema
import pytest

from server import protocol, wire
from server.methods import HANDLERS

MANUAL = Path(__file__).parents[2] / "docs" / "protocol.md"
PUPPY = {"premises": ["A puppy is running."], "hypothesis": "A dog is running."}


@pytest.fixture(params=["socket_peer", "stdio_peer"])
def peer(request):
    return request.getfixturevalue(request.param)


def request(method, params, **more):
    return json.dumps(
        {"jsonrpc": "2.0", "id": 5, "method": method, "params": params} | more
    ).encode()


BAD_BODIES = [
    (b"{not json", None, -32700),
    (b"", None, -32700),
    (b'{"method": "\xff"}', None, -32700),
    (b"[" * 100_000, None, -32600),
    (b'{"params": ' + b"[" * 100_000, None, -32700),
    (b"[]", None, -32600),
    (b"3", None, -32600),
    (b'{"id": 5}', 5, -32600),
    (request("rte/status", {}, jsonrpc="1.0"), 5, -32600),
    (request("rte/status", {}, id=[1]), None, -32600),
    (request("rte/nothing", {}), 5, -32601),
    (b'{"jsonrpc": "2.0", "id": 5, "method": "nothing"}', 5, -32601),
    (request("rte/check", {}), 5, -32602),
    (request("rte/check", [1]), 5, -32602),
    (request("rte/check", PUPPY | {"premises": "A dog runs."}), 5, -32602),
    (request("rte/check", PUPPY | {"metod": "proof"}), 5, -32602),
    (request("rte/hello", {"protocol": 99}), 5, -32602),
    (request("rte/step", {"proof": "none"}), 5, -32011),
    (request("rte/load", {"path": "relative.rte"}), 5, -32010),
    (request("rte/check", PUPPY | {"id": "x" * wire.MAX_REQUEST_BYTES}), None, -32600),
]


def test_bad_messages_get_errors_and_the_connection_lives_on(peer):
    for body, number, code in BAD_BODIES:
        peer.send_body(body)
        response = peer.receive()
        assert (response["id"], response["error"]["code"]) == (number, code), body[:80]
    for unframed in (b"Content-Length: many\r\n\r\n", request("rte/status", {}) + b"\n"):
        peer.write(unframed)
        assert peer.receive()["error"]["code"] == -32700
        peer.send(method="unknown/notification", params={})
        peer.send(method="$/cancelRequest", params={"id": "never sent"})
        assert peer.ask("rte/check", PUPPY)["result"]["label"] == "entailment"


def test_news_comes_while_the_search_runs_and_a_request_can_be_cancelled(peer, slow_problem):
    slow = {"premises": slow_problem.premises, "hypothesis": "An animal sees a cat with a horse."}
    peer.send(id="slow", method="rte/check", params=slow | {"stream": True})
    heard = set()
    while heard != {"rte/progress", "rte/axiom"}:
        notice = peer.receive()
        assert notice["params"]["request"] == "slow"
        heard.add(notice["method"])
    peer.send(id="quick", method="rte/check", params=PUPPY)
    while "id" not in (response := peer.receive()):
        pass
    assert (response["id"], response["result"]["label"]) == ("quick", "entailment")
    peer.send(method="$/cancelRequest", params={"id": "slow"})
    while "id" not in (response := peer.receive()):
        pass
    assert (response["id"], response["error"]["code"]) == ("slow", -32800)


def test_every_request_is_answered_after_the_client_closes_its_half(socket_peer):
    for number in range(100):
        socket_peer.send(id=number, method="rte/check", params=PUPPY | {"id": str(number)})
    socket_peer.link.shutdown(socket.SHUT_WR)
    responses = [socket_peer.receive() for _ in range(100)]
    assert {r["id"]: r["result"]["id"] for r in responses} == {n: str(n) for n in range(100)}


def test_stdio_answers_after_its_input_ends(stdio_peer):
    stdio_peer.send(id=1, method="rte/check", params=PUPPY)
    stdio_peer.writer.close()
    assert stdio_peer.receive()["result"]["label"] == "entailment"


def test_every_method_has_a_handler_and_a_place_in_the_manual():
    assert HANDLERS.keys() == protocol.REQUESTS.keys()
    manual = MANUAL.read_text()
    assert [
        name for name in protocol.REQUESTS | protocol.NOTICES if f"`{name}`" not in manual
    ] == []


def shows(shown, actual, names):
    """The manual leaves out fields, and writes "…" for the rest of a string or a list."""
    if isinstance(shown, dict):
        return all(key in actual and shows(shown[key], actual[key], names) for key in shown)
    if isinstance(shown, list):
        if shown[-1:] == ["…"]:
            shown, actual = shown[:-1], actual[: len(shown) - 1]
        pairs = zip(shown, actual, strict=False)
        return len(shown) == len(actual) and all(shows(a, b, names) for a, b in pairs)
    if isinstance(shown, str) and shown.startswith("$"):
        return names.setdefault(shown, actual) == actual
    if isinstance(shown, str) and shown.endswith("…"):
        return actual.startswith(shown[:-1])
    return shown == actual


def test_the_manuals_examples_run_and_fit_the_schema(peer):
    schema = peer.ask("rte/schema", {})["result"]

    def validate(value, part):
        jsonschema.Draft202012Validator(part | {"$defs": schema["$defs"]}).validate(value)

    examples = re.findall(r"^(-->|<--) (.*(?:\n    .*)*)", MANUAL.read_text(), re.MULTILINE)
    assert len(examples) > 20
    names = {}
    for arrow, text in examples:
        if arrow == "-->":
            for name, value in names.items():
                text = text.replace(name, value)
            sent = json.loads(text)
            peer.send(**sent)
            continue
        shown, actual = json.loads(text), peer.receive()
        while "method" in actual and not shows(shown, actual, names):
            actual = peer.receive()
        assert shows(shown, actual, names), (shown, actual)
        if "method" in actual:
            validate(actual["params"], schema["notifications"][actual["method"]]["params"])
        elif "result" in actual:
            validate(sent["params"], schema["requests"][sent["method"]]["params"])
            validate(actual["result"], schema["requests"][sent["method"]]["result"])
