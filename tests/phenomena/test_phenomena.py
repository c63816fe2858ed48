import re
from pathlib import Path

import pytest

from engine.formats import rte
from engine.results import Options, Problem
from engine.semantics.templates import load_templates

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
PROOF = Options("proof")


def problems():
    texts = [path.read_text("utf-8") for path in sorted(HERE.glob("*.rte"))]
    for page in sorted((ROOT / "docs").glob("*.md")):
        texts += re.findall(r"```rte\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    return [problem for text in texts for problem in rte.read(text, "examples")]


@pytest.mark.parametrize("problem", problems(), ids=lambda one: one.hypothesis[:40])
def test_the_logic_gives_the_expected_answer(engine, problem):
    result = engine.check(problem, PROOF)
    assert (result.label, result.error) == (problem.label, None)
    assert result.proof.certified == (problem.label != "neutral")


def examples():
    shipped = load_templates()
    return [
        pytest.param(template, sentence, id=f"{Path(template.path).stem}:{template.line}")
        for language in ("en", "ja")
        for template in shipped.speaking(language).templates
        for sentence in template.examples
    ]


@pytest.mark.parametrize(("template", "sentence"), examples())
def test_a_templates_example_has_a_meaning_that_uses_it(engine, template, sentence):
    text = engine.inquiry(Problem((sentence,), sentence)).texts[0]
    used = set()
    for reading in text.interpretations():
        if reading.meaning:
            composition = text.compose(reading.parse)
            composition.formula()
            used |= {(one.path, one.line) for one in composition.sources.values()}
    assert text.best().meaning
    assert template.rule == "root" or (template.path, template.line) in used


@pytest.mark.parametrize("hypothesis", ["A cat sleeps.", "A dog barks."])
def test_premises_that_clash_are_reported_whatever_the_hypothesis(engine, hypothesis):
    result = engine.check(Problem(("A dog barks.", "No dog barks."), hypothesis))
    assert (result.label, result.error.kind) == (None, "inconsistent")


@pytest.mark.parametrize(
    ("premise", "hypothesis"),
    [("犬が走る。", "A dog runs."), ("Le chien est dans la rue.", "Le chien est noir.")],
)
def test_mixed_and_foreign_text_is_refused(engine, premise, hypothesis):
    assert engine.check(Problem((premise,), hypothesis)).error.kind == "language"


def test_a_neutral_answer_comes_with_two_situations_when_asked(engine):
    problem = Problem(("A dog runs.",), "A dog runs in a park.")
    assert engine.check(problem, PROOF).basis == "unproved"
    result = engine.check(problem, Options("proof", countermodel=True))
    holds, fails = result.situations
    assert result.basis == "countermodel"
    assert holds.hypothesis_holds and "a dog runs in a park" in holds.description
    assert fails.description == "a dog runs; and that is all"


def test_a_rejected_axiom_is_not_used(engine):
    problem = Problem(("A puppy runs.",), "A dog runs.")
    [axiom] = engine.check(problem, PROOF).proof.axioms
    assert engine.check(problem, Options("proof", rejected=(axiom.formula,))).label == "neutral"


def test_an_ill_typed_template_is_reported_with_its_words(engine, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("- category: N\n  base: dog\n  semantics: \\E F G.(F(G) & G)\n")
    error = engine.check(
        Problem(("A dog runs.",), "A dog runs."), Options(templates=(str(path),))
    ).error
    assert error.kind == "template" and '"dog" as N' in error.message


@pytest.mark.parametrize("unit", ["the {} of ", "the {} that chased ", "a {} near "])
def test_deep_nesting_keeps_its_proof(engine, unit):
    nouns = ["dog", "cat", "king", "friend", "farmer"] * 4
    said = "Ann saw " + "".join(map(unit.format, nouns)) + "Bob."
    result = engine.check(Problem((said,), "Ann saw a dog."), Options("proof"))
    assert (result.label, result.proof.certified) == ("entailment", True)


def test_a_form_that_would_double_at_each_word_is_refused(engine):
    result = engine.check(
        Problem(("Ann has a " + "fake " * 30 + "gun.",), "Ann has a gun."), Options("proof")
    )
    assert result.label is None and "nests too deeply" in result.error.message
