"""The method `bos-markert`: word overlap, proofs and minimal models (Bos and Markert 2006)."""

from collections.abc import Sequence
from itertools import islice

import numpy as np
from msgspec.structs import replace

from engine.errors import EngineError
from engine.learning.cases import Case, Judgement, Observation, feature_names
from engine.learning.regression import Regression, learn_regression
from engine.learning.store import nested, under
from engine.learning.trees import Arrays, Trees, stored_trees, table
from engine.methods.features.matches import match_features
from engine.methods.features.sides import sides
from engine.methods.features.words import novelty, weighted_overlap
from engine.methods.first_order import Checks
from engine.methods.inquiry import Inquiry
from engine.methods.learned import LearnedMethod, Study, predicted
from engine.methods.proof.argument import Argument
from engine.methods.proof.decision import first_argument, other_choices
from engine.results import Reason, Result

OVERLAP, PROVED, MODELLED = "shallow: wnoverlap", "deep: entailedBK", "deep: domainsizeabsdif"
_CHECKS = {
    "deep: entailed": "T implies H",
    PROVED: "T implies H, given the background knowledge",
    "deep: inconsistentT": "T is at odds with the background knowledge",
    "deep: inconsistentTH": "T and H together are at odds with it",
}
_WEIGHED = "all features, weighed"
_REREADINGS = 2
_FOLDS = 10


def _deep(inquiry: Inquiry) -> tuple[Checks, dict[str, float]]:
    """The six checks of section 3.2. A model settles the consistency checks without a prover."""
    best = checks = Checks(first_argument(inquiry))
    proved = checks.proves([*checks.premises, *checks.knowledge()], checks.hypothesis)
    if not proved and best.argument.one_covers_the_other:
        for readings in islice(other_choices(inquiry, best.argument.readings), _REREADINGS):
            other = Checks(Argument(inquiry, readings))
            if proved := other.proves([*other.premises, *other.knowledge()], other.hypothesis):
                checks = other
                break
    text, hypothesis, knowledge = checks.premises, checks.hypothesis, checks.knowledge()
    alone = checks.model(text, knowledge)
    both = (
        alone if proved else alone and checks.model(text, [*knowledge, *checks.sisters, hypothesis])
    )
    absurd = not alone and checks.proves([*text, *knowledge])
    found: dict[str, float] = {
        "deep: entailed": proved and not absurd and checks.proves(text, hypothesis),
        PROVED: proved and not absurd,
        "deep: inconsistentT": absurd,
        "deep: inconsistentTH": absurd
        or (not both and checks.proves([*text, *knowledge, hypothesis])),
    }
    if alone and both:
        for name, small, large in (
            ("domain", alone.size, both.size),
            ("model", alone.size * alone.fact_count(), both.size * both.fact_count()),
        ):
            found[f"deep: {name}sizeabsdif"] = large - small
            found[f"deep: {name}sizereldif"] = (large - small) / max(large, 1)
    return checks, found


class _Tree:
    """A tree this small cannot add up weak signs, so a regression's sum of them is a feature."""

    def __init__(self, arrays: Arrays) -> None:
        self._tree, self._sum = Trees(arrays), Regression(under("sum", arrays))

    def judge(self, name: str, features: dict[str, float]) -> Judgement:
        row = features | {_WEIGHED: self._sum.share(features)}
        way = Reason(f"{name} tree", ", then ".join(self._tree.tests(row)))
        # Within one leaf, the sum ranks the pairs.
        share = 0.9 * float(self._tree.answer(row)[0]) + 0.1 * row[_WEIGHED]
        return Judgement("entailment" if share > 0.5 else "neutral", max(share, 1 - share), (way,))


def _tree(rows: Sequence[dict[str, float]], answers: Sequence[bool]) -> Arrays:
    """Its size is chosen by cross-validation."""
    from sklearn.metrics import make_scorer
    from sklearn.model_selection import GridSearchCV, KFold
    from sklearn.tree import DecisionTreeRegressor

    weights = learn_regression(rows, answers, 0.1)
    rows = [row | {_WEIGHED: Regression(weights).share(row)} for row in rows]
    names = feature_names(rows)
    tree = DecisionTreeRegressor(min_samples_leaf=max(1, len(rows) // 12), random_state=0)
    folds = KFold(_FOLDS, shuffle=True, random_state=0)
    accuracy = make_scorer(lambda gold, shares: np.mean((shares > 0.5) == gold))
    search = GridSearchCV(tree, {"max_leaf_nodes": [2, 3, 4, 6, 8]}, scoring=accuracy, cv=folds)
    best = search.fit(table(rows, names), np.array(answers)).best_estimator_
    return stored_trees([best], names, 1) | nested("sum", weights)


class _Judge:
    """Three cases: a proof; no proof but models to compare; and only the words to go by."""

    def __init__(self, arrays: Arrays) -> None:
        self._trees = {name: _Tree(under(name, arrays)) for name in ("shallow", "combined")}
        self._proofs_right = float(arrays["proofs_right"])

    def __call__(self, observation: Observation) -> Judgement:
        features = observation.features
        if features.get(PROVED):
            return Judgement("entailment", self._proofs_right)
        name = "combined" if MODELLED in features else "shallow"
        return self._trees[name].judge(name, features)


class BosMarkert(LearnedMethod):
    name, judge = "bos-markert", _Judge

    def study(self, inquiry: Inquiry) -> Study:
        text, hypothesis = sides(inquiry)
        features = {
            OVERLAP: weighted_overlap(text, hypothesis, inquiry.lexicon),
            "shallow: textlength": len(text.lemmas),
            "shallow: hyplength": len(hypothesis.lemmas),
            "shallow: proplength": len(text.lemmas) / max(1, len(hypothesis.lemmas)),
        }
        features |= {f"shallow: {name}": v for name, v in novelty(text, hypothesis).items()}
        features |= match_features(inquiry, text, hypothesis, "shallow")
        answer = Result(
            reasons=(Reason("check", "There is no logical form, so only the words count."),)
        )
        try:
            checks, deep = _deep(inquiry)
        except EngineError as error:
            if error.failure.kind != "parse":
                raise
        else:
            features |= deep
            reasons = [Reason("check", said) for name, said in _CHECKS.items() if deep[name]]
            if MODELLED in deep and not deep[PROVED]:
                reasons.append(
                    Reason("models", f"H adds {deep[MODELLED]:g} things to a smallest model of T")
                )
            answer = checks.result("entailment" if deep[PROVED] else None, reasons)

        def result(judgement: Judgement) -> Result:
            return predicted(replace(answer, confidence=round(judgement.confidence, 3)), judgement)

        return Study(Observation(features), result)

    def learn_labels(self, cases: Sequence[Case]) -> Arrays:
        pairs = [(case.observation.features, case.label == "entailment") for case in cases]
        shallow = [
            ({k: v for k, v in row.items() if k.startswith("shallow")}, yes) for row, yes in pairs
        ]
        modelled = [(row, yes) for row, yes in pairs if MODELLED in row and not row[PROVED]]
        proved = [yes for row, yes in pairs if row.get(PROVED)]
        return {
            "proofs_right": np.array((sum(proved) + 1) / (len(proved) + 2)),
            **nested("shallow", _tree(*zip(*shallow, strict=True))),
            **nested(
                "combined",
                _tree(*zip(*(modelled if len(modelled) > _FOLDS else shallow), strict=True)),
            ),
        }


METHOD = BosMarkert()
