"""Words as the encoder's input: word pieces, with the letter case that the pieces lose."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tokenizers import Tokenizer

from engine.syntax.punctuation import plain

SHAPES = 6
MOST_PIECES = 4
_INSIDE, _FIRST_WORD, _LOWER, _CAPITALISED, _UPPER, _NUMERIC = range(SHAPES)


class Encoded(NamedTuple):
    """Piece ids and their shapes, and where each word's first and last pieces are."""

    pieces: list[int]
    shapes: list[int]
    firsts: list[int]
    lasts: list[int]


class PieceEncoder:
    def __init__(self, tokenizer_json: str) -> None:
        self._tokenizer = Tokenizer.from_str(tokenizer_json)
        self._tokenizer.no_padding()
        self._opening, self.unknown, self._closing = self._tokenizer.encode("[UNK]").ids
        self._pieces = lru_cache(maxsize=20_000)(self._split)

    def encode(self, words: Sequence[str]) -> Encoded:
        encoded = Encoded([self._opening], [_INSIDE], [], [])
        for position, word in enumerate(words):
            pieces = self._pieces(word.lower())
            encoded.firsts.append(len(encoded.pieces))
            encoded.pieces.extend(pieces)
            encoded.lasts.append(len(encoded.pieces) - 1)
            # The first word's case is hidden, so that it cannot change the parse.
            encoded.shapes.append(_shape(word) if position else _FIRST_WORD)
            encoded.shapes.extend([_INSIDE] * (len(pieces) - 1))
        encoded.pieces.append(self._closing)
        encoded.shapes.append(_INSIDE)
        return encoded

    def _split(self, word: str) -> list[int]:
        text = "not" if plain(word) == "n't" else plain(word)
        pieces: list[int] = self._tokenizer.encode(text, add_special_tokens=False).ids
        if len(pieces) > MOST_PIECES:
            return pieces[: MOST_PIECES - 2] + pieces[-2:]
        return pieces or [self.unknown]


def _shape(word: str) -> int:
    if word[0].isdigit():
        return _NUMERIC
    if not word[0].isupper():
        return _LOWER
    return _UPPER if len(word) > 1 and word.isupper() else _CAPITALISED
