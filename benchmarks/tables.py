"""The comparisons that `rte eval` does not make by itself.

python benchmarks/tables.py [PART…]

A part is the name of a function below. The default is all of them.
"""

import os
import sys
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path

import numpy as np
from common import DATA, LONG, SHORT
from sklearn.metrics import average_precision_score, f1_score

from engine import ablation, training
from engine.core import Engine
from engine.formats import Example, read_examples
from engine.learning import store
from engine.learning.cases import Case, Observation
from engine.learning.metrics import Report, evaluate
from engine.methods import commitments, dependency_match, meaning_factory
from engine.methods.bos_markert import PROVED
from engine.results import Options, Result
from engine.verify.index import index_of
from engine.verify.retrieval import passages
from engine.watch import Watch

JOBS = os.cpu_count() or 1


def _examples(name: str) -> list[Example]:
    return [example for example in read_examples(DATA / name) if example.problem.label]


def _cases(method: str, examples: Sequence[Example]) -> list[Case]:
    cases, failures = training.cases_of([examples], Options(method), JOBS, lambda *_: None)
    print(f"  ({len(failures)} of {len(examples)} could not be read, and are left out)")
    return [case for some in cases.values() for case in some]


def _line(name: str, report: Report) -> None:
    figures = report.accuracy, report.precision, report.recall
    print(
        "{:40}accuracy {:.1%}  precision {:.1%}  recall {:.1%}".format(name, *figures), flush=True
    )


def axioms(engine: Engine) -> None:
    """The thesis's table 4.2. An answer counts only if its proof needs no other kind of axiom."""

    examples = _examples(SHORT)
    kinds = {
        "no axioms": {"wordnet", "phrase"},
        "words": {"phrase"},
        "phrases": {"wordnet"},
        "both": set(),
    }
    for name, banned in kinds.items():
        answers: list[tuple[Example, Result]] = []
        for example in examples:
            rejected: tuple[str, ...] = ()
            while True:
                result = engine.check(example.problem, Options("proof", rejected=rejected))
                used = result.proof.axioms if result.proof and result.basis == "proof" else ()
                more = {one.formula for one in used if one.source in banned} - set(rejected)
                if not more:
                    break
                rejected += tuple(more)
            answers.append((example, result))
        _line(name, evaluate(answers))


def shallow(_: Engine) -> None:
    """Bos and Markert's table 1: their two runs on RTE-2, by task."""
    method = training.learner("bos-markert")
    learned = _cases(method.name, _examples("rte/rte2_dev.xml") + _examples("rte/rte3_dev.xml"))
    test = _examples("rte/rte2_test.xml")
    tasks = {
        task: _cases(method.name, [one for one in test if one.groups[0] == task])
        for task in sorted({one.groups[0] for one in test})
    }
    tasks["all"] = [case for cases in tasks.values() for case in cases]
    for run, keeps in (("shallow", "shallow".__eq__), ("combined", bool)):
        judge = method.judge(method.learn_labels(ablation.keeping(learned, keeps)))
        for task, cases in tasks.items():
            said = [judge(case.observation) for case in ablation.keeping(cases, keeps)]
            shares = [one.confidence * (1 if one.label == "entailment" else -1) for one in said]
            gold = np.array([case.label == "entailment" for case in cases])
            right = np.mean((np.array(shares) > 0) == gold)
            ranking = average_precision_score(gold, shares)
            print(f"{run}, {task}: accuracy {right:.1%}, average precision {ranking:.3f}")
    proved = [case.label for case in tasks["all"] if case.observation.features.get(PROVED)]
    print(f"{len(proved)} proofs, {proved.count('entailment')} of them right")


def factory(_: Engine) -> None:
    """The Meaning Factory's table 1, by stage, and table 2, by group of features alone."""
    method = training.learner("meaning-factory")
    learned = _cases(
        method.name, _examples("sick/SICK_train.txt") + _examples("sick/SICK_trial.txt")
    )
    tried = _cases(method.name, _examples(SHORT))

    def by_logic(features: dict[str, float], rephrasing: bool) -> str:
        if features[meaning_factory.REPHRASED] and not rephrasing:
            return "neutral"
        if features[meaning_factory.ENTAILED]:
            return "entailment"
        return "contradiction" if features[meaning_factory.CONTRADICTED] else "neutral"

    for name, rephrasing in (("the prover", False), ("with paraphrases", True)):
        right = [by_logic(case.observation.features, rephrasing) == case.label for case in tried]
        print(f"{name}: {np.mean(right):.1%}")
    whole = ablation.score(method, learned, tried)
    _line("with reclassification", whole)
    print(f"all groups: {whole.similarity}")
    unlabelled = [case._replace(label=None) for case in learned]
    for group in sorted({name.partition(":")[0] for name in learned[0].observation.features}):
        parts = (ablation.keeping(cases, group.__eq__) for cases in (unlabelled, tried))
        print(f"only {group}: {ablation.score(method, *parts).similarity}", flush=True)


