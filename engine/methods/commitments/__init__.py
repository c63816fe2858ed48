"""The method `commitments`: triples, a knowledge base and Markov logic (Sha et al. 2015).

Its answers are predictions, never proofs.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.errors import EngineError
from engine.knowledge.base import store
from engine.learning.cases import Case, Judgement, Observation, weightiest
from engine.learning.regression import Regression, learn_regression
from engine.learning.trees import Arrays
from engine.logic.terms import Const, Term, Var
from engine.methods.commitments.network import Network, rules_in_use
from engine.methods.commitments.relations import Relations
from engine.methods.commitments.triples import Commitment, Commitments
from engine.methods.features.paths import path_features
from engine.methods.features.proofs import ENTAILED, proof_features
from engine.methods.features.sides import sides
from engine.methods.features.words import word_features
from engine.methods.inquiry import Inquiry
from engine.methods.learned import LearnedMethod, Study, predicted
from engine.methods.proof import best_attempt, sentences
from engine.methods.proof.argument import Argument
from engine.results import Reason, Result

COVERED, INFERRED = "commitments: share covered", "Markov logic: probability"
LEAST_PROBABILITY = 0.3
_SHORT = 25
"""Words in the text, up to which the network's "no" is final."""


def _said(commitment: Commitment, side: Commitments) -> str:
    return f"{commitment.predicate}({side.name(commitment.subject)}, {side.name(commitment.thing)})"


class _Comparison:
    def __init__(self, argument: Argument) -> None:
        *premises, hypothesis = argument.meanings
        granted = [formula for one in premises for formula in one.presuppositions(False)]
        self.text = Commitments([*(one.formula for one in premises), *granted])
        self.claim = Commitments([hypothesis.formula])
        self._inquiry = argument.inquiry

    def _implies(self, known: Const, wanted: Const) -> bool:
        return known == wanted or bool(self._inquiry.lexicon.entails(known, wanted))

    def _fits(self, thing: Term, wanted: Term) -> bool:
        """Whether a thing of the text is all that the hypothesis says of one of its own."""
        said = self.text.words.get(thing, [])
        return (isinstance(wanted, Var) or thing == wanted) and all(
            any(self._implies(known, word) for known in said)
            for word in self.claim.words.get(wanted, ())
        )

    def support(self, wanted: Commitment) -> Commitment | None:
        for known in self.text.triples:
            same = (
                self._implies(known.word, wanted.word) and known.preposition == wanted.preposition
            )
            if (
                same
                and self._fits(known.subject, wanted.subject)
                and self._fits(known.thing, wanted.thing)
            ):
                return known
        return None

    def _label(self, thing: Term) -> str:
        return (
            f"the {self.text.name(thing)} {thing.name}"
            if isinstance(thing, Var)
            else self.text.name(thing)
        )

    def infer(self, wanted: Sequence[Commitment]) -> tuple[float, list[Reason]] | None:
        """How likely the network finds them all. None unless each is a relation between names."""
        rules = rules_in_use()
        names = [
            one.name
            for triple in self.text.triples + list(wanted)
            for one in (triple.subject, triple.thing)
            if isinstance(one, Const)
        ]
        facts = store.facts_about(dict.fromkeys(names))
        atoms = [*(atom for rule in rules for atom in (rule.head, *rule.body)), *facts]
        relations = Relations(dict.fromkeys(atom[1] for atom in atoms), self._inquiry)
        stated = {
            (self._label(match.subject), match.relation.lower(), self._label(match.thing)): known
            for known in self.text.triples
            for match in relations.matches(known)
        }
        network, probability = None, 1.0
        reasons: list[Reason] = []
        for commitment in wanted:
            matches = [
                one
                for one in relations.matches(commitment)
                if not one.narrower
                or one.thing in self.claim.words
                or one.subject in self.claim.words
            ]
            if not (
                matches
                and all(isinstance(end, Const) for end in (commitment.subject, commitment.thing))
            ):
                return None
            network = network or Network([*stated, *facts], rules)
            asked = [
                (self._label(one.subject), one.relation, self._label(one.thing)) for one in matches
            ]
            best = max(asked, key=network.probability)
            # "Gracia's daughter is Elicia" also needs Elicia to be a daughter.
            fitting = not matches[0].narrower or self._fits(commitment.thing, commitment.thing)
            probability *= network.probability(best) * fitting
            reasons += self._chain(network, best, stated) if probability else []
        return probability, list(dict.fromkeys(reasons))

    def _chain(
        self, network: Network, goal: store.Triple, stated: dict[store.Triple, Commitment]
    ) -> Iterator[Reason]:
        for fact, rule in network.chain(goal):
            shown = f"{fact[1]}({fact[0]}, {fact[2]})"
            if rule:
                yield Reason("rule", str(rule), f"weight {rule.weight:.1f}")
                yield Reason("inferred", shown, f"probability {network.probability(fact):.2f}")
            elif fact in stated:
                yield Reason("commitment", _said(stated[fact], self.text), f"as {shown}")
            else:
                yield Reason("fact", shown, "from the knowledge base")


