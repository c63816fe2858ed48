"""What each group of features is worth: a method trained without it, and with it alone."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from engine.formats import Example
from engine.learning.cases import Case
from engine.learning.metrics import Report, evaluate
from engine.methods.learned import LearnedMethod
from engine.resources.store import Report as Progress
from engine.results import Problem, Result

SPACES, READER = "vector spaces", "neural reader"
"""The groups that a model works out itself, from the lemmas and from the reader's states."""


def score(method: LearnedMethod, training: Sequence[Case], test: Sequence[Case]) -> Report:
    """The figures of the learned part by itself, trained on some cases and tried on others."""
    labelled = [case for case in training if case.label]
    scored = [case for case in training if case.score is not None]
    judge = method.judge(method.learn_labels(labelled)) if labelled else None
    scorer = method.scorer(method.learn_scores(scored)) if method.scorer and scored else None
    pairs = []
    for case in test:
        example = Example(
            Problem((), "", None, case.label if judge else None, case.score), binary=case.two_way
        )
        result = Result(similarity=scorer(case.observation) if scorer else None)
        if judge:
            judgement = judge(case.observation)
            result = replace(
                result, label=judgement.label, confidence=judgement.confidence, basis="prediction"
            )
        pairs.append((example, result))
    return evaluate(pairs)


def keeping(cases: Sequence[Case], keeps: Callable[[str], bool]) -> list[Case]:
    """The features of the other groups are made 0."""
    found = []
    for case in cases:
        seen = case.observation
        features = {
            name: value * keeps(name.partition(":")[0]) for name, value in seen.features.items()
        }
        lemmas = seen.lemmas if keeps(SPACES) else (("a",), ("b",)) * bool(seen.lemmas)
        states = seen.states if keeps(READER) else b""
        found.append(
            case._replace(
                observation=replace(seen, features=features, lemmas=lemmas, states=states)
            )
        )
    return found


def ablations(
    method: LearnedMethod, training: Sequence[Case], test: Sequence[Case], progress: Progress
) -> dict[str, Report]:
    groups = {name.partition(":")[0] for case in training for name in case.observation.features}
    groups |= {SPACES} if training[0].observation.lemmas else set()
    choices = {"all": groups}
    choices |= {f"without {group}": groups - {group} for group in sorted(groups)}
    choices |= {f"only {group}": {group} for group in sorted(groups)}
    reports = {}
    for done, (name, kept) in enumerate(choices.items()):
        progress(f"Training {len(choices)} models", done / len(choices))
        reports[name] = score(
            method, *(keeping(cases, kept.__contains__) for cases in (training, test))
        )
    return reports