def network(_: Engine) -> None:
    """`commitments` with and without Markov logic."""
    method = training.learner("commitments")
    judge = store.load(None, "commitments.en", "label", method.judge)
    assert judge
    for name in ("rte/rte2_test.xml", LONG):
        tried = _cases(method.name, _examples(name))
        without = deepcopy(tried)
        for case in without:
            case.observation.features.pop(commitments.INFERRED, None)
        for label, cases in (("with", tried), ("without", without)):
            right = np.mean([judge(case.observation).label == case.label for case in cases])
            print(f"{name}, {label} the network: {right:.1%}", flush=True)


def kyoto(engine: Engine) -> None:
    """Each is tuned on the even ids, and tried on the odd ones."""
    method, names = dependency_match.METHOD, dependency_match
    examples = _examples("kyoto_rte/entail_evaluation_set.txt")
    seen = [method.study(engine.inquiry(one.problem)).observation.features for one in examples]
    variants = {
        "dependency-match": (names.RATE, names.WORDS, names.NEGATION),
        "without expansions": (names.UNEXPANDED, names.OVERLAP, names.NEGATION),
        "word overlap": (names.OVERLAP, names.OVERLAP, None),
    }
    for name, sources in variants.items():
        halves: tuple[list[tuple[Example, Case]], ...] = ([], [])
        for one, row in zip(examples, seen, strict=True):
            values = (row[source] if source else 0 for source in sources)
            features = dict(zip((names.RATE, names.WORDS, names.NEGATION), values, strict=True))
            case = Case(Observation(features), one.problem.label, True, None)
            halves[int(one.problem.id or 0) % 2].append((one, case))
        judge = method.judge(method.learn_labels([case for _, case in halves[0]]))
        gold = np.array([case.label for _, case in halves[1]])
        said = np.array([judge(case.observation).label for _, case in halves[1]])
        groups = defaultdict(list)
        for (one, _), right in zip(halves[1], said == gold, strict=True):
            groups[one.groups[0] if one.groups else ""].append(right)
        macro = f1_score(gold, said, average="macro")
        print(f"{name}: macro-F1 {macro:.3f}, accuracy {np.mean(said == gold):.1%}")
        print("  " + ", ".join(f"{group} {np.mean(marks):.1%}" for group, marks in groups.items()))


def retrieval(engine: Engine) -> None:
    lexicon = engine.lexicon("en")
    for name in ("rte/rte3_dev.xml", LONG):
        problems = [example.problem for example in _examples(name)]
        texts = list(dict.fromkeys(one.premises[0] for one in problems))
        with tempfile.TemporaryDirectory() as folder:
            for number, text in enumerate(texts):
                Path(folder, f"{number}.txt").write_text(text, "utf-8")
            with index_of(Path(folder), Watch()) as index:
                found = []
                for one in (one for one in problems if one.label == "entailment"):
                    tops = passages(one.hypothesis, index, lexicon, engine.guesser.vectors, 3)
                    paths = [top.sentences[0].path for top in tops]
                    found.append(f"{texts.index(one.premises[0])}.txt" in paths)
        print(f"{name}: the right text is in the top 3 for {np.mean(found):.1%} of {len(found)}")


def countermodels(engine: Engine) -> None:
    options = Options("proof", countermodel=True)
    results = [engine.check(one.problem, options) for one in _examples("sick/SICK_trial.txt")]
    neutral = [result for result in results if result.label == "neutral"]
    shown = sum(any(not one.hypothesis_holds for one in result.situations) for result in neutral)
    print(f"SICK trial: a countermodel for {shown} of {len(neutral)} neutral answers")


def folds(_: Engine) -> None:
    """`auto` on the sets that it trains on, by five-fold cross-validation over all of them."""
    method = training.learner("auto")
    names = ["sick/SICK_train.txt", "sick/SICK_trial.txt", "fracas/fracas.xml", "med/MED_dev.tsv"]
    names += [f"rte/rte{year}_dev.xml" for year in (1, 2, 3)]
    rows = [(name, case) for name in names for case in _cases("auto", _examples(name))]
    dealt = list(zip(rows, np.random.default_rng(0).permutation(len(rows)) % 5, strict=True))
    marks = defaultdict(list)
    for fold in range(5):
        judge = method.judge(method.learn_labels([case for (_n, case), n in dealt if n != fold]))
        for name, case in (row for row, n in dealt if n == fold):
            label = judge(case.observation).label
            marks[name].append(
                ("neutral" if case.two_way and label == "contradiction" else label) == case.label
            )
    for name, right in marks.items():
        print(f"{name}: {np.mean(right):.1%}")


if __name__ == "__main__":
    parts = {
        one.__name__: one
        for one in (axioms, shallow, factory, network, kyoto, retrieval, countermodels, folds)
    }
    shared = Engine()
    for part in sys.argv[1:] or parts:
        parts[part](shared)
    shared.close()
