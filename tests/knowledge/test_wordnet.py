from concurrent.futures import ThreadPoolExecutor

import pytest

from engine.knowledge.wordnet import Sense, WordNet


@pytest.fixture(scope="module")
def wordnet():
    return WordNet()


def first(wordnet, lemma, pos):
    return wordnet.senses(lemma, pos)[0].synset


def test_senses_come_in_rank_order_with_their_counts(wordnet):
    senses = wordnet.senses("dog", "n")
    assert (len(senses), senses[0]) == (7, Sense(2084071, 42))
    assert wordnet.lemmas(2084071) == ("dog", "domestic_dog", "canis_familiaris")
    assert (wordnet.pos_of(2084071), wordnet.lexname(2084071)) == ("n", "noun.animal")
    assert wordnet.senses("dog", "r") == wordnet.senses("'; --", "n") == ()


def test_satellites_are_adjectives(wordnet):
    (huge,) = wordnet.senses("huge", "a")
    assert wordnet.pos_of(huge.synset) == "a"
    assert huge.count > 0


@pytest.mark.parametrize(
    ("lemma", "pos", "relation", "other"),
    [
        ("puppy", "n", "hypernym", "dog"),
        ("paris", "n", "hypernym", "national_capital"),
        ("huge", "a", "similar", "big"),
        ("snore", "v", "entails", "sleep"),
        ("kill", "v", "causes", "die"),
        ("heavy", "a", "attribute", "weight"),
        ("finger", "n", "part_holonym", "hand"),
        ("tree", "n", "member_holonym", "forest"),
        ("flour", "n", "substance_holonym", "bread"),
    ],
)
def test_synset_relations(wordnet, lemma, pos, relation, other):
    related = wordnet.related(first(wordnet, lemma, pos), relation)
    assert other in {name for synset in related for name in wordnet.lemmas(synset)}


def test_lemma_relations_belong_to_the_lemma(wordnet):
    def related(lemma, pos, relation):
        synset = first(wordnet, lemma, pos)
        return {name for name, _ in wordnet.lemma_related(lemma, synset, relation)}

    assert related("big", "a", "antonym") == {"little"}
    assert related("large", "a", "antonym") == {"small"}
    assert "swimmer" in related("swim", "v", "derivation")
    assert related("quickly", "r", "pertainym") == {"quick"}


def test_base_forms(wordnet):
    assert wordnet.base_forms("geese", "n") == ("goose",)
    assert wordnet.base_forms("churches", "n") == ("church",)
    assert wordnet.base_forms("saw", "v") == ("saw", "see")
    assert wordnet.base_forms("blicks", "v") == ()


def test_japanese_lemmas_share_the_synsets(wordnet):
    assert 2084071 in {sense.synset for sense in wordnet.japanese_senses("犬", "n")}


def test_threads_share_one_index(wordnet):
    words = ["cat", "run", "house", "water"] * 50
    fresh = WordNet()
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda word: fresh.senses(word, "n"), words))
    assert found == [wordnet.senses(word, "n") for word in words]
