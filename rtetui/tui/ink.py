"""Styled text. An ink is a component class of the screen, and inks.tcss says how it looks.

Text is only ever assembled from parts, never read as markup, so `S[dcl]` shows as typed.
"""

import re
from functools import cache, lru_cache

from textual.content import Content, Span
from textual.style import Style

from engine.results import Axiom
from engine.wording import axiom_origin

INKS = {
    "strong", "muted", "faint", "key", "name", "logic", "good", "bad", "guess", "struck", "cursor",
    "chosen", "goal", "category", "lit-goal", "lit-premise", "lit-open",
    "entailment", "contradiction", "neutral",
    "badge-entailment", "badge-contradiction", "badge-neutral", "badge-error", "badge-waiting",
}  # fmt: skip

_LOGIC = re.compile(r"[∀∃λ][\w' ,]*\.|[∀∃λ¬∧∨→↔⊥⊤≠]|\b(?:forall|exists|fun)\b|->|/\\|\\/|~")


def inked(text: str | Content, ink: str) -> Content:
    """Text in an ink, under any inks that it already has."""
    return (Content(text) if isinstance(text, str) else text).stylize_before(f".{ink}")


def line(*parts: str | Content) -> Content:
    return Content.assemble(*parts)


def button(label: str | Content, action: str) -> Content:
    """Text that runs an action when clicked."""
    return line(label).stylize(_on_click(action))


@cache
def _on_click(action: str) -> Style:
    return Style.from_meta({"@click": action})


def hint(*keys: tuple[str, str]) -> Content:
    """Keys, each with what it does."""
    return Content("   ").join(line(inked(k, "key"), " ", inked(does, "muted")) for k, does in keys)


@lru_cache(1024)
def formula(text: str) -> Content:
    """A formula with its connectives and binders picked out."""
    return Content(text, [Span(*match.span(), ".logic") for match in _LOGIC.finditer(text)])


def beside(text: Content, remark: Content, room: int) -> Content:
    """A remark at the right edge, or under the text if both do not fit."""
    gap = room - text.cell_length - remark.cell_length
    return line(text, " " * gap if gap >= 2 else "\n", remark)


def meter(share: float, width: int, ink: str) -> Content:
    filled = round(share * width)
    return line(inked("━" * filled, ink), inked("─" * (width - filled), "faint"))


def provenance(axiom: Axiom) -> Content:
    """Whether an axiom is trusted, where it comes from, and its score."""
    origin = axiom_origin(axiom)
    if axiom.trusted:
        return line(inked(f"{origin}, ", "muted"), inked("trusted", "good"))
    return inked(origin, "guess")
