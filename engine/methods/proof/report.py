"""An outcome as the plain data that interfaces show."""

from collections.abc import Iterator

from engine.knowledge.axioms import Postulate
from engine.logic.terms import App, Bind, Term, Var, conjuncts, predicate
from engine.methods.inquiry import Inquiry
from engine.methods.proof.argument import Outcome
from engine.proof.rules import Inference
from engine.proof.steps import tell
from engine.resources import shipped
from engine.results import Attempt, Proof
from engine.semantics.views import show_formula

_OPENINGS = {
    ("entailment", "forward"): "Prove the hypothesis from the premises.",
    ("entailment", "backward"): "Prove the premises from the hypothesis.",
    (
        "contradiction",
        "forward",
    ): "Suppose the premises and the hypothesis, and show a contradiction.",
    (
        "contradiction",
        "backward",
    ): "Suppose the hypothesis and the premises, and show a contradiction.",
}
_SUGGESTIONS_PER_GOAL = 2


def proof_record(inquiry: Inquiry, outcome: Outcome) -> Proof:
    """The steps of a proof. A finished one goes to Coq here."""
    theorem = outcome.theorem
    sentences = [text.text for text in inquiry.texts]
    objection = None
    if outcome.proved:
        inquiry.report("checking")
        objection = inquiry.certifier.certify(theorem.statement(), theorem.term())
    opening = _OPENINGS[outcome.target, outcome.direction]
    steps, formulas = tell(theorem, opening, lambda formula: show_formula(formula, sentences))
    left = [formulas[name] for name in steps[-1].goals]
    return Proof(
        outcome.target,
        outcome.direction,
        outcome.proved,
        outcome.proved and objection is None,
        steps,
        formulas,
        tuple([fact.postulate.shown() for fact in theorem.axioms if fact.postulate]),
        tuple([goal.text for goal in left]),
        tuple(sorted({span for goal in left for span in goal.words})),
        tuple([guess.shown() for guess in dict.fromkeys(_suggestions(inquiry, theorem.proof))]),
        objection,
    )


def attempt_record(outcome: Outcome, proof: Proof) -> Attempt:
    preamble = outcome.theorem.preamble(outcome.target)
    prelude = (shipped("coq") / "prelude.v").read_text(encoding="utf-8")
    tactics = "".join(f"  {step.tactic}\n" for step in proof.steps[1:])
    ending = f"Qed.\n\nPrint Assumptions {outcome.target}.\n" if outcome.proved else "Abort.\n"
    script = f"{prelude}\n{preamble}{tactics}{ending}"
    return Attempt(proof, preamble, script, _alignment(outcome))


def _suggestions(inquiry: Inquiry, proof: Inference) -> Iterator[Postulate]:
    """For each open atom, axioms from what the pool says of the very same things."""
    goals = [goal for goal in proof.open_goals() if isinstance(goal, App)]
    if not goals:
        return
    facts = [fact for step in proof.walk() for branch in step.branches for fact in branch.facts]
    used = proof.needs()
    for goal in goals:
        wanted = predicate(goal)
        ranked = [
            (fact in used, inquiry.guesser.guess(known, wanted, len(goal.args)))
            for fact in facts
            if isinstance(fact.formula, App) and fact.formula.args == goal.args
            if (known := predicate(fact.formula)) and wanted and known.word and wanted.word
        ]
        ranked.sort(key=lambda item: (item[0], -item[1].score))
        yield from (guess for _, guess in ranked[:_SUGGESTIONS_PER_GOAL])


def _existentials(formula: Term) -> Iterator[str]:
    for part in conjuncts(formula):
        if isinstance(part, Bind) and part.kind == "exists":
            yield part.var
            yield from _existentials(part.body)


def _alignment(outcome: Outcome) -> tuple[tuple[str, str], ...]:
    """A witness comes from a variable of one formula, and is put for a variable of the other."""
    names = outcome.theorem.names
    origins: dict[Term, tuple[str, bool]] = {}
    pairs = []
    for step in outcome.theorem.proof.walk():
        if step.rule == "exists-and-elim":
            name = names[step.uses[0]]
            from_premise = name in ("P", "P1") or (name != "H" and outcome.direction == "backward")
            variables = _existentials(step.uses[0].formula)
            for variable, witness in zip(variables, step.branches[0].witnesses, strict=True):
                origins[witness] = variable, from_premise
        elif step.rule == "exists-intro" and step.terms and isinstance(step.goal, Bind):
            if isinstance(step.terms[0], Var) and step.terms[0] in origins:
                variable, from_premise = origins[step.terms[0]]
                pairs.append(
                    (variable, step.goal.var) if from_premise else (step.goal.var, variable)
                )
    return tuple(dict.fromkeys(pairs))
