"""Fixed phrases, such as "at least three", which the parser is shown as one plain word."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from engine.syntax.derivation import Derivation, Leaf, Node

_DIGITS = r"[0-9]{1,3}(?:,[0-9]{3})+(?:\.[0-9]+)?|[0-9]+(?:\.[0-9]+)?"


@dataclass(frozen=True)
class Phrase:
    """Text that matches `pattern` is parsed as `read_as`, and then given this lemma and tag.

    Where the pattern has a group `number` or `word`, that group gives the lemma.
    """

    pattern: re.Pattern[str]
    read_as: str | None
    base: str | None
    pos: str | None


@dataclass(frozen=True)
class _Piece:
    phrase: Phrase
    match: re.Match[str]
    base: str | None
    start: int
    end: int


def phrase_pattern(source: str, numerals: Mapping[str, int]) -> re.Pattern[str]:
    word = "(?:" + "|".join(sorted(numerals, key=len, reverse=True)) + r")\b"
    scale = "|".join(name for name, value in numerals.items() if value >= 100)
    number = rf"(?P<number>(?:{_DIGITS}|{word})(?: (?:{scale})\b(?: and(?= {word}))?|[ -]{word})*)"
    body = source.replace("{number}", number).replace(" ", r"\s")
    return re.compile(
        rf"(?<![\w'’-])(?<![0-9][.,:/])(?:{body})(?![\w-]|[.,:/][0-9])", re.IGNORECASE
    )


def numeral(text: str, numerals: Mapping[str, int]) -> str | None:
    """ "two hundred and five" as "205"; None for numerals that merely stand side by side."""
    total = current = Decimal(0)
    room = Decimal("Infinity")
    for word in re.findall(r"[^\s-]+", text.lower()):
        if word == "and":
            continue
        value = Decimal(numerals.get(word, word.replace(",", "")))
        if word in numerals and value >= 100:
            current, room = (current or 1) * value, value
            if value > 100:
                total, current = total + current, Decimal(0)
        elif value < room:
            current, room = current + value, Decimal(10 if value >= 20 and value % 10 == 0 else 0)
        else:
            return None
    whole, _, fraction = f"{total + current if total else current:f}".partition(".")
    return f"{whole}.{fraction.rstrip('0')}".rstrip(".")


class StandIn:
    """A sentence with its phrases replaced, and the way back. A later phrase wins a tie."""

    def __init__(
        self, sentence: str, phrases: Sequence[Phrase], numerals: Mapping[str, int]
    ) -> None:
        found = [
            (match, phrase)
            for phrase in reversed(phrases)
            for match in phrase.pattern.finditer(sentence)
        ]
        self.text = ""
        self._pieces: list[_Piece] = []
        done = 0
        for match, phrase in sorted(found, key=lambda item: item[0].start()):
            groups = match.groupdict()
            base = re.sub(r"[\s,]+", "_", groups.get("word") or "").lower() or phrase.base
            if groups.get("number"):
                base = numeral(groups["number"], numerals)
            if match.start() < done or (groups.get("number") and base is None):
                continue
            shown = phrase.read_as or (match[0] if match[0].isalnum() else base or match[0])
            self.text += sentence[done : match.start()]
            self._pieces.append(_Piece(phrase, match, base, len(self.text), len(self.text + shown)))
            self.text += shown
            done = match.end()
        self.text += sentence[done:]

    def restore(self, tree: Derivation) -> Derivation:
        """The derivation of `text` as one of the sentence."""
        if not self._pieces:
            return tree
        if isinstance(tree, Node):
            return Node(tree.category, tree.rule, tuple(map(self.restore, tree.children)))
        token, shift = tree.token, 0
        for piece in self._pieces:
            if piece.end <= token.start:
                shift = piece.match.end() - piece.end
            elif piece.start < token.end:
                start, end = piece.match.span()
                token = replace(token, surf=piece.match[0], start=start, end=end)
                base, pos = piece.base or token.base, piece.phrase.pos or token.pos
                return Leaf(tree.category, replace(token, base=base, pos=pos))
        return Leaf(tree.category, replace(token, start=token.start + shift, end=token.end + shift))
