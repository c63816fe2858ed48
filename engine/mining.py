"""Learns phrase axioms from labelled pairs, and keeps those that hold up.

    python -m engine.mining FILE… > templates/en/99-phrases.yaml

A candidate is tried on every pair that the logic leaves open. It gains support where it gives the
right label, and a counter-example where it gives another. So few pairs would let through what is
true only of one scene, so a neural reader must also accept the axiom when it is said by itself.
"""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import yaml

from engine.core import Engine
from engine.errors import EngineError
from engine.formats import Example, read_examples
from engine.knowledge.axioms import Postulate
from engine.knowledge.lexicon import Lexicon
from engine.learning.network import NeuralReader
from engine.learning.network_install import install_network
from engine.logic.terms import Const, Term, constants
from engine.methods.proof.argument import Argument, denies
from engine.methods.proof.decision import decide
from engine.methods.proof.phrases import antonym_axioms, phrase_axioms, plausibility, residue
from engine.methods.proof.relevance import Axioms
from engine.proof.pool import Conditional
from engine.proof.rules import Fact
from engine.resources import network_folder
from engine.semantics.templates import parse_templates, template_files

STORE = "99-phrases.yaml"
JUDGE = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
LEAST_PRECISION = 0.85
LEAST_PLAUSIBILITY = 0.98


@dataclass
class _Open:
    name: str
    example: Example
    argument: Argument
    words: set[Const]


@dataclass
class _Evidence:
    support: list[_Open] = field(default_factory=list)
    against: list[_Open] = field(default_factory=list)


def _candidates(pair: _Open) -> Iterator[Term]:
    argument, label = pair.argument, pair.example.problem.label
    negative = list(map(denies, argument.formulas))
    if label == "neutral" or len(negative) > 2:
        return
    alignment = residue(argument, backward=negative[0])
    if label == "contradiction" and not any(negative):
        yield from antonym_axioms(argument, alignment)
    elif len(phrases := list(phrase_axioms(alignment))) == 1:
        yield from phrases[0]


def _weigh(formula: Term, pairs: Sequence[_Open]) -> _Evidence:
    postulate, evidence = Postulate(formula, "phrase", "mined"), _Evidence()
    words = {word for word in constants(formula) if word.word}
    for pair in pairs:
        inquiry = pair.argument.inquiry
        if words.isdisjoint(pair.words):
            continue
        if not Axioms([postulate]).relevant(list(pair.words), inquiry.lexicon):
            continue
        try:
            argument = Argument(replace(inquiry, axioms=(postulate,)), pair.argument.readings)
            outcome = argument.prove("entailment") or argument.prove("contradiction")
        except EngineError:
            continue
        label = pair.example.problem.label
        if outcome and not (pair.example.binary and outcome.target == "contradiction"):
            (evidence.support if outcome.target == label else evidence.against).append(pair)
            if len(evidence.against) > 3 + len(evidence.support):
                break
    return evidence


def _overreaches(formula: Term, support: int, lexicon: Lexicon) -> bool:
    """Whether it goes from a wider word to a narrower one, or from one word on one pair's say."""
    rule = Conditional.of(Fact(formula))
    given, claimed = (
        [word for word in constants(part) if word.word]
        for part in (rule.condition or formula, rule.conclusion)
    )
    narrows = any(lexicon.entails(new, old) for new in claimed for old in given)
    return narrows or (len(given) < 2 and support < 2)


def mine(paths: Sequence[Path]) -> list[dict[str, object]]:
    files = [file for file in template_files() if file.name != STORE]
    templates = parse_templates(tuple((str(file), file.read_text("utf-8")) for file in files))
    engine = Engine(lambda _: templates)
    install_network(JUDGE, lambda *_: None)
    judge = NeuralReader(network_folder(JUDGE))
    pairs = []
    for path in paths:
        for example in read_examples(path):
            try:
                argument, outcome = decide(engine.inquiry(example.problem))
            except EngineError:
                continue
            if example.problem.label and not outcome:
                words = {word for meaning in argument.meanings for word in meaning.words}
                pairs.append(_Open(f"{path.stem} {example.problem.id}", example, argument, words))
    candidates = dict.fromkeys(formula for pair in pairs for formula in _candidates(pair))
    weighed = [(formula, _weigh(formula, pairs)) for formula in candidates]
    weighed.sort(
        key=lambda one: (len(one[1].against) - len(one[1].support), len(constants(one[0])))
    )
    entries: list[dict[str, object]] = []
    covered: set[str] = set()
    for formula, evidence in weighed:
        names = [pair.name for pair in evidence.support]
        tried = len(names) + len(evidence.against)
        if covered.issuperset(names) or len(names) < LEAST_PRECISION * tried:
            continue
        lexicon = evidence.support[0].argument.inquiry.lexicon
        if _overreaches(formula, len(names), lexicon):
            continue
        if plausibility(formula, judge, lexicon) >= LEAST_PLAUSIBILITY:
            covered.update(names)
            score = (len(names) + 1) / (tried + 2)
            entry = {"axiom": Postulate(formula, "", "").shown().formula, "score": round(score, 2)}
            against = {"against": [pair.name for pair in evidence.against]}
            entries.append(entry | {"evidence": names} | (against if evidence.against else {}))
    return entries


if __name__ == "__main__":
    mined = mine([Path(name) for name in sys.argv[1:]])
    print("# Phrase axioms mined from labelled pairs, with the pairs for and against each.")
    print("# Edit or delete any of them. docs/methods.md says how they were chosen.\n")
    yaml.safe_dump(
        mined, sys.stdout, sort_keys=False, default_flow_style=None, width=100, allow_unicode=True
    )
