"""What the methods that learn from examples have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from msgspec.structs import replace

from engine.errors import EngineError
from engine.learning import store
from engine.learning.cases import Case, Judgement, Observation
from engine.learning.trees import Arrays
from engine.methods.inquiry import Inquiry
from engine.results import Attempt, Options, Result


class Judge(Protocol):
    def __call__(self, observation: Observation) -> Judgement: ...


class Scorer(Protocol):
    def __call__(self, observation: Observation) -> float: ...


@dataclass(frozen=True)
class Study:
    """A problem as a method has worked through it, before any model is asked."""

    observation: Observation
    result: Callable[[Judgement], Result]
    """The answer, given the model's. Only this part has Coq or a model builder do more work."""
    attempts: Callable[[Result], tuple[Attempt, ...]] = lambda _: ()


class LearnedMethod(ABC):
    name: str
    judge: Callable[[Arrays], Judge]
    scorer: Callable[[Arrays], Scorer] | None = None

    @abstractmethod
    def study(self, inquiry: Inquiry) -> Study: ...

    @abstractmethod
    def learn_labels(self, cases: Sequence[Case]) -> Arrays: ...

    def learn_scores(self, cases: Sequence[Case]) -> Arrays:
        raise EngineError("input", f"The method {self.name} gives no similarity score.")

    def model_name(self, language: str, options: Options) -> str:
        return f"{self.name}.{language}"

    def check(self, inquiry: Inquiry) -> Result:
        return self._answer(inquiry)[0]

    def explain(self, inquiry: Inquiry) -> tuple[Result, tuple[Attempt, ...]]:
        result, study = self._answer(inquiry)
        return result, study.attempts(result)

    def _answer(self, inquiry: Inquiry) -> tuple[Result, Study]:
        folder, name = inquiry.options.model, self.model_name(inquiry.language, inquiry.options)
        judge = store.load(folder, name, "label", self.judge)
        if judge is None:
            message = f"No model {name} is shipped. Make one with `rte train`, and give --model."
            raise EngineError("method", message)
        scorer = self.scorer and store.load(folder, name, "score", self.scorer)
        study = self.study(inquiry)
        result = study.result(judge(study.observation))
        if scorer:
            result = replace(result, similarity=round(min(max(scorer(study.observation), 1), 5), 2))
        return result, study


def predicted(result: Result, judgement: Judgement) -> Result:
    """`result` with a model's answer. A proof stands, and so does a countermodel that agrees."""
    if result.basis == "proof":
        return result
    shown = result.basis == "countermodel" and judgement.label == "neutral"
    return replace(
        result,
        label=judgement.label,
        basis=result.basis if shown else "prediction",
        confidence=round(judgement.confidence, 3),
        reasons=result.reasons + judgement.reasons,
    )
