import pytest

from engine.errors import EngineError
from engine.proof.coq_goals import Goal, Hypothesis
from engine.proof.tactics import TacticRunner

PREAMBLE = """
(* Words. *)
Parameters dog puppy : Entity -> Prop.
Axiom lexical : forall x, puppy x -> dog x.
Theorem shown : forall a b, puppy a -> puppy b -> dog a /\\ exists c, dog c.
Proof.
intros a b Ha Hb.
"""
PROOF = ["split.", "apply lexical", "exact Ha.", "exists b.", "apply lexical; assumption."]
LOOP = "do 99999 do 99999 idtac."


@pytest.fixture(scope="module")
def runner():
    runner = TacticRunner(seconds=60)
    yield runner
    runner.close()


def goals(state):
    return [goal.goal for goal in state.goals]


def test_goals_are_structured(runner):
    hyps = (
        Hypothesis(("a", "b"), "Entity"),
        Hypothesis(("Ha",), "puppy a"),
        Hypothesis(("Hb",), "puppy b"),
    )
    assert runner.run(PREAMBLE, PROOF[:1]).goals == (
        Goal(hyps, "dog a"),
        Goal(hyps, "exists c : Entity, dog c"),
    )
    local = runner.run(PREAMBLE, ["pose (c := a)."]).goals[0].hyps[-1]
    assert local == Hypothesis(("c",), ":= a : Entity")


def test_stepping_back_and_forth_gives_the_same_states(runner):
    forward = [runner.run(PREAMBLE, PROOF[:n]) for n in range(len(PROOF) + 1)]
    assert [state.certified for state in forward] == [False] * len(PROOF) + [True]
    for n in (5, 5, 4, 0, 3, 5, 1):
        assert runner.run(PREAMBLE, PROOF[:n]) == forward[n]


def test_a_failed_tactic_leaves_the_goals_before_it(runner):
    state = runner.run(PREAMBLE, ["split.", "exact Hb.", "auto."])
    assert (state.failed, goals(state)[0]) == (1, "dog a")
    assert "puppy b" in state.error


def test_goal_selectors_and_shelved_witnesses(runner):
    assert goals(runner.run(PREAMBLE, ["split.", "2: exists b."])) == ["dog a", "dog b"]
    preamble = "Theorem t : Entity -> exists x : Entity, x = x. intro e."
    assert goals(runner.run(preamble, ["eexists.", "reflexivity."])) == ["Entity"]
    assert runner.run(preamble, ["eexists.", "reflexivity.", "exact e."]).certified


@pytest.mark.parametrize("cheat", ["admit.", "give_up.", "exact_no_check I.", "abstract admit."])
def test_cheating_is_never_certified(runner, cheat):
    state = runner.run(PREAMBLE, [cheat])
    assert not state.certified
    assert state.error or state.uncertified_because


@pytest.mark.parametrize(
    "text",
    [
        "Admitted.",
        "Abort",
        "Quit.",
        "Axiom cheat : False.",
        "idtac. Axiom cheat : False.",
        "idtac).\nAxiom cheat : (False",
        "idtac).\u00a0Axiom cheat : (False",
        "idtac (* . *)",
        "*) idtac",
        "all: Quit",
        'Redirect "out" Show.',
        "Load prelude.",
        "idtac...",
        "}",
        "",
    ],
)
def test_only_tactics_reach_coq(runner, text):
    before = runner.run(PREAMBLE, [])
    state = runner.run(PREAMBLE, [text])
    assert state.error and state.goals == before.goals
    assert runner.run(PREAMBLE, ["destruct cheat."]).error
    assert runner.run(PREAMBLE, PROOF).certified


def test_a_loop_times_out_and_the_proof_goes_on():
    runner = TacticRunner(seconds=2)
    state = runner.run(PREAMBLE, ["split.", LOOP])
    assert (state.failed, len(state.goals)) == (1, 2)
    assert "more than 2 seconds" in state.error
    assert runner.run(PREAMBLE, PROOF).certified
    runner.close()


def test_a_loop_can_be_cancelled(runner):
    with pytest.raises(EngineError, match="Cancelled"):
        runner.run(PREAMBLE, [LOOP], cancelled=lambda: True)
    assert runner.run(PREAMBLE, PROOF).certified
