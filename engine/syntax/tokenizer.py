"""Splits English text into words and sentences, as offsets into the text."""

import re
from functools import lru_cache

_TITLES = "mr mrs ms dr prof sen rep gov gen col lt sgt capt rev st mt ft vs messrs"
_SHORT_FORMS = (
    "inc corp co ltd bros jr sr etc dept ave blvd approx ph.d jan feb aug sept oct nov dec"
)
_OPENERS = frozenset(
    "the a an he she it they we i you this that these those there his her its their in on but"  # noqa: SIM905
    " and however every each all some no if when".split()
)
_LETTER = r"[\w\u0300-\u036f\u00ad]"
_APOSTROPHE = "['’ʼ´]"
_ABBREVIATIONS = "|".join(map(re.escape, f"{_TITLES} {_SHORT_FORMS}".split()))
_WORD = re.compile(
    rf"""
      (?:https?://|www\.)[^\s<>"]*[\w/]
    | (?:[^\W\d_]\.){{2,}}(?!\w)                          # U.S.
    | (?i:{_ABBREVIATIONS})\.
    | [A-Z]\.(?=\ [A-Z]) | No\.(?=\ \d)                   # J. Smith, No. 1
    | (?i:{_APOSTROPHE}(?:s|re|ve|ll|d|m))(?<!\s..)(?<=\S..)(?!\w)  # Inc.'s
    | (?:(?<![\w.])[-.](?=\d))? {_LETTER}+
      (?: (?: [-‐‑&/@] | {_APOSTROPHE} | (?<=\d)[.,:](?=\d) | \.(?=[a-z])
            | (?<=\b[A-Z])\.(?=[A-Z]\b) | (?<=\.[A-Z])\.- )
          {_LETTER}+ )*
    | \.{{2,}} | -{{2,}} | `` | '' | [^\s\x00-\x1f\u200b-\u200f\ufeff]
    """,
    re.VERBOSE,
)
_CLITIC = re.compile(
    rf"(?<=.)(?:n{_APOSTROPHE}t|{_APOSTROPHE}(?:s|re|ve|ll|d|m)|(?<=^can)not)$", re.IGNORECASE
)
_PARAGRAPH_BREAK = re.compile(r"\n\s*\n")
_CLOSERS = frozenset("\"'”’»)]")

Offsets = tuple[int, int]


def word_offsets(sentence: str) -> list[Offsets]:
    """The words of one sentence. Its last full stop is always a word, even in "the U.S."."""
    words = [*_words(sentence)]
    if words:
        start, end = words[-1]
        if sentence[end - 1] == "." and sentence[start].isalpha():
            words[-1:] = [(start, end - 1), (end - 1, end)]
    return words


def sentence_offsets(text: str) -> list[Offsets]:
    words = _words(text)
    sentences = []
    first = 0
    last_solid = ""
    for place, (start, end) in enumerate(words):
        if text[start:end] not in _CLOSERS:
            last_solid = text[start:end]
        if place + 1 < len(words):
            next_start, next_end = words[place + 1]
            gap = text[end:next_start]
            closed = text[start:end] in _CLOSERS
            ends = gap and _ends_sentence(last_solid, closed, text[next_start:next_end])
            if not ends and not _PARAGRAPH_BREAK.search(gap):
                continue
        sentences.append((words[first][0], end))
        first = place + 1
    return sentences


def _ends_sentence(word: str, closed: bool, following: str) -> bool:
    if word in (".", "!", "?"):
        return not following[0].islower() or (word == "." and not closed)
    if not word.endswith(".") or word[:-1].lower() in _TITLES.split():
        return False
    return following.istitle() and following.lower() in _OPENERS


@lru_cache(maxsize=256)  # a sentence is split for its ends, for its tags and for each parser
def _words(text: str) -> tuple[Offsets, ...]:
    words = []
    for found in _WORD.finditer(text):
        start, end = found.span()
        clitics: list[Offsets] = []
        while len(clitics) < 2 and (clitic := _CLITIC.search(text[start:end])):
            clitics.append((start + clitic.start(), end))
            end = start + clitic.start()
        words += [(start, end), *reversed(clitics)]
    return tuple(words)
