import pytest

from engine.formats import Example
from engine.learning.metrics import Miss, evaluate
from engine.results import Failure, Problem, Result, Sentence

LABELS = {"e": "entailment", "c": "contradiction", "n": "neutral", "-": None}


def scored(labels, answers, **example):
    return evaluate(
        (
            Example(Problem(("A.",), "B.", str(number), LABELS[label]), **example),
            Result(label=LABELS[answer], error=Failure("parse", "") if answer == "-" else None),
        )
        for number, (label, answer) in enumerate(zip(labels, answers, strict=True))
    )


def test_precision_and_recall_are_over_entailment_and_contradiction():
    report = scored("eeeccnnn-", "ecncnnnee", groups=("all",))
    assert (report.problems, report.labelled, report.accuracy) == (9, 8, 4 / 8)
    assert (report.precision, report.recall, report.f1) == (2 / 4, 2 / 5, 4 / 9)
    assert report.confusion["neutral"] == {"entailment": 1, "neutral": 2}
    assert report.groups["all"].recall == 2 / 5


def test_an_error_is_wrong_even_where_the_label_is_neutral():
    report = scored("n", "-")
    assert (report.accuracy, report.precision, report.errors) == (0, None, {"parse": 1})
    assert report.misses == (Miss("0", "neutral", "error"),)


def test_a_two_way_file_is_scored_two_way():
    assert scored("en", "ec", binary=True).accuracy == 1
    assert scored("en", "ec").accuracy == 0.5


def test_similarity_and_coverage():
    report = evaluate(
        (
            Example(Problem(("A.",), "B.", score=score)),
            Result(basis="proof", similarity=given, sentences=(Sentence("A.", "a"),)),
        )
        for score, given in [(1, 1), (2, 2), (3, 5)]
    )
    assert report.similarity.pearson == pytest.approx(0.9608, abs=1e-4)
    assert report.similarity.spearman == pytest.approx(1)
    assert report.similarity.mean_squared_error == pytest.approx(4 / 3)
    assert (report.proofs, report.certified, report.logical_forms) == (3, 0, 0.5)
