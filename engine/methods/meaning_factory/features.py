"""The similarity features of section 3.2.2 of The Meaning Factory, but for the pairs' ids."""

from statistics import fmean

from engine.logic.terms import App, Op, Term, conjunction, predicate, subterms
from engine.methods.features.sides import sides
from engine.methods.features.words import overlap, vector_features
from engine.methods.first_order import Checks
from engine.proof.alignment import basic
from engine.solvers.theory import usable

_COMMONEST = {"a", "be", "the", "in"}


def _fillers(formula: Term, role: str) -> set[str]:
    """The words for whatever has a role."""
    parts = subterms(formula)
    things = {
        part.args[1]
        for part in parts
        if isinstance(part, Op) and part.kind == "=" and (head := predicate(part.args[0]))
        if head.name == role
    }
    said = [part for part in parts if isinstance(part, App) and len(part.args) == 1]
    return {
        head.name
        for part in said
        if part.args[0] in things and (head := predicate(part)) and head.word
    }


def _model_overlaps(checks: Checks) -> dict[str, float]:
    """How much smaller a model of both sentences is than the two apart. Negations are left out."""
    first, second = (
        basic(one, False) for one in (conjunction(*checks.premises), checks.hypothesis)
    )
    knowledge = usable(checks.argument.word_axioms(), ())
    models = [checks.model([first], knowledge), checks.model([second], knowledge)]
    joint = checks.model([first], [*knowledge, *checks.sisters, second])
    if not (joint and models[0] and models[1]):
        return {}
    return {
        "logical model: instances": (models[0].size + models[1].size) / joint.size - 1,
        "logical model: relations": (models[0].fact_count() + models[1].fact_count())
        / max(1, joint.fact_count())
        - 1,
    }


def similarity_features(checks: Checks) -> dict[str, float]:
    inquiry = checks.argument.inquiry
    lexicon, both = inquiry.lexicon, sides(inquiry)
    formulas = conjunction(*checks.premises), checks.hypothesis
    concepts = [{one for word in side.content for one in lexicon.ancestry(word)} for side in both]
    synsets = [{one for word in side.content for one in lexicon.synsets(word)} for side in both]
    nearest = [
        max((lexicon.closeness(a, b) for b in both[1].content), default=0) for a in both[0].content
    ]
    lengths = [len(side.lemmas) for side in both]
    return _model_overlaps(checks) | {
        "noun and verb overlap: nouns": overlap(*(side.tagged("NN") for side in both)),
        "noun and verb overlap: verbs": overlap(*(side.tagged("VB") for side in both)),
        "DRS: agents": overlap(*(_fillers(formula, "subj") for formula in formulas)),
        "DRS: patients": overlap(*(_fillers(formula, "obj") for formula in formulas)),
        "WordNet novelty: concepts of H": len(concepts[1] - concepts[0]),
        "WordNet novelty: concepts of P": len(concepts[0] - concepts[1]),
        "CDSM: cosine": vector_features(inquiry, *both).get("word vectors: sums", 0),
        "synset: overlap": overlap(*synsets),
        "synset: distance": fmean(nearest or [0]),
        "word overlap: lemmas": overlap(*(set(side.lemmas) - _COMMONEST for side in both)),
        "sentence length: difference": abs(lengths[0] - lengths[1]),
        "sentence length: ratio": min(lengths) / max(1, *lengths),
    }
