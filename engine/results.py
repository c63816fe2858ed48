"""What goes into the engine and what comes out, as plain data.

Every interface shows these same types. This module imports nothing of the project, so that
clients can load it without loading the engine.
"""

from typing import Literal

from msgspec import Struct

Label = Literal["entailment", "contradiction", "neutral"]
Basis = Literal["proof", "countermodel", "unproved", "prediction"]
Target = Literal["entailment", "contradiction"]
Direction = Literal["forward", "backward"]


class Problem(Struct, frozen=True):
    """Premises and a hypothesis, with the expected answer where it is known."""

    premises: tuple[str, ...]
    hypothesis: str
    id: str | None = None
    label: Label | None = None
    score: float | None = None
    axioms: tuple[str, ...] = ()

    def texts(self) -> tuple[str, ...]:
        return (*self.premises, self.hypothesis)


class Options(Struct, frozen=True):
    """How to answer one request. Nothing here outlives it."""

    method: str = "auto"
    axioms: tuple[str, ...] = ()
    """Formulas to trust."""
    rejected: tuple[str, ...] = ()
    """Axioms not to use, as `Axiom.formula` gives them."""
    templates: tuple[str, ...] = ()
    """Paths of template files, read after the shipped ones."""
    parses: tuple[int | None, ...] = ()
    """For each sentence, the one reading to use; None leaves the choice open."""
    countermodel: bool = False
    """Whether to look for situations that show a neutral answer."""
    model: str | None = None
    """A folder that `rte train` wrote, to use in place of the shipped model."""
    network: str | None = None
    """The name or folder of the neural reader that `auto` asks."""


class Span(Struct, frozen=True, order=True):
    """Code points of one sentence. The premises count from 0, and the hypothesis is last."""

    sentence: int
    start: int
    end: int


class Formula(Struct, frozen=True):
    """A formula as shown, with the words it comes from."""

    text: str
    words: tuple[Span, ...] = ()


class Axiom(Struct, frozen=True):
    """A piece of knowledge. `formula` is in the syntax that people type."""

    formula: str
    display: str
    source: str
    relation: str
    score: float
    trusted: bool


class Step(Struct, frozen=True):
    """One inference, and the state that it leaves. Step 0 states the problem."""

    rule: str
    text: str
    """The rule in plain words."""
    tactic: str
    """The Coq sentence that makes this step; empty for step 0."""
    parent: int | None
    """The step that set the goal on which this one works."""
    pool: tuple[str, ...]
    """Names, in `Proof.formulas`, of the premises at hand for the first of `goals`."""
    added: tuple[str, ...]
    """Those of `pool` that this step brought in."""
    goals: tuple[str, ...]
    """Names, in `Proof.formulas`, of the sub-goals left, the current one first."""
    settled: int
    """How many sub-goals are proved so far."""
    axiom: int | None = None
    """Index into `Proof.axioms` of the axiom that this step needs."""


class Proof(Struct, frozen=True):
    """One attempt at a proof, finished or not."""

    target: Target
    direction: Direction
    proved: bool
    certified: bool
    steps: tuple[Step, ...]
    formulas: dict[str, Formula]
    axioms: tuple[Axiom, ...]
    open_goals: tuple[str, ...] = ()
    unsupported: tuple[Span, ...] = ()
    """The words of the open goals."""
    suggestions: tuple[Axiom, ...] = ()
    """Guessed axioms that would close open goals."""
    uncertified_because: str | None = None


class Sentence(Struct, frozen=True):
    """A sentence, and the reading of it that an answer rests on."""

    text: str
    formula: str
    parse: int = 0
    fragmentary: bool = False


class Situation(Struct, frozen=True):
    """A finite model of the premises, in words."""

    hypothesis_holds: bool
    description: str


class Reason(Struct, frozen=True):
    """One line of why a method answers as it does, other than a proof."""

    kind: str
    """A word or two, such as "feature", "commitment" or "matched"."""
    text: str
    remark: str = ""
    weight: float | None = None
    """How far it moved the answer: toward the label given if above 0, and away if below."""
    words: tuple[Span, ...] = ()


class Evidence(Struct, frozen=True):
    """A sentence of a document, and what its passage says of a claim."""

    path: str
    line: int
    text: str
    label: Label | None
    basis: Basis | None


class Failure(Struct, frozen=True):
    """Why there is no answer."""

    kind: str
    """input, limit, language, method, axiom, template, parse, inconsistent, resource, timeout,
    cancelled or internal."""
    message: str
    span: Span | None = None


class Result(Struct, frozen=True):
    """The answer to one problem. `label` is None only with an `error`."""

    id: str | None = None
    label: Label | None = None
    basis: Basis | None = None
    confidence: float | None = None
    similarity: float | None = None
    method: str = "auto"
    sentences: tuple[Sentence, ...] = ()
    proof: Proof | None = None
    prover: str | None = None
    """The outside solver that found a proof, where `proof` is not the one that decided."""
    situations: tuple[Situation, ...] = ()
    reasons: tuple[Reason, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    error: Failure | None = None


class Tree(Struct, frozen=True):
    """A node of a CCG derivation, with its meaning. A leaf has the rule "word"."""

    category: str
    rule: str
    start: int
    end: int
    term: str
    children: "tuple[Tree, ...]" = ()
    surf: str | None = None
    base: str | None = None
    pos: str | None = None
    template_path: str | None = None
    template_line: int | None = None
    """Counts from 1."""


class Edge(Struct, frozen=True):
    """A role or a preposition between two vertices of a formula graph."""

    source: str
    label: str
    target: str


class Graph(Struct, frozen=True):
    """A formula's variables, each with its one-place predicates, and the edges between them."""

    vertices: dict[str, tuple[str, ...]]
    edges: tuple[Edge, ...]


class Reading(Struct, frozen=True):
    """One parse of a sentence. It has a formula, or a `problem` that says why not."""

    parser: str
    score: float
    fragmentary: bool
    tree: Tree
    formula: str | None
    typed_formula: str | None
    """`formula` in the syntax that people type."""
    graph: Graph | None
    problem: str | None = None
    boxes: str | None = None
    """`formula` as a discourse representation structure, drawn in lines of text."""


class Analysis(Struct, frozen=True):
    """The readings of one sentence, best first."""

    text: str
    readings: tuple[Reading, ...]
    error: Failure | None = None


class Attempt(Struct, frozen=True):
    """A proof, with what Coq needs to replay it."""

    proof: Proof
    preamble: str
    """Coq source from after the prelude to the state of step 0."""
    script: str
    """A whole file for `coqc`. An unfinished proof ends in `Abort`."""
    alignment: tuple[tuple[str, str], ...] = ()
    """Pairs of graph vertices: one of the first premise, and one of the hypothesis."""


class Explanation(Struct, frozen=True):
    """Everything there is to show about one problem."""

    result: Result
    analyses: tuple[Analysis, ...] = ()
    attempts: tuple[Attempt, ...] = ()
    """For each target and direction; the one that `result` rests on comes first."""
