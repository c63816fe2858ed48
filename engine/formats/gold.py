"""Labels and scores, in the spellings that data sets use."""

import math
import unicodedata
from collections.abc import Mapping, Set
from dataclasses import dataclass

from engine.errors import EngineError
from engine.formats.columns import parse_pairs, plain
from engine.results import Label

_ABSENT = {"", "undef", "na", "nan", "null", "hidden", "-1"}
_THIRD = {"neutral", "unknown", "dontknow", "contradiction", "contradicts", "contradictory"}
_NOT_ENTAILED = {"nonentailment", "notentailment", "noentailment", "notentailed", "notentails"}
_NO = {"no", "false"}
_SPELLINGS: dict[Label, set[str]] = {
    "entailment": {"entailment", "entails", "entailed", "yes", "true", "y", "e"},
    "contradiction": {"contradiction", "contradicts", "contradictory", "c"},
    "neutral": {"neutral", "unknown", "dontknow", "n", *_NOT_ENTAILED},
}
# The order of SNLI, MNLI and ANLI as Hugging Face publishes them.
_NUMBERS = {"0": "entailment", "1": "neutral", "2": "contradiction"}


def spelling(written: str) -> str:
    number = written.strip().removesuffix(".0")
    return number if number.removeprefix("-").isdecimal() else plain(written)


def parse_labels(text: str | None) -> dict[str, str]:
    """Reads the value of `--labels`."""
    labels = {spelling(key): plain(name) for key, name in parse_pairs(text, "--labels").items()}
    for name in set(labels.values()) - {*_SPELLINGS, *_NOT_ENTAILED}:
        known = "entailment, contradiction, neutral and not-entailment"
        raise EngineError("input", f"--labels knows {known}, and not {name!r}.")
    return labels


@dataclass(frozen=True)
class Scheme:
    """What the labels of one file mean. "NO" is a contradiction only beside a third label."""

    renamed: Mapping[str, str]
    binary: bool

    @classmethod
    def of(cls, spellings: Set[str], ways: int | None, chosen: Mapping[str, str]) -> "Scheme":
        numbered = "2" in spellings and spellings - _ABSENT <= _NUMBERS.keys()
        renamed = chosen or (_NUMBERS if numbered else {})
        names = {renamed.get(name, name) for name in spellings}
        says_no = bool(names & _NO) or ("n" in names and not names & {"e", "c"})
        if ways == 2 and "contradiction" in names:
            ways = None
        two_way = bool(names & _NOT_ENTAILED) or (says_no and not names & _THIRD)
        return cls(renamed, ways == 2 if ways else two_way)

    def read(self, written: str) -> Label | None:
        name = spelling(written)
        name = self.renamed.get(name, name)
        if name in _ABSENT:
            return None
        if name in _NO:
            name = "contradiction"
        for label, spellings in _SPELLINGS.items():
            if name in spellings:
                return "neutral" if self.binary and label != "entailment" else label
        raise ValueError(
            f"what the label {written!r} means is not clear. "
            "Say it, as in --labels 1=entailment,0=not-entailment."
        )


def read_score(written: str) -> float | None:
    if plain(written) in _ABSENT:
        return None
    try:
        score = float(unicodedata.normalize("NFKC", written).replace(",", "."))
    except ValueError:
        score = math.nan
    if not math.isfinite(score):
        raise ValueError(f"the score {written!r} is not a number")
    return score
