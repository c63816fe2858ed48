"""WordNet 3.0, read from the shipped index that `build_wordnet` makes.

A synset is its offset in WordNet 3.0, plus 10^8 times the place of its part of speech in "nvar".
"""

import sqlite3
import threading
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec

from engine.resources import shipped

INDEX = shipped("wordnet") / "index.sqlite"
PARTS_OF_SPEECH = "nvar"
SYNSETS_PER_PART = 10**8
SYNSET_RELATIONS = (
    "hypernym",
    "similar",
    "entails",
    "causes",
    "attribute",
    "verb_group",
    "member_holonym",
    "part_holonym",
    "substance_holonym",
)
LEMMA_RELATIONS = ("antonym", "derivation", "pertainym")

_CACHED = 1 << 16


class Sense(NamedTuple):
    synset: int
    count: int  # type: ignore[assignment]  # hides tuple.count, which nobody needs here
    """How often SemCor tags the lemma with this synset."""


class Synset(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True):
    """One row of the index. Relations are keyed by their place in the tuples above."""

    lexname: int
    lemmas: tuple[str, ...]
    links: dict[int, tuple[int, ...]]
    lemma_links: tuple[tuple[int, int, int, int], ...] = ()
    """Relation, place of the lemma here, the other synset, and the place of the lemma there."""
    japanese: tuple[str, ...] = ()


class Tables(msgspec.Struct, frozen=True):
    """What is small enough to load at once."""

    lexnames: tuple[str, ...]
    endings: dict[str, tuple[tuple[str, str], ...]]
    """For each part of speech, inflected endings with their base endings."""


class WordNet:
    """Look-ups that any thread may make. Lemmas are lower-case, with underscores for spaces."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._database = sqlite3.connect(
            f"{INDEX.as_uri()}?immutable=1", uri=True, check_same_thread=False
        )
        self._tables: Tables = self._read("tables", "", Tables, None)
        self._senses = lru_cache(_CACHED)(self._read_senses)
        self._synset = lru_cache(_CACHED)(self._read_synset)
        self._base_forms = lru_cache(_CACHED)(self._find_base_forms)

    def senses(self, lemma: str, pos: str) -> tuple[Sense, ...]:
        """The senses of an English lemma, commonest first. Satellites count as adjectives."""
        return self._senses("english", pos + lemma)

    def japanese_senses(self, lemma: str, pos: str) -> tuple[Sense, ...]:
        """The senses of a Japanese lemma. They have no ranks and no counts."""
        return self._senses("japanese", pos + lemma)

    def lemmas(self, synset: int) -> tuple[str, ...]:
        return self._synset(synset).lemmas

    def related(self, synset: int, relation: str) -> tuple[int, ...]:
        """Synsets one step away by one of `SYNSET_RELATIONS`. An instance has hypernyms too."""
        return self._synset(synset).links.get(SYNSET_RELATIONS.index(relation), ())

    def lemma_related(self, lemma: str, synset: int, relation: str) -> tuple[tuple[str, int], ...]:
        """Lemmas, each with its synset, that one of `LEMMA_RELATIONS` ties to this sense."""
        wanted = LEMMA_RELATIONS.index(relation)
        entry = self._synset(synset)
        return tuple(
            (self.lemmas(other)[there], other)
            for kind, here, other, there in entry.lemma_links
            if kind == wanted and entry.lemmas[here] == lemma
        )

    def pos_of(self, synset: int) -> str:
        return PARTS_OF_SPEECH[synset // SYNSETS_PER_PART]

    def lexname(self, synset: int) -> str:
        """The lexicographer's file, such as "noun.animal"."""
        return self._tables.lexnames[self._synset(synset).lexname]

    def base_forms(self, word: str, pos: str) -> tuple[str, ...]:
        """The lemmas of which `word` may be a form, itself first if it is one (morphy)."""
        return self._base_forms(word, pos)

    def _find_base_forms(self, word: str, pos: str) -> tuple[str, ...]:
        candidates = self._read("irregular", pos + word, tuple[str, ...], ()) or [
            word.removesuffix(ending) + base
            for ending, base in self._tables.endings[pos]
            if word.endswith(ending)
        ]
        return tuple(form for form in dict.fromkeys([word, *candidates]) if self.senses(form, pos))

    def _read_senses(self, language: str, key: str) -> tuple[Sense, ...]:
        senses: tuple[Sense, ...] = self._read(language, key, tuple[Sense, ...], ())
        return senses

    def _read_synset(self, synset: int) -> Synset:
        entry: Synset | None = self._read("synsets", synset, Synset, None)
        if entry is None:
            raise KeyError(synset)
        return entry

    def _read(self, table: str, key: str | int, shape: Any, default: Any) -> Any:
        with self._lock:
            query = f"SELECT value FROM {table} WHERE key = ?"
            row = self._database.execute(query, (key,)).fetchone()
        return default if row is None else msgspec.msgpack.decode(row[0], type=shape)
