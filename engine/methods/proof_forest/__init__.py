"""The method `proof-forest`: random forests over features of proofs (chapter 3 of the thesis)."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import partial

from engine.learning.cases import Case, Judgement, Observation
from engine.learning.forests import grow_forest, vote
from engine.learning.store import nested, under
from engine.learning.topics import Spaces, learn_spaces
from engine.learning.trees import Arrays, Trees
from engine.methods import proof
from engine.methods.features.proofs import proof_features
from engine.methods.features.sides import sides
from engine.methods.features.trees import mapping_cost
from engine.methods.features.words import word_features
from engine.methods.inquiry import Inquiry
from engine.methods.learned import LearnedMethod, Study, predicted
from engine.results import Result

_CHARACTERS = 300


def with_spaces(observation: Observation, spaces: Spaces) -> dict[str, float]:
    return observation.features | spaces.features(observation.lemmas)


class _Forest:
    def __init__(self, arrays: Arrays) -> None:
        self._trees, self._spaces = Trees(arrays), Spaces(under("spaces", arrays))


class _Judge(_Forest):
    def __call__(self, observation: Observation) -> Judgement:
        return vote(self._trees, with_spaces(observation, self._spaces))


class _Scorer(_Forest):
    def __call__(self, observation: Observation) -> float:
        return float(self._trees.answer(with_spaces(observation, self._spaces))[0])


def _learn(cases: Sequence[Case], answers: Sequence[str] | Sequence[float]) -> Arrays:
    arrays = learn_spaces([side for case in cases for side in case.observation.lemmas])
    spaces = Spaces(arrays)
    rows = [with_spaces(case.observation, spaces) for case in cases]
    return grow_forest(rows, answers) | nested("spaces", arrays)


class ProofForest(LearnedMethod):
    name, judge, scorer = "proof-forest", _Judge, _Scorer

    def study(self, inquiry: Inquiry) -> Study:
        argument, outcome = proof.best_attempt(inquiry)
        premises, hypothesis = sides(inquiry)
        one, other = (side.text.lower()[:_CHARACTERS] for side in (premises, hypothesis))
        features = proof_features(argument, outcome) | word_features(inquiry, premises, hypothesis)
        features["string similarity: characters"] = SequenceMatcher(None, one, other).ratio()
        features["tree mapping: cost"] = min(
            mapping_cost(tree, hypothesis.trees[0]) for tree in premises.trees
        )

        def result(judgement: Judgement) -> Result:
            return predicted(
                proof.verdict(argument, outcome, judgement.label == "neutral"), judgement
            )

        observation = Observation(features, (premises.lemmas, hypothesis.lemmas))
        return Study(observation, result, partial(proof.attempts, argument, outcome))

    def learn_labels(self, cases: Sequence[Case]) -> Arrays:
        return _learn(cases, [str(case.label) for case in cases])

    def learn_scores(self, cases: Sequence[Case]) -> Arrays:
        return _learn(cases, [float(case.score or 0) for case in cases])


METHOD = ProofForest()
