"""What widgets ask of the workbench."""

from dataclasses import dataclass

from textual.message import Message

from engine.results import Axiom


@dataclass
class GoToStep(Message):
    index: int


@dataclass
class AcceptAxiom(Message):
    """Trust an axiom, and keep it with the problem."""

    axiom: Axiom


@dataclass
class DropAxiom(Message):
    """Take one of the user's own axioms out of the problem."""

    formula: str


@dataclass
class RejectAxiom(Message):
    """Forbid an axiom, or allow it again if it is forbidden."""

    axiom: Axiom


@dataclass
class PinParse(Message):
    """Use only this reading of a sentence; None leaves the choice to the prover."""

    sentence: int
    parse: int | None


@dataclass
class OpenEntry(Message):
    """Bring a problem of the workbook onto the workbench."""

    index: int
