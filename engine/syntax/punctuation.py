"""Which tokens are punctuation, and which of those the network never sees."""

from collections.abc import Sequence

from engine.syntax.category import Atom, Category

# The network has one tag for all punctuation that joins nothing; a joining comma is a `conj`.
ABSORBED = Atom(".")
CONJ = Atom("conj")

_QUOTES = frozenset("\"'`“”‘’«»„")
_WORDLIKE = frozenset("$£€¥%&#+=<>@°")
_PLAIN = str.maketrans({"’": "'", "‘": "'", "ʼ": "'", "´": "'", "–": "--", "—": "--"})
_BASES = {",": ",", ";": ";", ".": ".", "!": ".", "?": "."}
_BASES |= dict.fromkeys("([{", "LRB") | dict.fromkeys(")]}", "RRB")
_BASES |= dict.fromkeys("`“‘«„", "LQU") | dict.fromkeys("\"'”’»", "RQU")
_PENN_TAGS = {"LRB": "-LRB-", "RRB": "-RRB-", "LQU": "``", "RQU": "''", ";": ":"}
_CATEGORIES = frozenset(map(Atom, [*_BASES.values(), ":"]))


def plain(word: str) -> str:
    """The word with typographic apostrophes and dashes in ASCII."""
    return word.translate(_PLAIN)


def is_punctuation(word: str) -> bool:
    return not any(map(str.isalnum, word)) and _WORDLIKE.isdisjoint(word)


def is_punctuation_category(category: Category) -> bool:
    return category in _CATEGORIES


def punctuation_category(word: str) -> Atom:
    return Atom(":" if word.startswith("..") else _BASES.get(word[0], ":"))


def punctuation_tag(word: str) -> str:
    base = punctuation_category(word).base
    return _PENN_TAGS.get(base, base)


def visible(words: Sequence[str]) -> list[int]:
    """Positions of the words that are parsed: all but quotes and punctuation at either end."""
    kept = []
    quoting = False
    for position, word in enumerate(words):
        if not _QUOTES.issuperset(word):
            kept.append(position)
        elif plain(word) in ("'", "`"):
            after_s = position > 0 and words[position - 1][-1] in "sS"
            if after_s and not quoting:  # the dogs' bowl
                kept.append(position)
            else:
                quoting = not quoting
    solid = [place for place, position in enumerate(kept) if not is_punctuation(words[position])]
    return kept[solid[0] : solid[-1] + 1] if solid else []
