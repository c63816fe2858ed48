"""Rebuilds the shipped WordNet index: `python -m engine.knowledge.build_wordnet NLTK_DATA`.

NLTK_DATA is a folder with `corpora/wordnet` (3.0) and `corpora/omw-1.4`, as `nltk.download`
or conda-forge's `nltk_data` gives them. nltk's own reader takes seconds to load; the index
opens at once.
"""

import argparse
import shutil
import sqlite3
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from typing import Any

import msgspec
import nltk
from nltk.corpus import wordnet

from engine.knowledge.wordnet import (
    INDEX,
    LEMMA_RELATIONS,
    PARTS_OF_SPEECH,
    SYNSET_RELATIONS,
    SYNSETS_PER_PART,
    Sense,
    Synset,
    Tables,
)

_NLTK_METHODS = {
    "hypernym": ("hypernyms", "instance_hypernyms"),
    "similar": ("similar_tos",),
    "entails": ("entailments",),
    "causes": ("causes",),
    "attribute": ("attributes",),
    "verb_group": ("verb_groups",),
    "member_holonym": ("member_holonyms",),
    "part_holonym": ("part_holonyms",),
    "substance_holonym": ("substance_holonyms",),
    "antonym": ("antonyms",),
    "derivation": ("derivationally_related_forms",),
    "pertainym": ("pertainyms",),
}


def _number(pos: str, offset: int) -> int:
    return PARTS_OF_SPEECH.index(pos.replace("s", "a")) * SYNSETS_PER_PART + offset


def _key(synset: Any) -> int:
    return _number(synset.pos(), synset.offset())


def _follow(source: Any, relation: str) -> list[Any]:
    return [target for method in _NLTK_METHODS[relation] for target in getattr(source, method)()]


def _names(synset: Any, language: str = "eng") -> tuple[str, ...]:
    return tuple(dict.fromkeys(name.lower() for name in synset.lemma_names(language)))


def _entry(synset: Any, lexnames: list[str]) -> Synset:
    def place(lemma: Any) -> int:
        return _names(lemma.synset()).index(lemma.name().lower())

    links = {
        kind: tuple(sorted(map(_key, targets)))
        for kind, relation in enumerate(SYNSET_RELATIONS)
        if (targets := _follow(synset, relation))
    }
    lemma_links = {
        (kind, place(lemma), _key(target.synset()), place(target))
        for kind, relation in enumerate(LEMMA_RELATIONS)
        for lemma in synset.lemmas()
        for target in _follow(lemma, relation)
    }
    return Synset(
        lexnames.index(synset.lexname()),
        _names(synset),
        links,
        tuple(sorted(lemma_links)),
        _names(synset, "jpn"),
    )


def _tables() -> dict[str, dict[Any, Any]]:
    synsets = list(wordnet.all_synsets())
    lexnames = sorted({synset.lexname() for synset in synsets})
    entries = {_key(synset): _entry(synset, lexnames) for synset in synsets}
    counts: dict[tuple[str, int], int] = defaultdict(int)
    for synset in synsets:
        for key, lemma in {lemma.key(): lemma for lemma in synset.lemmas()}.items():
            counts[key.partition("%")[0], _key(synset)] += lemma.count()
    english = {
        pos + lemma: [Sense(key := _number(pos, offset), counts[lemma, key]) for offset in offsets]
        for lemma, by_pos in wordnet._lemma_pos_offset_map.items()
        for pos, offsets in by_pos.items()
        if pos in PARTS_OF_SPEECH
    }
    japanese = defaultdict(list)
    for number, entry in sorted(entries.items()):
        for lemma in entry.japanese:
            japanese[PARTS_OF_SPEECH[number // SYNSETS_PER_PART] + lemma].append(Sense(number, 0))
    irregular = {
        pos + word: bases
        for pos in PARTS_OF_SPEECH
        for word, bases in wordnet._exception_map[pos].items()
    }
    endings = {pos: wordnet.MORPHOLOGICAL_SUBSTITUTIONS[pos] for pos in PARTS_OF_SPEECH}
    return {
        "tables": {"": Tables(tuple(lexnames), endings)},
        "synsets": entries,
        "english": english,
        "japanese": japanese,
        "irregular": irregular,
    }


def build(nltk_data: Path) -> None:
    """Writes the index, and the licence notices that must travel with it."""
    nltk.data.path[:] = [str(nltk_data)]
    corpora = nltk_data / "corpora"
    with (corpora / "omw-1.4/jpn/wn-data-jpn.tab").open(encoding="utf-8") as japanese:
        wordnet.custom_lemmas(japanese, "jpn")
    tables = _tables()
    INDEX.unlink(missing_ok=True)
    with closing(sqlite3.connect(INDEX, isolation_level=None)) as database:
        database.execute("BEGIN")
        for name, rows in tables.items():
            database.execute(f"CREATE TABLE {name} (key PRIMARY KEY, value) WITHOUT ROWID")
            database.executemany(
                f"INSERT INTO {name} VALUES (?, ?)",
                ((key, msgspec.msgpack.encode(rows[key])) for key in sorted(rows)),
            )
        database.execute("COMMIT")
        database.execute("VACUUM")
    shutil.copyfile(corpora / "wordnet/LICENSE", INDEX.with_name("LICENSE-wordnet"))
    shutil.copyfile(corpora / "omw-1.4/jpn/LICENSE", INDEX.with_name("LICENSE-japanese-wordnet"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("nltk_data", type=Path)
    build(parser.parse_args().nltk_data.absolute())
