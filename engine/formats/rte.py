"""Problem files (`.rte`) and axiom files: reading with positions, and edits that keep comments.

Lines and columns count from 0, and columns count code points.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import cast, get_args

from engine.errors import EngineError
from engine.results import Label, Problem

KEYS = ("P", "H", "axiom", "expect")
LABELS: tuple[Label, ...] = get_args(Label)

_SPELLINGS = {key.lower(): key for key in KEYS} | {"premise": "P", "hypothesis": "H", "t": "P"}
_KEY = re.compile(r"[\s\ufeff]*([A-Za-z]+) ?\d*\s*[:：]\s*")
# Only these end a line in an editor; `str.splitlines` knows more.
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_MARGIN = re.compile(r"[\s\ufeff]*")
_COMMENT = re.compile(r"(?:^|\s+)#.*", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Entry:
    """A line such as `P: Rex barks.`, where `text` is the part from column `start`."""

    key: str
    text: str
    line: int
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@dataclass(frozen=True, slots=True)
class Mistake:
    line: int
    message: str


@dataclass(frozen=True, slots=True)
class Block:
    """The entries between two blank lines. `problem` is None if they have a mistake."""

    entries: tuple[Entry, ...]
    problem: Problem | None

    def having(self, key: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.key == key]

    @property
    def sentences(self) -> list[Entry]:
        """In the order that a `Span` counts them."""
        return self.having("P") + self.having("H")


@dataclass(frozen=True, slots=True)
class Document:
    lines: tuple[str, ...]
    """With their line ends."""
    axioms: tuple[Entry, ...]
    """Those that hold for every problem."""
    blocks: tuple[Block, ...]
    mistakes: tuple[Mistake, ...]

    def entries(self) -> Iterator[Entry]:
        yield from self.axioms
        for block in self.blocks:
            yield from block.entries

    def problems(self, name: str) -> list[Problem]:
        """Raises the first mistake, located in the file called `name`."""
        for mistake in self.mistakes:
            raise EngineError("input", f"{name}:{mistake.line + 1}: {mistake.message}")
        return [block.problem for block in self.blocks if block.problem]


def split_lines(text: str) -> tuple[str, ...]:
    return tuple(_LINE.findall(text))


def parse(text: str) -> Document:
    """Reads as much as it can, so that one mistake hides no other problem."""
    lines = split_lines(text)
    shared: list[Entry] = []
    blocks: list[Block] = []
    mistakes: list[Mistake] = []
    for entries, wrong in _paragraphs(lines):
        while not blocks and entries and entries[0].key == "axiom":
            shared.append(entries.pop(0))
        if entries:
            wrong = wrong or _mistakes(entries)
            problem = None if wrong else _problem(entries, shared, len(blocks) + 1)
            blocks.append(Block(tuple(entries), problem))
        mistakes += wrong
    return Document(lines, tuple(shared), tuple(blocks), tuple(mistakes))


def read(text: str, name: str) -> list[Problem]:
    """Each problem's axioms start with those that hold for all. Its id is its number."""
    return parse(text).problems(name)


def parse_axioms(text: str) -> list[Entry]:
    """An axiom file has one formula a line, with or without `axiom:` before it."""
    entries = []
    for number, line in enumerate(split_lines(text)):
        entry = _entry(line, number)
        if entry is None or entry.key != "axiom":
            entry = _value("axiom", line, number, _margin(line))
        if entry.text:
            entries.append(entry)
    return entries


def _margin(line: str) -> int:
    match = _MARGIN.match(line)
    return match.end() if match else 0


def _entry(line: str, number: int) -> Entry | None:
    match = _KEY.match(line.rstrip("\r\n"))
    key = match and _SPELLINGS.get(match[1].lower())
    return _value(key, line, number, match.end()) if match and key else None


def _value(key: str, line: str, number: int, start: int) -> Entry:
    # In a sentence, "#" is text.
    text = line[start:] if key in ("P", "H") else _COMMENT.sub("", line[start:])
    return Entry(key, text.rstrip(), number, start)


def _paragraphs(lines: tuple[str, ...]) -> Iterator[tuple[list[Entry], list[Mistake]]]:
    entries: list[Entry] = []
    mistakes: list[Mistake] = []
    for number, line in enumerate((*lines, "")):
        if entry := _entry(line, number):
            entries.append(entry)
            if not entry.text:
                mistakes.append(Mistake(number, f"nothing follows '{entry.key}:'"))
        elif not (rest := line[_margin(line) :]):
            if entries or mistakes:
                yield entries, mistakes
                entries, mistakes = [], []
        elif not rest.startswith("#"):
            mistakes.append(Mistake(number, "a line starts with P:, H:, axiom:, expect: or #"))


