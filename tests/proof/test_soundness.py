import random
import shutil
import subprocess
from contextlib import closing

import pytest
import z3
from msgspec.structs import replace

from engine.errors import EngineError
from engine.logic import nltk_notation
from engine.logic.simplify import simplify
from engine.logic.terms import Op, atom, negation, same
from engine.proof.certify import Certifier
from engine.proof.rules import Fact
from engine.proof.search import Search
from engine.proof.theorem import Theorem
from engine.resources.coq_programs import coq_command
from engine.results import Options, Problem
from engine.solvers.builder import minimal_model
from engine.solvers.theory import Theory
from tests.proof.random_formulas import random_formula, random_problem, z3_verdict


@pytest.fixture(scope="module")
def certifier():
    with closing(Certifier()) as certifier:
        yield certifier


@pytest.fixture(scope="module")
def proofs():
    rng, found = random.Random(1), []
    for _ in range(600):
        premises, goal = random_problem(rng)
        search = Search(premises)
        try:
            proof = search.prove(goal)
        except EngineError:
            continue
        if proof:
            named = [(f"P{n}", fact) for n, fact in enumerate(search.premises)]
            found.append((premises, goal, Theorem(named, proof)))
    assert len(found) > 60
    return found


def test_z3_finds_no_countermodel_to_what_is_proved(proofs):
    verdicts = [z3_verdict(premises, goal) for premises, goal, _ in proofs]
    assert z3.sat not in verdicts
    assert verdicts.count(z3.unsat) > 0.95 * len(proofs)


def test_coq_accepts_every_proof(proofs, certifier):
    objections = {certifier.certify(one.statement(), one.term()) for _, _, one in proofs}
    assert objections == {None}


def test_coq_rejects_a_proof_once_its_premises_or_goal_are_changed(proofs, certifier):
    tried = 0
    for premises, goal, theorem in proofs:
        if z3_verdict([], goal) == z3.sat and z3_verdict(premises, negation(goal)) == z3.sat:
            tried += 1
            named = [(theorem.names[fact], fact) for fact in theorem.given]
            denied = Theorem(named, replace(theorem.proof, goal=negation(goal)))
            assert certifier.certify(denied.statement(), denied.term())
            for fact in theorem.given:
                fact.formula = Op("or", (fact.formula, Op("true")))
            weakened = Theorem(named, theorem.proof)
            assert certifier.certify(weakened.statement(), theorem.term())
    assert tried > 10


@pytest.mark.parametrize(("total", "right"), [("1000", True), ("1001", False), ("100", False)])
def test_coq_does_the_sums_itself(certifier, total, right):
    def theorem(value):
        goal = nltk_notation.read(f"Sum(995, 5, {value})")
        return Theorem(
            [("P", Fact(atom("dog", nltk_notation.read("rex"))))], replace(proof, goal=goal)
        )

    proof = Search([]).prove(nltk_notation.read("Sum(995, 5, 1000)"))
    claimed = theorem(total)
    assert (certifier.certify(claimed.statement(), claimed.term()) is None) == right


def test_simplifying_keeps_the_meaning_and_writing_keeps_the_term():
    rng = random.Random(2)
    for _ in range(150):
        _, formula = random_problem(rng)
        assert same(nltk_notation.read(nltk_notation.write(formula)), formula)
        simple = simplify(formula)
        if simple not in (Op("true"), Op("false")) and simple != formula:
            assert z3.sat not in (z3_verdict([formula], simple), z3_verdict([simple], formula))


def test_a_model_is_built_just_where_z3_finds_one():
    rng = random.Random(3)
    formulas = [random_formula(rng, 3) for _ in range(150)]
    plain = [one for one in formulas if "subj" not in nltk_notation.write(one)]
    assert len(plain) > 50
    for formula in plain:
        satisfiable = z3_verdict([], negation(formula)) == z3.sat
        assert (minimal_model(Theory([formula])) is not None) == satisfiable


@pytest.mark.parametrize("word", ["in", "at", "Type", "café", "3.5", "forall", "Sum", "a*)b"])
def test_any_word_is_safe_as_a_predicate(certifier, word):
    formula = atom(word, nltk_notation.read("rex"))
    search = Search([formula])
    theorem = Theorem([("P", search.premises[0])], search.prove(formula))
    assert certifier.certify(theorem.statement(), theorem.term()) is None


@pytest.mark.parametrize(
    "problem",
    [
        Problem(("No dog is running.",), "A puppy is running in the park."),
        Problem(("More than nine people came.",), "At least ten people came."),
        Problem(
            ("Ann is taller than Bob.", "Bob is taller than Carl."), "Ann is taller than Carl."
        ),
        Problem(("猫が犬に追いかけられた。",), "犬が猫を追いかけた。"),
    ],
)
def test_coqc_accepts_the_exported_script(engine, problem, tmp_path):
    (tmp_path / "proof.v").write_text(
        engine.explain(problem, Options("proof")).attempts[0].script, "utf-8"
    )
    run = subprocess.run([*coq_command("coqc"), "proof.v"], cwd=tmp_path, capture_output=True)
    assert run.returncode == 0, run.stderr


@pytest.mark.skipif(not shutil.which("eprover"), reason="the E prover is not installed")
@pytest.mark.parametrize(
    ("hypothesis", "status"),
    [("An animal runs.", "Theorem"), ("A cat runs.", "CounterSatisfiable")],
)
def test_e_agrees_on_the_tptp_export(engine, hypothesis, status):
    text = engine.tptp(Problem(("A small dog runs in Zürich.",), hypothesis))
    run = subprocess.run(["eprover", "--auto", "-s"], input=text, capture_output=True, text=True)
    assert f"SZS status {status}" in run.stdout
