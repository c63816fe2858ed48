import random
from contextlib import suppress

import pytest

from engine.errors import EngineError
from engine.formats import rte
from engine.knowledge.axioms import read_axiom
from engine.semantics.templates import parse_templates
from engine.syntax.category import parse_category
from engine.syntax.derivation import Node, leaves
from engine.syntax.english import EnglishParser
from engine.syntax.rules import combine

NEWS = (
    "The ministry, which had denied the reports on Monday, said that two of its officials "
    "were arrested in Lyon after police found $40,000 in their car."
)


@pytest.fixture(scope="module")
def parser():
    return EnglishParser()


def follows_the_rules(tree):
    if not isinstance(tree, Node):
        return True
    if tree.rule in ("fa", "ba", "fc", "bc", "bx"):
        left, right = (child.category for child in tree.children)
        if (tree.rule, tree.category) not in combine(left, right):
            return False
    return all(map(follows_the_rules, tree.children))


def test_news_gets_ranked_spanning_derivations(parser):
    parses = list(parser.parses(NEWS, margin=8))[:4]
    assert len(parses) > 1
    assert [one.score for one in parses] == sorted((one.score for one in parses), reverse=True)
    for parse in parses:
        assert str(parse.tree.category) == "S[dcl]" and not parse.fragmentary
        assert follows_the_rules(parse.tree)
        assert "".join(leaf.token.surf for leaf in leaves(parse.tree)) == NEWS.replace(" ", "")


def test_the_second_parser_converts_dependencies(parser):
    parse = parser.dependency_parse("A farmer who owns a donkey feeds it.")
    assert parse.parser == "dependency" and follows_the_rules(parse.tree)
    assert {leaf.token.base: str(leaf.category) for leaf in leaves(parse.tree)}[
        "feed"
    ] == r"(S[dcl]\NP)/NP"


def test_a_sentence_longer_than_one_search_is_joined_and_marked(parser):
    assert next(parser.parses("dogs bark and " * 60 + "cats sleep")).fragmentary


@pytest.mark.parametrize(
    ("read", "alphabet", "refusal"),
    [
        (parse_category, ["S", "NP", "[dcl]", "/", "\\", "(", ")", " ", "["], ValueError),
        (
            read_axiom,
            ["all ", "exists ", "x", "F", ".", "dog", "(", ")", "->", "&", "-", "\\", "=", ","],
            EngineError,
        ),
        (
            lambda text: rte.read(text, "f"),
            ["P: ", "H: ", "axiom: ", "expect: ", "no", "\n", "\r", "#", "a"],
            EngineError,
        ),
        (
            lambda text: parse_templates((("f", text),)),
            [
                "- ",
                "category: N",
                "semantics: ",
                "\\E.E",
                "\n",
                "  ",
                "law: a",
                "list: a",
                "[",
                "]",
                "parts: x",
                "axiom: ",
            ],
            EngineError,
        ),
    ],
    ids=["categories", "formulas", "problem files", "templates"],
)
def test_random_text_is_read_or_refused_with_a_message(read, alphabet, refusal):
    rng, accepted = random.Random(0), 0
    for _ in range(4000):
        with suppress(refusal):
            read("".join(rng.choices(alphabet, k=rng.randint(1, 9))))
            accepted += 1
    assert 0 < accepted < 4000


def test_shuffled_words_never_crash_the_engine(engine):
    rng = random.Random(0)
    for words, joint in (
        (NEWS.split(), " "),
        (
            [
                "犬",
                "が",
                "を",
                "猫",
                "の",
                "走っ",
                "て",
                "いる",
                "ない",
                "すべて",
                "、",
                "三",
                "人",
                "は",
                "と",
                "黒い",
                "も",
                "だ",
            ],
            "",
        ),
    ):
        for _ in range(60):
            error = engine.analyse(joint.join(rng.sample(words, rng.randint(2, 9)))).error
            assert not error or error.kind in ("input", "language"), error


def test_a_sentence_gets_the_same_parses_in_any_company(parser):
    who = ["man", "unicyclist", "Senator", "dog", "nurse"]
    said = [f"The {a} saw a {b} with {n} hats." for a in who for b in who for n in (2, 17, "no")]
    sentences = [*said, NEWS, "?!", "word " * 200]

    def parsed():
        return [next(parser.parses(sentence)) for sentence in sentences]

    parser.forget()
    alone = parsed()
    parser.forget()
    parser.expect([*reversed(sentences), ""])
    assert parsed() == alone


@pytest.mark.parametrize("word", ["buffalo", "no", "3", "said"])
@pytest.mark.parametrize("times", [25, 200])
def test_one_word_over_and_over_is_parsed_like_any_text(parser, word, times):
    text = f"{word} " * times + "dog"
    for parse in filter(None, (next(parser.parses(text)), parser.dependency_parse(text))):
        assert [leaf.token.surf for leaf in leaves(parse.tree)] == text.split()
