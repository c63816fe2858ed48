"""Lists the inflected forms in WordNet that the lemmatiser's suffix rules get wrong."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from engine.syntax.lemmas import by_rule
from engine.syntax.training.inflect import inflected

_PARTS = {"plural": ("noun", "1"), "verb": ("verb", "2"), "degree": ("adj", "35")}
_FIXED = {
    "plural": {"people": "person", "men": "man", "data": "data", "media": "media"},
    "verb": {"fed": "feed", "does": "do", "goes": "go", "singing": "sing", "swinging": "swing"},
    "degree": {word: word for word in ("more", "most", "less", "least", "fewer", "fewest")}
    | {"better": "good", "best": "good", "further": "far", "farther": "far"},
}


def lemma_table(wordnet: Path) -> str:
    """Tab-separated rows of inflection, form and lemma, from WordNet's database folder."""
    rows = []
    for inflection in _PARTS:
        for form, base in sorted((_lemmas(wordnet, inflection) | _FIXED[inflection]).items()):
            if by_rule(inflection, form) != base:
                rows.append(f"{inflection}\t{form}\t{base}\n")
    return "".join(rows)


def _lemmas(wordnet: Path, inflection: str) -> dict[str, str]:
    part, sense_types = _PARTS[inflection]
    words = {row[0] for row in _rows(wordnet / f"index.{part}") if row[0].isalpha()}
    uses: Counter[str] = Counter()
    for key, _, count in _rows(wordnet / "cntlist.rev"):
        word, _, sense = key.partition("%")
        uses[word] += int(count) * (sense[0] in sense_types)
    candidates: dict[str, set[str]] = defaultdict(set)
    for word in words:
        rare = inflection != "verb" and not uses[word]
        if len(word) < 2 or (rare and (inflection == "degree" or word.endswith("s"))):
            continue
        for form in _regular_forms(inflection, word):
            candidates[form].add(word)
    irregular = {row[0]: row[1:] for row in _rows(wordnet / f"{part}.exc") if row[0].isalpha()}
    for form, bases in irregular.items():
        candidates[form].update(bases)
    if inflection == "plural":  # "species" and "clothes" are their own lemmas
        for word in words:
            if word.endswith("s") and (
                uses[word] or (word not in candidates and word.endswith("ies"))
            ):
                candidates[word].add(word)

    def merit(form: str, base: str) -> tuple[int, bool, int, str]:
        weight = uses[base] // 3 if base == form else uses[base]
        return weight, base in irregular.get(form, ()), len(base) * (base != form), base

    return {form: max(merit(form, b) for b in bases)[-1] for form, bases in candidates.items()}


def _regular_forms(inflection: str, word: str) -> list[str]:
    # WordNet lists the forms that double a consonant: "hoping" is not from "hop".
    doubles = re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]", word)
    tags = {
        "plural": ["NNS"],
        "verb": ["VB", "VBZ"] if doubles else ["VB", "VBZ", "VBD", "VBG"],
        "degree": [] if doubles or len(word) > 6 else ["JJR", "JJS"],
    }
    return [inflected(word, tag) for tag in tags[inflection]]


def _rows(path: Path) -> Iterator[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return (line.split() for line in lines if not line.startswith(" "))
