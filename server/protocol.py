"""Every method and notification of the daemon, with its types. The schema is made from these."""

import os
from typing import Any, Generic, Literal, Self, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from engine.proof.coq_goals import CoqState
from engine.results import (
    Analysis,
    Axiom,
    Explanation,
    Failure,
    Formula,
    Label,
    Options,
    Problem,
    Result,
    Step,
)

VERSION = 1

P = TypeVar("P")
R = TypeVar("R")
ExportFormat = Literal["coq", "tptp", "html", "latex"]


class Params(Struct, frozen=True, forbid_unknown_fields=True):
    """No parameters."""


class Hello(Params, frozen=True):
    """What a client expects of the daemon."""

    protocol: int = VERSION
    installation: str | None = None
    """The folder that the client's code is in. A daemon from another one makes way."""


class Status(Struct, frozen=True):
    """The state of a daemon."""

    protocol: int
    version: str
    pid: int
    socket: str | None
    uptime: float
    warm: bool
    clients: int
    requests: int


class Settings(Options, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The engine's options, and the daemon's own. Paths are absolute."""

    axiom_files: tuple[str, ...] = ()
    background: bool = False
    """Whether to give way to other requests, as a batch should."""
    stream: bool = False
    """Whether to send `rte/axiom` and `rte/progress` while the search runs."""

    def rooted(self, folder: str) -> Self:
        """With every path made absolute, starting from `folder`."""
        return replace(
            self,
            templates=tuple(os.path.join(folder, path) for path in self.templates),
            model=self.model and os.path.join(folder, self.model),
            axiom_files=tuple(os.path.join(folder, path) for path in self.axiom_files),
        )


class Question(Settings, frozen=True, kw_only=True):
    """A problem, and how to answer it. `label` and `score` are accepted and not used."""

    premises: tuple[str, ...]
    hypothesis: str
    id: str | None = None
    label: Label | None = None
    score: float | None = None

    @classmethod
    def of(cls, problem: Problem, options: Options, **more: Any) -> Self:
        fields = asdict(options) | asdict(problem)
        fields["axioms"] = options.axioms + problem.axioms
        return cls(**fields | more)

    def problem(self) -> Problem:
        """Without the axioms, which are among the options."""
        return Problem(self.premises, self.hypothesis, self.id)


class SentenceParams(Settings, frozen=True, kw_only=True):
    """A sentence to parse."""

    sentence: str


class Expected(Settings, frozen=True, kw_only=True):
    """The premises and hypotheses of the questions that are about to come."""

    texts: tuple[str, ...]


class Claim(Settings, frozen=True, kw_only=True):
    """A claim, and the absolute path of a folder of documents to check it against."""

    claim: str
    corpus: str


class ProofParams(Params, frozen=True):
    """Names an open proof."""

    proof: str


class Reopen(ProofParams, frozen=True):
    """A question to open under a given name, in place of any proof that has it."""

    question: Question


class Opened(Struct, frozen=True):
    """An open proof, standing at step 0 of attempt 0."""

    proof: str
    question: Question
    """With every axiom added or rejected so far."""
    explanation: Explanation


class AxiomParams(ProofParams, frozen=True):
    """An axiom to add or reject, in the syntax that people type."""

    formula: str


class Place(ProofParams, frozen=True):
    """A step of one attempt. What is left out is taken from where the proof stands."""

    attempt: int | None = None
    step: int | None = None


class Move(Place, frozen=True):
    """A move of `by` steps from a place. It stops at either end."""

    by: int = 0


class Tactics(Place, frozen=True):
    """Tactics to run, in order, after a step. To undo one, ask again without it."""

    tactics: tuple[str, ...] = ()


class Goals(Struct, frozen=True):
    """The state that a step leaves."""

    attempt: int
    step: int
    last: int
    inference: Step
    pool: dict[str, Formula]
    goals: tuple[Formula, ...]
    axiom: Axiom | None


class ExportParams(ProofParams, frozen=True):
    """What to export. Without `attempt`, the one that the result rests on."""

    format: ExportFormat
    attempt: int | None = None


class FileParams(Params, frozen=True):
    """The absolute path of a problem file or a data set."""

    path: str


class ProblemFile(Struct, frozen=True):
    """The problems of a file. Each one's `axioms` start with those that hold for all."""

    path: str
    problems: tuple[Problem, ...]
    axioms: tuple[str, ...]
    """Those that hold for all."""
    editable: bool
    digest: str
    two_way: bool = False
    """Whether the labels tell only entailed from not entailed."""


class Edit(Params, frozen=True):
    """A problem to write in place of the one at `index`, or else at the end."""

    problem: Problem
    index: int | None = None


class SaveParams(FileParams, frozen=True):
    """Edits to a `.rte` file."""

    digest: str | None
    """That of the version being edited, or None to make a new file."""
    edits: tuple[Edit, ...]


class Cancel(Struct, frozen=True):
    """Names a request to stop."""

    id: int | str


class Notice(Struct, frozen=True):
    """News of a running request."""

    request: int | str


class AxiomNotice(Notice, frozen=True):
    """The search has made up an axiom."""

    axiom: Axiom


class ProgressNotice(Notice, frozen=True):
    """A stage has begun."""

    stage: str


class WarningNotice(Notice, frozen=True):
    """A template or axiom file is broken, and its last good version is in use."""

    failure: Failure

    def text(self) -> str:
        return f"{self.failure.message} (the last good version is in use)"


class Method(Generic[P, R]):
    """A request's name, with the types of its parameters and its result."""

    def __init__(self, name: str, params: type[P], result: type[R]) -> None:
        self.name, self.params, self.result = name, params, result


HELLO = Method("rte/hello", Hello, int)
STATUS = Method("rte/status", Params, Status)
STOP = Method("rte/stop", Params, bool)
SCHEMA = Method("rte/schema", Params, dict[str, Any])
METHODS = Method("rte/methods", Params, tuple[str, ...])
CHECK = Method("rte/check", Question, Result)
EXPECT = Method("rte/expect", Expected, bool)
VERIFY = Method("rte/verify", Claim, Result)
PARSE = Method("rte/parse", SentenceParams, Analysis)
OPEN = Method("rte/open", Question, Opened)
REOPEN = Method("rte/reopen", Reopen, Opened)
ADD_AXIOM = Method("rte/addAxiom", AxiomParams, Opened)
REJECT_AXIOM = Method("rte/rejectAxiom", AxiomParams, Opened)
STEP = Method("rte/step", Move, Goals)
GOALS = Method("rte/goals", Place, Goals)
COQ = Method("rte/coq", Tactics, CoqState)
EXPORT = Method("rte/export", ExportParams, str)
CLOSE = Method("rte/close", ProofParams, bool)
LOAD = Method("rte/load", FileParams, ProblemFile)
SAVE = Method("rte/save", SaveParams, ProblemFile)

REQUESTS: dict[str, Method[Any, Any]] = {
    method.name: method for method in list(globals().values()) if isinstance(method, Method)
}
CANCEL = "$/cancelRequest"
NOTICES: dict[str, type[Notice]] = {
    "rte/axiom": AxiomNotice,
    "rte/progress": ProgressNotice,
    "rte/warning": WarningNotice,
}