def _mistakes(entries: list[Entry]) -> list[Mistake]:
    keys = [entry.key for entry in entries]
    first = entries[0].line
    if set(keys) == {"axiom"}:
        return [Mistake(first, "an axiom belongs in a problem, or above the first one")]
    mistakes = [
        Mistake(first, f"this problem has no '{key}:' line; a blank line ends a problem")
        for key in ("P", "H")
        if key not in keys
    ]
    for position, entry in enumerate(entries):
        if entry.key in ("H", "expect") and keys.index(entry.key) < position:
            message = f"a problem has one '{entry.key}:' line; a blank line starts the next"
            mistakes.append(Mistake(entry.line, message))
        elif entry.key == "expect" and entry.text.lower() not in LABELS:
            mistakes.append(Mistake(entry.line, "expect entailment, contradiction or neutral"))
    return mistakes


def _problem(entries: list[Entry], shared: list[Entry], number: int) -> Problem:
    texts: dict[str, list[str]] = {key: [] for key in KEYS}
    for entry in shared + entries:
        texts[entry.key].append(entry.text)
    label = cast(Label, texts["expect"][0].lower()) if texts["expect"] else None
    return Problem(tuple(texts["P"]), texts["H"][0], str(number), label, None, (*texts["axiom"],))


def axiom_insertion(document: Document, block: Block, formula: str) -> tuple[int, str]:
    """The line at whose end a problem's new axiom goes, and the text to put there."""
    line = (block.having("axiom") or block.sentences)[-1].line
    return line, _newline(document) + _line("axiom", formula, "")


def append_problem(text: str, problem: Problem) -> str:
    document = parse(text)
    newline = _newline(document)
    lines = _ended_lines(document)
    if lines and _margin(lines[-1]) < len(lines[-1]):
        lines.append(newline)
    for key, values in _values(document, problem).items():
        lines += [_line(key, value, newline) for value in values]
    return "".join(lines)


def replace_problem(text: str, index: int, problem: Problem) -> str:
    """Touches only the lines that differ. Axioms that hold for all stay where they are."""
    document = parse(text)
    if not 0 <= index < len(document.blocks):
        raise EngineError("input", f"the file has no problem number {index + 1}")
    block, newline = document.blocks[index], _newline(document)
    lines = _ended_lines(document)
    after = [""] * len(lines)
    anchor = block.entries[0].line
    for key, values in _values(document, problem).items():
        old = block.having(key)
        matcher = SequenceMatcher(None, [_plain(entry) for entry in old], values, autojunk=False)
        for change, start, end, new_start, new_end in matcher.get_opcodes():
            if change == "equal":
                continue
            gone, new = old[start:end], values[new_start:new_end]
            for entry, value in zip(gone, new, strict=False):
                line = lines[entry.line]
                lines[entry.line] = line[: entry.start] + value + line[entry.end :]
            for entry in gone[len(new) :]:
                lines[entry.line] = lines[entry.line][entry.end :].lstrip()  # Its comment.
            added = "".join(_line(key, value, newline) for value in new[len(gone) :])
            if end == 0 and old:
                lines[old[0].line] = added + lines[old[0].line]
            else:
                after[old[end - 1].line if old else anchor] += added
        anchor = max([anchor, *(entry.line for entry in old)])
    edited = parse("".join(line + added for line, added in zip(lines, after, strict=True)))
    return _with_own_axioms_inside(edited, len(document.axioms))


def _with_own_axioms_inside(document: Document, shared: int) -> str:
    """An edit may leave an axiom of the first problem on top, where it would hold for all."""
    lines = list(document.lines)
    for entry in reversed(document.axioms[shared:]):
        lines.insert(document.blocks[0].entries[0].line + 1, lines[entry.line])
        lines[entry.line] = ""
    return "".join(lines)


def _plain(entry: Entry) -> str:
    return entry.text.lower() if entry.key == "expect" else entry.text


def _values(document: Document, problem: Problem) -> dict[str, list[str]]:
    """What to write under each key. A line break would start another entry, so it goes."""
    shared = {entry.text for entry in document.axioms}

    def flat(*texts: str) -> list[str]:
        return [" ".join(line.strip() for line in split_lines(text.strip())) for text in texts]

    values = {
        "P": flat(*problem.premises),
        "H": flat(problem.hypothesis),
        "axiom": [axiom for axiom in flat(*problem.axioms) if axiom not in shared],
        "expect": flat(problem.label) if problem.label else [],
    }
    if not values["P"] or not all(value for texts in values.values() for value in texts):
        raise EngineError("input", "a problem needs a premise and a hypothesis, and no empty line")
    return values


def _line(key: str, value: str, newline: str) -> str:
    return f"{key}: {value}{newline}"


def _newline(document: Document) -> str:
    first = document.lines[0] if document.lines else ""
    return first[len(first.rstrip("\r\n")) :] or "\n"


def _ended_lines(document: Document) -> list[str]:
    lines = list(document.lines)
    if lines and not lines[-1].endswith(("\r", "\n")):
        lines[-1] += _newline(document)
    return lines
