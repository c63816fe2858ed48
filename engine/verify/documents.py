"""The sentences of text, Markdown and JSON Lines files, each with its line."""

import os
import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from itertools import accumulate
from pathlib import Path

import msgspec

from engine.errors import EngineError
from engine.formats.text import open_lines
from engine.limits import MAX_CHARACTERS, is_japanese
from engine.syntax.japanese import sentence_offsets as japanese_offsets
from engine.syntax.tokenizer import sentence_offsets

SUFFIXES = (".txt", ".text", ".md", ".markdown", ".jsonl", ".ndjson")
_TEXT_KEYS = ("text", "body", "content", "contents", "context", "passage", "abstract")
_MARKER = re.compile(r"\s*(#+|[-*+>]|\d+[.)])\s+")
_MARKUP = re.compile(r"!?\[([^\]]*)\]\([^)]*\)|[*`]+")

Paragraph = list[tuple[int, str]]
"""Lines with their numbers."""


def files_in(folder: Path) -> Iterator[Path]:
    """Hidden files and folders are left out, and links to folders are not followed."""
    for root, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (Path(root, name) for name in sorted(names) if not name.startswith("."))
        yield from (path for path in paths if path.suffix.lower() in SUFFIXES and path.is_file())


def _records(lines: Iterable[str], path: Path) -> Iterator[Paragraph]:
    for number, line in enumerate(lines, 1):
        try:
            record = msgspec.json.decode(line) if line.strip() else {}
        except msgspec.DecodeError as error:
            raise EngineError("input", f"{path}:{number}: {error}") from None
        fields = record if isinstance(record, dict) else {"text": record}
        texts = {key.lower(): value for key, value in fields.items() if isinstance(value, str)}
        wanted = [texts[key] for key in _TEXT_KEYS if key in texts] or texts.values()
        yield from ([(number, " ".join(text.split()))] for text in wanted)


def _prose(lines: Iterable[str], markdown: bool) -> Iterator[Paragraph]:
    paragraph: Paragraph = []
    fenced = False
    for number, line in enumerate(lines, 1):
        fence = markdown and line.lstrip().startswith(("```", "~~~"))
        fenced ^= fence
        marker = _MARKER.match(line)
        text = "" if fence or fenced else line[marker.end() if marker else 0 :].strip()
        if marker or not text:
            yield paragraph
            paragraph = []
        if text:
            paragraph.append((number, _MARKUP.sub(r"\1", text) if markdown else text))
        # A heading, or a line that ends a sentence, is complete.
        if line.startswith("#") or text.endswith(("!", "?", "。")) or len(paragraph) > 200:
            yield paragraph
            paragraph = []
    yield paragraph


def sentences_in(path: Path) -> Iterator[tuple[int, int, str]]:
    """Each sentence's passage, line and text. Only sentences of one passage are neighbours."""
    suffix = path.suffix.lower()
    with open_lines(path) as lines:
        records = suffix in SUFFIXES[4:]
        for paragraph in (
            _records(lines, path) if records else _prose(lines, suffix in SUFFIXES[2:4])
        ):
            japanese = bool(paragraph) and is_japanese(paragraph[0][1][:100])
            joint = "" if japanese else " "
            text = joint.join([line for _, line in paragraph])
            ends = list(accumulate(len(line + joint) for _, line in paragraph))
            for start, end in (japanese_offsets if japanese else sentence_offsets)(text):
                number = paragraph[bisect(ends, start)][0]
                yield number if records else 0, number, text[start:end][:MAX_CHARACTERS]
