"""The Japanese parser: GiNZA's dependencies, turned into CCG."""

import re
import threading
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from engine.errors import EngineError
from engine.syntax.derivation import Parse
from engine.syntax.japanese.chunks import Chunk, chunks_of
from engine.syntax.japanese.conversion import convert
from engine.syntax.japanese.words import Word, words_of
from engine.syntax.units import Unit

_SENTENCE = re.compile(r"\S(?:「[^「」]*」|『[^『』]*』|[^。！？!?\n])*[。！？!?]*")
_REMEMBERED = 32


def sentence_offsets(text: str) -> list[tuple[int, int]]:
    return [match.span() for match in _SENTENCE.finditer(text)]


class JapaneseParser:
    """`EnglishParser` says what each call does. This one has a single parse for a sentence."""

    def __init__(self) -> None:
        try:
            import ja_ginza
        except ImportError:
            message = "Japanese needs an extra. Install it with: pip install 'rtetui[ja]'"
            raise EngineError("resource", message) from None
        self._pipeline: Any = ja_ginza.load(
            exclude=["ner", "morphologizer", "compound_splitter", "bunsetu_recognizer"]
        )
        self._lock = threading.Lock()
        self._words = lru_cache(_REMEMBERED)(self._read)

    def sentences(self, text: str) -> list[tuple[int, int]]:
        return sentence_offsets(text)

    def parses(self, sentence: str, margin: float = 0) -> Iterator[Parse]:
        yield Parse(convert(sentence, self._chunks(sentence)), 0.0, "ginza")

    def dependency_parse(self, sentence: str) -> None:
        return None

    def parse_like(self, sentence: str, model: str) -> None:
        return None

    def units(self, sentence: str) -> list[Unit]:
        chunks = self._chunks(sentence)
        return [chunk.unit(chunks.index(chunk.head or chunk)) for chunk in chunks]

    def expect(self, sentences: Iterable[str]) -> None:
        """This one does nothing ahead."""

    def forget(self) -> None:
        self._words.cache_clear()

    def _chunks(self, sentence: str) -> list[Chunk]:
        if chunks := chunks_of(self._words(sentence)):
            return chunks
        raise EngineError("input", f'"{sentence}" has no content words.')

    def _read(self, sentence: str) -> list[Word]:
        with self._lock:
            return words_of(self._pipeline, sentence)