def _weigh(argument: Argument, covered: bool) -> tuple[dict[str, float], list[Reason]]:
    comparison = _Comparison(argument)
    supports = {wanted: comparison.support(wanted) for wanted in comparison.claim.triples}
    lacking = [wanted for wanted, known in supports.items() if not known]
    reasons = [
        Reason("commitment", _said(known, comparison.text)) for known in supports.values() if known
    ]
    features = {COVERED: 1 - len(lacking) / len(supports) if supports else 0.5}
    inferred = (
        comparison.infer(lacking) if lacking and comparison.claim.whole and not covered else None
    )
    if inferred:
        features[INFERRED] = inferred[0]
        reasons += inferred[1]
    if not (covered or (inferred and inferred[0] >= LEAST_PROBABILITY)):
        reasons += [Reason("not covered", _said(wanted, comparison.claim)) for wanted in lacking]
    return features, reasons


class _Judge:
    """Cover decides, then the network; what is left goes to a logistic regression."""

    def __init__(self, arrays: Arrays) -> None:
        self._regression = Regression(arrays)

    def __call__(self, observation: Observation) -> Judgement:
        features = observation.features
        share = self._regression.share(features)
        if features.get(ENTAILED):
            return Judgement("entailment", max(share, 0.9))
        if features.get(INFERRED, 0) >= LEAST_PROBABILITY:
            return Judgement("entailment", features[INFERRED])
        if INFERRED in features and features["sentence length: P"] <= _SHORT:
            return Judgement("neutral", 1 - max(features[INFERRED], 0.1))
        moves = self._regression.moves(features)
        moved = {name: move if share > 0.5 else -move for name, move in moves.items()}
        return Judgement(
            "entailment" if share > 0.5 else "neutral",
            max(share, 1 - share),
            weightiest(moved, features),
        )


class CommitmentsMethod(LearnedMethod):
    name, judge = "commitments", _Judge

    def study(self, inquiry: Inquiry) -> Study:
        features = word_features(inquiry, *sides(inquiry)) | path_features(inquiry)
        try:
            argument, outcome = best_attempt(inquiry)
            features |= proof_features(argument, outcome)
            more, reasons = _weigh(argument, bool(features[ENTAILED]))
            if features[ENTAILED]:
                reasons.append(Reason("covered", "The commitments imply H, by meaning alone."))
            features, answer = (
                features | more,
                Result(sentences=sentences(argument), reasons=tuple(reasons)),
            )
        except EngineError as error:
            if error.failure.kind not in ("parse", "timeout"):
                raise
            answer = Result(reasons=(Reason("no logic", error.failure.message),))
        return Study(Observation(features), partial(predicted, answer))

    def learn_labels(self, cases: Sequence[Case]) -> Arrays:
        seen = (case.observation.features for case in cases)
        rows = [{name: value for name, value in row.items() if name != INFERRED} for row in seen]
        return learn_regression(rows, [case.label == "entailment" for case in cases], 0.02)


METHOD = CommitmentsMethod()
