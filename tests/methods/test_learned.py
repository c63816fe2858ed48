import json
import random

import numpy as np
import pytest
from msgspec.structs import replace
from sklearn.ensemble import GradientBoostingClassifier, RandomForestRegressor

from engine.errors import EngineError
from engine.learning import store
from engine.learning.puzzles import puzzles
from engine.learning.trees import Trees, stored_trees
from engine.logic import nltk_notation
from engine.methods import METHODS
from engine.methods.proof.decision import first_argument
from engine.methods.proof.phrases import phrase_axioms, residue
from engine.results import Options, Problem

ENTAILED = Problem(("A tall woman is slicing a tomato.",), "A woman is slicing a tomato.")
UNRELATED = Problem(("A tall woman is slicing a tomato.",), "Two dogs are swimming in a lake.")


@pytest.mark.parametrize("method", METHODS)
def test_every_method_tells_entailed_from_unrelated_and_says_why(engine, method):
    yes, no = (engine.explain(problem, Options(method)).result for problem in (ENTAILED, UNRELATED))
    assert (yes.label, no.label) == ("entailment", "neutral")
    assert no.reasons or no.proof.open_goals
    if yes.similarity is not None:
        assert 1 <= no.similarity < 2.5 < 4 < yes.similarity <= 5
    # Only our own proofs go to Coq, and a solver's says whose it is.
    assert (yes.basis == "proof") == bool(yes.prover or (yes.proof and yes.proof.certified))


def test_auto_predicts_a_paraphrase_and_calls_it_no_proof(engine):
    problem = Problem(("The firm fired 200 workers last week.",), "Some people lost their jobs.")
    result = engine.check(problem)
    assert (result.label, result.basis) == ("entailment", "prediction")
    assert not result.proof.certified and result.reasons[0].kind == "feature"


@pytest.mark.parametrize(
    ("premise", "hypothesis"),
    [
        ("No red apples are on the table.", "No apples are on the table."),
        ("Every young violinist practised.", "Every violinist practised."),
        ("The editor interviewed the senator.", "The senator interviewed the editor."),
        ("If the tenant paid, the landlord relaxed.", "The tenant paid."),
    ],
)
def test_the_network_cannot_talk_auto_into_an_error_that_the_logic_sees(
    engine, premise, hypothesis
):
    assert engine.check(Problem((premise,), hypothesis)).label in ("neutral", "contradiction")


def test_auto_answers_japanese_with_a_similarity(engine):
    result = engine.check(Problem(("男性がギターを弾いている。",), "人がギターを弾いている。"))
    assert (result.label, result.basis) == ("entailment", "proof") and result.similarity > 3.5


def test_the_thesis_example_yields_its_phrase_axiom(engine):
    problem = Problem(
        ("A lady is cutting up some meat.",), "Some meat is being cut into cubes by a woman."
    )
    [axioms] = phrase_axioms(residue(first_argument(engine.inquiry(problem))))
    written = [nltk_notation.write(axiom) for axiom in axioms]
    assert any("up(" in one.split("->")[0] and "cube(" in one and "into(" in one for one in written)
    assert (
        engine.check(replace(problem, axioms=(written[-1],)), Options("proof")).label
        == "entailment"
    )


def test_stored_trees_answer_as_scikit_learn_does():
    rng = np.random.default_rng(0)
    data = rng.normal(size=(300, 3)).astype(np.float32)
    names, values = ["a", "b", "c"], data[:, 0] * 2 + data[:, 1] ** 2
    forest = RandomForestRegressor(20, random_state=0).fit(data, values)
    boosted = GradientBoostingClassifier(n_estimators=20, init="zero").fit(data, values > 1)
    ours = Trees(stored_trees(forest.estimators_, names, 1 / 20))
    odds = Trees(stored_trees(boosted.estimators_[:, 0], names, 0.1))
    for row in data[:40]:
        features = dict(zip(names, row.tolist(), strict=True))
        assert ours.answer(features)[0] == pytest.approx(forest.predict([row])[0], abs=0.01)
        assert odds.answer(features)[0] == pytest.approx(
            boosted.decision_function([row])[0], abs=0.01
        )
        moves = ours.contributions(features)
        assert sum(moves.values()) == pytest.approx(
            ours.answer(features)[0] - values.mean(), abs=0.15
        )


def test_a_model_with_code_in_it_or_from_a_later_release_is_refused(tmp_path):
    path = store.model_file(tmp_path, "auto.en", "label")
    np.savez(path, format=1, names=np.array([random.Random()], dtype=object))
    with pytest.raises(EngineError, match="damaged"):
        store.load(str(tmp_path), "auto.en", "label", dict)
    np.savez(store.model_file(tmp_path, "auto.en", "score"), format=store.FORMAT + 1)
    with pytest.raises(EngineError, match="later release"):
        store.load(str(tmp_path), "auto.en", "score", dict)


@pytest.mark.parametrize("method", ["auto", "proof-forest"])
def test_a_trained_model_follows_its_own_scale_and_is_not_overwritten(rte, tmp_path, method):
    # The scores run from 0 to 100, and the wrong way round.
    rows = [one | {"score": 0 if one["label"] == "entailment" else 100} for one in puzzles(2)]
    (tmp_path / "mine.jsonl").write_text("\n".join(map(json.dumps, rows)))
    train = ("train", "mine.jsonl", "-o", "model", "--method", method)
    assert rte(*train).returncode == 0
    pair = ("The cook was seen by the guard.", "The guard saw the cook.")
    scores = [
        json.loads(rte("check", *pair, "--json", "--method", method, *more).stdout)["similarity"]
        for more in (["--model", "model"], [])
    ]
    assert scores[0] < 3 < scores[1]
    again = rte(*train)
    assert again.returncode == 2 and "--overwrite" in again.stderr
    report = rte("eval", "mine.jsonl", "--method", method, "--html", "report.html")
    assert "calibration" in report.stdout and "<svg" in (tmp_path / "report.html").read_text()
