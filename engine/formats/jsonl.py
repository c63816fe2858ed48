"""JSON Lines: ours, SNLI's and MNLI's. One JSON list, or indented objects, will do too."""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from engine.formats.columns import HINT, Layout, find_layout, make_record
from engine.formats.records import Record, Source

_DECODER = json.JSONDecoder(strict=False, parse_int=str, parse_float=str, parse_constant=str)
_BETWEEN = re.compile(r"[\s,\ufeff]*")
COMMENTS = ("#", "//", "```")


def records(source: Source) -> Iterator[Record]:
    @cache
    def layout_of(keys: tuple[str, ...]) -> Layout | None:
        return find_layout(keys, source.columns)

    for place, value in _values(source):
        if isinstance(value, ValueError):
            yield Record(place, flaw=str(value))
        elif not isinstance(value, dict):
            yield Record(place, flaw="a problem is a JSON object")
        elif layout := layout_of(tuple(value)):
            yield _record(place, value, layout)
        else:
            flaw = f"no premise and hypothesis among the keys {', '.join(value)}. {HINT}"
            yield Record(place, id=str(value.get("id") or ""), flaw=flaw)


def _record(place: int | str, item: dict[str, Any], layout: Layout) -> Record:
    cells = list(item.values())
    found = {role: [cells[index] for index in places] for role, places in layout.items()}
    texts: dict[str, list[str]] = {}
    for role, values in (found | {"axioms": [item.get("axioms")]}).items():
        parts = [
            part for value in values for part in (value if isinstance(value, list) else [value])
        ]
        if any(isinstance(part, list | dict) for part in parts):
            return Record(place, flaw=f"the {role} is not text")
        texts[role] = [str(part) for part in parts if part is not None]
    # JSON can spell half a character, which no later stage could write out.
    if not all(text.encode(errors="ignore").decode() == text for t in texts.values() for text in t):
        return Record(place, flaw="a \\u escape is half of a surrogate pair")
    return make_record(place, texts)


def _values(source: Source) -> Iterator[tuple[int | str, object]]:
    with source.text() as text:
        head = [line.strip() for line in text.readlines(1 << 16)]
    head = [line for line in head if line and not line.startswith(COMMENTS)]
    # Indented JSON starts with a line that leaves a bracket open for the next.
    by_line = not head[0].startswith("[") and not head[0].endswith(("{", "[", '",'))
    with source.text() as text:
        if by_line:
            for number, line in enumerate(text, 1):
                if not line.lstrip().startswith(COMMENTS):
                    try:
                        yield from [(number, value) for value in _decode(line)]
                    except json.JSONDecodeError as error:
                        yield number, ValueError(_complaint(error))
            return
        try:
            values = list(_decode(text.read()))
        except json.JSONDecodeError as error:
            raise source.error(_complaint(error), error.lineno) from error
    items = (item for value in values for item in (value if isinstance(value, list) else [value]))
    yield from ((f"item {number}", item) for number, item in enumerate(items, 1))


def _decode(text: str) -> Iterator[object]:
    position = 0
    while (gap := _BETWEEN.match(text, position)) and gap.end() < len(text):
        try:
            value, position = _DECODER.raw_decode(text, gap.end())
        except RecursionError:
            raise json.JSONDecodeError("Nested too deeply", text, position) from None
        yield value


def _complaint(error: json.JSONDecodeError) -> str:
    return f"not JSON: {error.msg}, column {error.colno}"
