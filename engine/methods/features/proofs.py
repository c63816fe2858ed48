"""Features of the proofs in both directions, as in section 3.4 of the thesis."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from statistics import fmean

from engine.errors import EngineError
from engine.knowledge.axioms import Postulate
from engine.knowledge.lexicon import part_of_speech, word_axiom
from engine.logic.terms import App, Bind, Const, Op, Term, Word, conjunction, predicate, subterms
from engine.methods.features.words import overlap
from engine.methods.proof.argument import Argument, Outcome
from engine.proof.alignment import Alignment, align

ENTAILED, CONTRADICTED = "inference result: entailment", "inference result: contradiction"
CONVERSE = "inference result: H entails P"
UNDERSTOOD = "inference result: both sides understood"
SCOPE_ALONE = "polarity: only scope stands in the way"
ROLES_ALONE = "semantic roles: only roles stand in the way"
_LEAST_COSINE = 0.45
_RULES = ("and-intro", "exists-intro", "implies-elim", "not-intro", "all-elim", "all-intro")
_KINDS = {"n": "nouns", "v": "verbs", "a": "adjectives"}


def _injected(argument: Argument, known: Const, wanted: Const) -> Postulate | None:
    """Any tie between two words will do here, since nothing is proved by it."""
    lexicon, guesser = argument.inquiry.lexicon, argument.inquiry.guesser
    if sound := lexicon.entails(known, wanted):
        return sound
    if known == wanted or not part_of_speech(known) == part_of_speech(wanted) != "":
        return None
    if lexicon.opposed(known, wanted):
        relation, score = "antonym", 0.5
    elif converse := lexicon.entails(wanted, known):
        relation, score = "hyponym", converse.score
    else:
        relation = "vectors"
        score = (guesser.vectors and guesser.vectors.similarity(known.name, wanted.name)) or 0
        if score < _LEAST_COSINE:
            return None
    return Postulate(word_axiom(known.name, wanted.name), "guess", relation, score, trusted=False)


def _kind(atom: Term) -> str:
    if type(atom) is Op and (role := predicate(atom.args[0])):
        return "subjects" if role.name == "subj" else "objects"
    if type(atom) is App and len(atom.args) == 1 and (head := predicate(atom)):
        return _KINDS.get(part_of_speech(head), "other words")
    return "relations"


def _direction(way: str, alignment: Alignment) -> dict[str, float]:
    steps = list(alignment.proof.walk())
    axioms = [fact.postulate for fact in alignment.proof.postulates() if fact.postulate]
    guesses = Counter(axiom.relation for axiom in axioms if not axiom.trusted)
    missing = len(alignment.missing)
    goals = max(1, missing + sum(step.rule == "assumption" for step in steps))
    scores = [axiom.score for axiom in axioms] or [1.0]
    found = {
        f"proved sub-goals: share without axioms, {way}": 1 - (missing + len(axioms)) / goals,
        f"proved sub-goals: share with axioms, {way}": 1 - missing / goals,
        f"proved sub-goals: skipped, {way}": missing,
        f"proved sub-goals: skipped or guessed, {way}": missing + guesses.total(),
        f"axiom scores: mean, {way}": fmean(scores),
        f"axiom scores: lowest, {way}": min(scores),
        f"axiom scores: count, {way}": len(axioms),
        f"proof steps: count, {way}": len(steps),
    }
    found |= {f"axiom scores: {name} guesses, {way}": count for name, count in guesses.items()}
    kinds = Counter(map(_kind, alignment.missing))
    return found | {f"semantic roles: {kind} skipped, {way}": n for kind, n in kinds.items()}


def _polarities(term: Term, upward: bool = True) -> Iterator[tuple[Const, bool]]:
    if type(term) is Const and term.word:
        yield term, upward
    elif type(term) is Bind:
        yield from _polarities(term.body, upward)
    elif isinstance(term, App | Op):
        turns = type(term) is Op and term.kind in ("not", "implies")
        for place, part in enumerate((*term.args, term.head) if type(term) is App else term.args):
            yield from _polarities(part, upward != (turns and place == 0))


def _converse(argument: Argument) -> bool:
    try:
        return argument.prove("entailment", "backward") is not None
    except EngineError as error:
        if error.failure.kind != "timeout":
            raise
        return False


def proof_features(argument: Argument, outcome: Outcome) -> dict[str, float]:
    """`outcome` is the proof that was found, or else the nearest attempt."""
    *premises, hypothesis = (meaning.formula for meaning in argument.meanings)
    formulas = {"P": conjunction(*premises), "H": hypothesis}

    @cache
    def tie(known: Const, wanted: Const, *_: Word | None) -> Postulate | None:
        return _injected(argument, known, wanted)

    def inject(known: Const, wanted: Const) -> Postulate | None:
        return tie(known, wanted, known.word, wanted.word)  # one name may be a noun and a verb

    forward = align(premises, hypothesis, inject)
    backward = align([hypothesis], formulas["P"], inject)
    found = _direction("P to H", forward) | _direction("H to P", backward)
    steps = Counter[str](step.rule for step in outcome.theorem.proof.walk())
    found |= {f"inference rules: {rule}": steps[rule] / steps.total() for rule in _RULES}
    polar = {name: set(_polarities(formula)) for name, formula in formulas.items()}
    words = {name: {word for word, _ in found} for name, found in polar.items()}
    types = [{(word, part_of_speech(word)) for word in some} for some in words.values()]
    negated = {}
    for name, other in ("PH", "HP"):
        parts = [part.kind for part in subterms(formulas[name]) if type(part) is Op]
        negated[name] = found[f"negation: in {name}"] = parts.count("not")
        found[f"polarity: conditions in {name}"] = parts.count("implies") + parts.count("or")
        for upward, place in ((True, "upward"), (False, "downward")):
            alone = [word for word, up in polar[name] if up == upward and word not in words[other]]
            found[f"polarity: words of {name} alone, in {place} places"] = len(alone)
    unaided = not any(
        fact.postulate and fact.postulate.relation in ("vectors", "antonym")
        for fact in forward.proof.postulates()
    )
    roles = {"subjects", "objects"} >= set(map(_kind, forward.missing)) > set()
    return found | {
        ENTAILED: outcome.proved and outcome.target == "entailment",
        CONTRADICTED: outcome.proved and outcome.target == "contradiction",
        CONVERSE: _converse(argument),
        UNDERSTOOD: not any(one.problem or one.parse.fragmentary for one in argument.readings),
        SCOPE_ALONE: unaided and not outcome.proved and not forward.missing,
        ROLES_ALONE: unaided and not outcome.proved and roles,
        "inference result: worst parse": min(one.parse.score for one in argument.readings),
        "proved sub-goals: left open": steps["open"],
        "predicate overlap: words": overlap(*words.values()),
        "semantic type overlap: kinds of word": overlap(
            *(Counter(kind for _, kind in some).items() for some in types)
        ),
        "negation: on one side only": bool(negated["P"]) != bool(negated["H"]),
    }
