"""Lemmas from a word and its Penn tag: suffix rules, and a table of the forms they get wrong."""

import re
from functools import cache, lru_cache
from pathlib import Path

from engine.syntax.category import Category
from engine.syntax.punctuation import plain

EXCEPTIONS = Path(__file__).parent / "model" / "lemmas.tsv"

_INFLECTIONS = {"NNS": "plural", "VBZ": "verb", "VBG": "verb", "VBD": "verb", "VBN": "verb"}
_INFLECTIONS |= dict.fromkeys(("JJR", "JJS", "RBR", "RBS"), "degree")
_CLITICS = {"n't": "not", "'re": "be", "'m": "be", "'ve": "have", "'ll": "will"}
_VERBS = {"ca": "can", "wo": "will", "sha": "shall", "ai": "be", "'s": "be", "'d": "would"}
_VERBS |= dict.fromkeys(("am", "is", "are", "was", "were"), "be")
_S_RULES = [
    (r"(?<=..)ies$", "y"),
    (r"(ss|x|zz|ch|sh)es$", r"\1"),
    (r"(?<=.[^s])(?<!.[^e]u)(?<!si)s$", ""),
]
_SILENT_E = r"([cuv]|[^s]s|[^z]z|[^aeiou]at|[^aeiouylr]l|[dr]g|\b[^aeiou]+[aeiou][^aeiouwxy])"


def _stem_rules(suffix: str) -> list[tuple[str, str]]:
    return [
        (rf"([bdgmnprt])\1{suffix}$", r"\1"),
        (rf"{_SILENT_E}{suffix}$", r"\1e"),
        (rf"(?<=..){suffix}$", ""),
    ]


_RULES = {
    "plural": [(r"men$", "man"), *_S_RULES],
    "verb": [(r"(?<=..)ied$", "y"), *_S_RULES, *_stem_rules("(?:ed|ing)")],
    "degree": [(r"i(?:er|est)$", "y"), *_stem_rules("(?:er|est)")],
}


@lru_cache(maxsize=1 << 14)
def lemma(word: str, pos: str, category: Category | None = None) -> str:
    form = plain(word).lower()
    if form in _CLITICS:
        return _CLITICS[form]
    if form in _VERBS and pos.startswith(("VB", "MD")):
        is_perfect = form[0] == "'" and "S[pt]" in str(category)
        return "have" if is_perfect else _VERBS[form]
    if inflection := _INFLECTIONS.get(pos):
        return _exceptions().get((inflection, form)) or by_rule(inflection, form)
    return form.rstrip(".") or form


def by_rule(inflection: str, form: str) -> str:
    for pattern, replacement in _RULES[inflection]:
        stem, changes = re.subn(pattern, replacement, form)
        if changes:
            return stem
    return form


@cache
def _exceptions() -> dict[tuple[str, str], str]:
    rows = (line.split("\t") for line in EXCEPTIONS.read_text(encoding="utf-8").splitlines())
    return {(inflection, form): base for inflection, form, base in rows}
