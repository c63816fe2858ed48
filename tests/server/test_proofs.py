import pytest

from engine.results import Problem
from rtetui.client import Client
from server import protocol as p
from server import wire

PUPPY = Problem(("A puppy is running.",), "A dog is running.")
CAVOODLE = Problem(("A cavoodle is running.",), "A dog is running.")
AXIOM = "all x.(cavoodle(x) -> dog(x))"


def test_stepping_stops_at_either_end_and_reading_does_not_move(client):
    opened = client.open(PUPPY)
    steps = opened.explanation.attempts[0].proof.steps

    def move(**how):
        return client.call(p.STEP, p.Move(opened.proof, **how))

    assert [move(by=by).step for by in (-1, 1, 1, -1, 1000)] == [0, 1, 2, 1, len(steps) - 1]
    assert move().goals == ()
    assert move(step=2).inference == steps[2]
    start = client.call(p.GOALS, p.Place(opened.proof, step=0))
    assert [goal.text for goal in start.goals] == [opened.explanation.result.sentences[1].formula]
    assert move().step == 2
    assert move(attempt=1).step == 0
    for beyond in ({"step": len(steps) + 100}, {"step": -1}, {"attempt": 99}, {"attempt": -1}):
        with pytest.raises(wire.RpcError, match="runs from 0 to"):
            move(**beyond)


def test_coq_follows_every_step_of_every_attempt(client):
    opened = client.open(PUPPY)
    for number, attempt in enumerate(opened.explanation.attempts):
        for step, inference in enumerate(attempt.proof.steps):
            state = client.call(p.COQ, p.Tactics(opened.proof, number, step))
            assert state.error is None
            assert state.certified == (attempt.proof.proved and not inference.goals)


def test_admit_is_never_certified_and_commands_never_run(client, tmp_path):
    name = client.open(CAVOODLE).proof

    def run(*tactics):
        return client.call(p.COQ, p.Tactics(name, 0, 1, tactics))

    before = run()
    admitted = run("all: admit")
    assert (admitted.finished, admitted.certified) == (True, False)
    for command in ("Admitted", "Axiom cheat : False", f'Redirect "{tmp_path}/out" Show'):
        refused = run("idtac", command)
        assert (refused.failed, refused.goals) == (1, before.goals)
    assert list(tmp_path.iterdir()) == []
    assert run() == before


def test_adding_and_rejecting_axioms_proves_again(client):
    name = client.open(CAVOODLE).proof

    def label(method, formula):
        return client.call(method, p.AxiomParams(name, formula)).explanation.result.label

    assert label(p.ADD_AXIOM, AXIOM) == "entailment"
    with pytest.raises(wire.RpcError) as refusal:
        label(p.ADD_AXIOM, "all x.(dog(x) ->")
    assert refusal.value.failure.kind == "axiom"
    assert label(p.ADD_AXIOM, "all x.(cat(x) -> pet(x))") == "entailment"
    assert label(p.REJECT_AXIOM, AXIOM) == "neutral"
    assert label(p.ADD_AXIOM, AXIOM) == "entailment"


def test_one_clients_axioms_and_proofs_never_reach_another(client):
    before = client.check(CAVOODLE)
    name = client.open(CAVOODLE).proof
    client.call(p.ADD_AXIOM, p.AxiomParams(name, AXIOM))
    with Client() as other:
        assert other.check(CAVOODLE) == client.check(CAVOODLE) == before
        with pytest.raises(wire.RpcError, match="no proof of that name"):
            other.call(p.GOALS, p.Place(name))
    assert before.label == "neutral"


def test_a_then_b_then_a_gives_the_same_for_a(client):
    first = client.open(PUPPY).explanation
    client.check(Problem(("No dog is running.",), "A puppy is running in the park."))
    client.check(PUPPY, p.Settings(rejected=("all x.(puppy(x) -> dog(x))",)))
    assert client.open(PUPPY).explanation == first
    assert client.check(PUPPY) == first.result


@pytest.mark.parametrize(
    ("kind", "mark"),
    [("coq", "Qed."), ("tptp", "conjecture"), ("html", "<html"), ("latex", "\\begin")],
)
def test_export(client, kind, mark):
    assert mark in client.call(p.EXPORT, p.ExportParams(client.open(PUPPY).proof, kind))


def test_a_closed_proof_is_gone(client):
    name = client.open(PUPPY).proof
    assert [client.call(p.CLOSE, p.ProofParams(name)) for _ in range(2)] == [True, False]
    with pytest.raises(wire.RpcError, match="no proof of that name"):
        client.call(p.GOALS, p.Place(name))


def test_a_failed_problem_has_no_steps_and_says_why(client):
    name = client.open(Problem(("A dog runs.",), "")).proof
    for method, params in ((p.STEP, p.Move(name)), (p.EXPORT, p.ExportParams(name, "coq"))):
        with pytest.raises(wire.RpcError, match="no words"):
            client.call(method, params)
