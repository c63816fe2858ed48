"""Which column of a table, or key of an object, holds what."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from engine.errors import EngineError
from engine.formats.records import Record

# For each role, the usual names as `plain` spells them, the surest first.
NAMES = {
    "premise": "premises premise sentencea sentenceaja sentence1 text1 texta "
    "sent1 s1 t1 context text t p",
    "hypothesis": "hypothesis sentenceb sentencebja sentence2 text2 textb "
    "sent2 s2 t2 hypo conclusion h",
    "id": "id pairid sentencepairid problemid uid guid idx index",
    "label": "goldlabel label entailmentjudgment entailmentjudgement entailmentlabel gold "
    "entailmentlabelja "
    "expect expected labels entailment answer judgment judgement",
    "score": "relatednessscore relatednessscoreja score similarityscore relatedness similarity",
    "group": "genre phenomenon section category task group heuristics",
}
HINT = "Name the columns with --columns premise=NAME,hypothesis=NAME, or number them from 1."

Layout = dict[str, tuple[int, ...]]
"""The places of each role that is present. Only premises can have more than one."""

_NUMBERED_PREMISE = re.compile(r"(premise|p)\d+")


def plain(name: str) -> str:
    """`name` without case, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))


def tidy(text: str) -> str:
    """`text` with single spaces, however it was wrapped or padded."""
    return " ".join(text.replace("\ufeff", "").replace("\u200b", "").split())


def parse_pairs(text: str | None, option: str) -> dict[str, str]:
    """Reads `a=b,c=d`."""
    pairs = [part.partition("=") for part in text.split(",")] if text else []
    if not all(key.strip() and value.strip() for key, _, value in pairs):
        raise EngineError("input", f"{option} takes NAME=VALUE,NAME=VALUE, not {text!r}.")
    return {key.strip().casefold(): value.strip() for key, _, value in pairs}


def parse_columns(text: str | None) -> dict[str, str]:
    columns = parse_pairs(text, "--columns")
    for role in columns.keys() - NAMES.keys():
        raise EngineError("input", f"--columns knows {', '.join(NAMES)}, and not {role!r}.")
    return columns


def numbered_layout(chosen: Mapping[str, str]) -> Layout | None:
    """The layout of a table without a header, if the user gave both sentences by number."""
    places = {role: names.split("+") for role, names in chosen.items()}
    numbers = all(name.isdecimal() and int(name) for names in places.values() for name in names)
    if not numbers or not {"premise", "hypothesis"} <= places.keys():
        return None
    return {role: tuple(int(name) - 1 for name in names) for role, names in places.items()}


def find_layout(header: Sequence[str], chosen: Mapping[str, str]) -> Layout | None:
    """The layout that `header` names, if it has both sentences and all that the user chose."""
    names = [plain(name) for name in header]
    layout: Layout = {}
    for role, choice in chosen.items():
        wanted = [choice] if plain(choice) in names else choice.split("+")
        if not all(plain(name) in names for name in wanted):
            return None
        layout[role] = tuple(names.index(plain(name)) for name in wanted)
    taken = {place for places in layout.values() for place in places}
    free = {name: place for place, name in enumerate(names) if place not in taken}
    for role in NAMES.keys() - layout.keys():
        found = [free[name] for name in NAMES[role].split() if name in free][:1]
        if role == "premise":
            found += [place for name, place in free.items() if _NUMBERED_PREMISE.fullmatch(name)]
        if found:
            layout[role] = tuple(sorted(found))
    return layout if {"premise", "hypothesis"} <= layout.keys() else None


def make_record(place: int | str, values: Mapping[str, Sequence[str]]) -> Record:
    """From the texts found for each role."""

    def one(role: str) -> str:
        return tidy(" ".join(values.get(role, ())))

    premises = tuple(filter(None, map(tidy, values.get("premise", ()))))
    hypothesis = one("hypothesis")
    # MED packs its tags into one cell, and is two-way although its word is "neutral".
    groups = tuple(dict.fromkeys(filter(None, map(str.strip, one("group").split(":")))))
    ways = 2 if any(group.endswith("_monotone") for group in groups) else None
    missing = "premise" if not premises else "hypothesis" if not hypothesis else None
    return Record(
        place,
        premises,
        hypothesis,
        one("id"),
        one("label"),
        one("score"),
        groups,
        tuple(values.get("axioms", ())),
        ways,
        missing and f"the {missing} is missing",
    )
