"""Kyoto University's set: an id, phenomena, a mark from ◎ to ×, and two sentences on each line."""

import re
from collections.abc import Iterator

from engine.formats.records import Record, Source

LINE = re.compile(r"(\d+)\s+(\S+)\s+([◎○〇△×])\s+(.+)")


def records(source: Source) -> Iterator[Record]:
    with source.text() as text:
        for number, line in enumerate(text, 1):
            if not (line := line.strip()) or not (line[0].isdigit() or number > 1):
                continue
            cells = LINE.fullmatch(line)
            sentences = cells[4].split() if cells else []
            if cells and len(sentences) > 2:  # a space inside a sentence
                sentences = re.split(r"(?<=[。？！」])\s+", cells[4], maxsplit=1)
            if not cells or len(sentences) != 2:
                yield Record(number, flaw="expected an id, phenomena, a mark and two sentences")
                continue
            groups = tuple(dict.fromkeys(tag.partition(":")[0] for tag in cells[2].split("|")))
            label = "not_entailment" if cells[3] in "△×" else "entailment"
            yield Record(
                number, (sentences[0],), sentences[1], cells[1], label, groups=groups, ways=2
            )
