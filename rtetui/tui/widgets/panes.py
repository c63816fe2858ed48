"""All the panes, and which of them are on screen."""

from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from rtetui.async_client import AsyncClient
from rtetui.tui.arrangement import PANES, has_room_for_all, visible_panes
from rtetui.tui.view import Phase, View
from rtetui.tui.widgets.axioms import Axioms
from rtetui.tui.widgets.coq import Coq
from rtetui.tui.widgets.derivation import Derivation
from rtetui.tui.widgets.goals import Goals
from rtetui.tui.widgets.graphs import Graphs
from rtetui.tui.widgets.pane import Pane
from rtetui.tui.widgets.pane_tabs import PaneTabs
from rtetui.tui.widgets.proof_tree import ProofTree
from rtetui.tui.widgets.why_not import WhyNot


class Panes(Vertical):
    """Only the panes on screen are handed each new `View`."""

    def __init__(self, client: AsyncClient) -> None:
        super().__init__()
        self.tabs = PaneTabs()
        self.goals, self.proof_tree, self.axioms = (
            Goals("goals"),
            ProofTree("tree"),
            Axioms("axioms"),
        )
        self.why, self.coq = WhyNot("why"), Coq(client, "coq")
        self.derivation, self.graphs = Derivation("derivation"), Graphs("graphs")
        self._panes: tuple[Pane[Any] | Coq | Derivation, ...] = (
            self.goals,
            self.proof_tree,
            self.axioms,
            self.why,
            self.coq,
            self.derivation,
            self.graphs,
        )
        steps = Horizontal(self.goals, self.proof_tree, id="steps")
        knowledge = Horizontal(self.axioms, self.why, id="knowledge")
        proof = Vertical(steps, knowledge, id="proof")
        upper = Horizontal(proof, self.coq, id="upper")
        lower = Horizontal(self.derivation, self.graphs, id="lower")
        self._groups: dict[Widget, set[str]] = {
            steps: {"goals", "tree"},
            knowledge: {"axioms", "why"},
            proof: {"goals", "tree", "axioms", "why"},
            upper: {"goals", "tree", "axioms", "why", "coq"},
            lower: {"derivation", "graphs"},
        }
        self._halves = upper, lower
        self.chosen, self.zoomed = "goals", False
        self.shown: set[str] = set()
        self._view, self._unproved = View(), False

    def compose(self) -> ComposeResult:
        for number, (pane, title) in enumerate(zip(self._panes, PANES.values(), strict=True), 1):
            pane.add_class("pane")
            pane.border_title = f"{number} {title}"
        yield from self._halves
        yield self.tabs

    def show(self, view: View) -> None:
        self._view = view
        if view.phase is Phase.ANSWERED:
            # Kept during a search, so that the panes stay in place while the user types.
            self._unproved = not (view.proof and view.proof.proved)
        size = self.app.size
        everything = has_room_for_all(size) and not self.zoomed
        if everything != self.has_class("all"):
            self.set_class(everything, "all")
        self.tabs.display = not everything
        self.tabs.chosen = self.chosen
        self.tabs.show(view)
        self.shown = (
            {self.chosen} if self.zoomed else visible_panes(size, self.chosen, self._unproved)
        )
        for group, members in self._groups.items():
            group.display = bool(members & self.shown)
        for pane in self._panes:
            pane.display = pane.id in self.shown
            if pane.display:
                pane.show(view)

    def choose(self, name: str) -> None:
        self.chosen = name
        self.show(self._view)
        self.take_focus()

    def take_focus(self) -> None:
        pane = self._panes[list(PANES).index(self.chosen)]
        self.screen.set_focus(pane.focus_target if isinstance(pane, Coq | Derivation) else pane)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        for pane in self._panes:
            if pane.has_focus_within and pane.id and pane.id != self.chosen:
                self.chosen = self.tabs.chosen = pane.id
