"""The words and signs for results, the same on every screen and in every export."""

from engine.results import Axiom, Reason, Result, Situation, Span

RULE_SIGNS = {
    "word": "",
    "fa": ">",
    "ba": "<",
    "fc": ">B",
    "bc": "<B",
    "gfc": ">B²",
    "gbc": "<B²",
    "fx": ">B×",
    "bx": "<B×",
    "gbx": "<B²×",
    "tr": "T",
}

FINDINGS = {"entailment": "supported", "contradiction": "refuted", "neutral": "not enough evidence"}
STANCES = {
    "entailment": "supports",
    "contradiction": "refutes",
    "neutral": "nearest",
    None: "unread",
}
_SOURCES = {"wordnet": "WordNet", "verbocean": "VerbOcean"}


def rule_sign(rule: str) -> str:
    """A combinatory rule as CCG papers mark it."""
    return RULE_SIGNS.get(rule, rule)


def basis_text(result: Result) -> str:
    """What an answer rests on, or why there is none."""
    match result.basis:
        case _ if result.error:
            return result.error.message
        case "proof" if result.prover:
            return f"proved by {result.prover}, not checked by Coq"
        case "proof" if result.proof and result.proof.certified:
            return "proved, checked by Coq"
        case "proof":
            return "proved, but not checked by Coq"
        case "countermodel":
            return "shown by two situations"
        case "prediction" if result.confidence is not None:
            return f"predicted, not proved; confidence {result.confidence:.2f}"
        case "prediction":
            return "predicted, not proved"
        case _:
            return "no proof either way"


def axiom_origin(axiom: Axiom) -> str:
    """Such as "WordNet hypernym, 0.50"."""
    names = dict.fromkeys([_SOURCES.get(axiom.source, axiom.source), axiom.relation])
    return f"{' '.join(names).strip()}, {axiom.score:.2f}{'' if axiom.trusted else ', a guess'}"


def sentence_names(count: int) -> list[str]:
    """P and H, or P1, P2… and H."""
    return ["P", "H"] if count == 2 else [*(f"P{number}" for number in range(1, count)), "H"]


def words_at(result: Result, spans: tuple[Span, ...]) -> list[str]:
    """The text of `spans`, with neighbours joined into phrases."""
    phrases: list[Span] = []
    for span in sorted(spans):
        text = result.sentences[span.sentence].text
        last = phrases[-1] if phrases else None
        if last and last.sentence == span.sentence and not text[last.end : span.start].strip():
            phrases[-1] = Span(span.sentence, last.start, max(last.end, span.end))
        else:
            phrases.append(span)
    return [result.sentences[span.sentence].text[span.start : span.end] for span in phrases]


def findings(result: Result) -> list[tuple[str, str, str]]:
    """All that backs an answer besides its formulas, as (kind, content, remark)."""
    found = []
    if proof := result.proof:
        if proof.proved or result.basis == "prediction":
            found += [("axiom", axiom.display, axiom_origin(axiom)) for axiom in proof.axioms]
        found += [("open goal", goal, "") for goal in proof.open_goals]
        if words := words_at(result, proof.unsupported):
            found.append(("unsupported", ", ".join(f"“{phrase}”" for phrase in words), ""))
        found += [("would help", axiom.formula, axiom_origin(axiom)) for axiom in proof.suggestions]
        if proof.proved and proof.uncertified_because:
            found.append(("not checked", proof.uncertified_because, ""))
    for one in result.evidence:
        found.append((STANCES[one.label], one.text, f"{one.path}:{one.line}"))
    for situation in result.situations:
        kind = "H is true if" if situation.hypothesis_holds else "H is false if"
        found.append((kind, situation.description, ""))
    return found + [(reason.kind, reason.text, reason_remark(reason)) for reason in result.reasons]


def reason_remark(reason: Reason) -> str:
    weight = "" if reason.weight is None else f"{reason.weight:+.2f}"
    return ", ".join(filter(None, (reason.remark, weight)))


def situation_heading(situation: Situation) -> str:
    return "H can hold" if situation.hypothesis_holds else "H can fail"
