"""Sentence similarity in three vector spaces that gensim learns: TF-IDF, LSA and LDA."""

from collections.abc import Mapping, Sequence

import numpy as np

from engine.learning.trees import Array, Arrays

_DIMENSIONS, _TOPICS, _WORDS = 100, 50, 10_000


def learn_spaces(sentences: Sequence[Sequence[str]]) -> Arrays:
    from gensim.corpora import Dictionary
    from gensim.models import LdaModel, LsiModel, TfidfModel

    distinct = list(dict.fromkeys(map(tuple, sentences)))
    words = Dictionary(distinct)
    words.filter_extremes(no_below=1, no_above=1.0, keep_n=_WORDS)
    bags = list(map(words.doc2bow, distinct))
    weights = TfidfModel(bags)
    lsa = LsiModel(list(weights[bags]), _DIMENSIONS, words, random_seed=0)
    topics = LdaModel(bags, _TOPICS, words, passes=2, random_state=0, eval_every=None).get_topics()
    return {
        "words": np.array([words[n] for n in range(len(words))]),
        "idf": np.array([weights.idfs[n] for n in range(len(words))], dtype=np.float16),
        "LSA": lsa.projection.u.astype(np.float16),
        "LDA": (topics / topics.sum(0)).T.astype(np.float16),
    }


def cosine(one: Array, other: Array) -> float:
    lengths = float(np.linalg.norm(one) * np.linalg.norm(other))
    return float(one @ other) / lengths if lengths else 0.0


class Spaces:
    """A sentence is the weighted sum of its words, in each space."""

    def __init__(self, arrays: Mapping[str, Array]) -> None:
        self._rows = {word: row for row, word in enumerate(arrays["words"].tolist())}
        self._idf = arrays["idf"].astype(np.float32)
        self._spaces = {name: arrays[name].astype(np.float32) for name in ("LSA", "LDA")}

    def features(self, lemmas: Sequence[Sequence[str]]) -> dict[str, float]:
        sides = [[self._rows[word] for word in side if word in self._rows] for side in lemmas]
        rows = sorted({row for side in sides for row in side})
        bags = [np.array([side.count(row) for row in rows]) * self._idf[rows] for side in sides]
        found = {"vector spaces: TF-IDF": cosine(*bags)}
        for name, space in self._spaces.items():
            found[f"vector spaces: {name}"] = cosine(*(bag @ space[rows] for bag in bags))
        return found
