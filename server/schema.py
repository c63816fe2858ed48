"""The protocol as JSON Schema, made from its types."""

from typing import Any

from msgspec.json import schema_components

from server import protocol


def schema() -> dict[str, Any]:
    notices = {protocol.CANCEL: protocol.Cancel, **protocol.NOTICES}
    kinds = [kind for m in protocol.REQUESTS.values() for kind in (m.params, m.result)]
    schemas, definitions = schema_components([*kinds, *notices.values()])
    in_turn = iter(schemas)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "The rtetui protocol",
        "version": protocol.VERSION,
        "requests": {
            name: {"params": next(in_turn), "result": next(in_turn)} for name in protocol.REQUESTS
        },
        "notifications": {name: {"params": next(in_turn)} for name in notices},
        "$defs": definitions,
    }
