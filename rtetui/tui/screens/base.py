"""The bases of all screens. They hold the inks that text on them may use."""

from dataclasses import replace
from typing import TypeVar

from textual.binding import Binding
from textual.css.styles import RenderStyles
from textual.screen import ModalScreen, Screen
from textual.style import Style

from rtetui.tui.ink import INKS

Answer = TypeVar("Answer")


class Page(Screen[Answer]):
    """A screen with inks."""

    COMPONENT_CLASSES = INKS

    def __init__(self) -> None:
        super().__init__()
        self._inks: dict[str, Style] = {}

    def notify_style_update(self) -> None:
        self._inks.clear()
        super().notify_style_update()

    def get_visual_style(self, *component_classes: str, partial: bool = False) -> Style:
        # Textual's own partial styles lose an opaque background.
        if partial and len(component_classes) == 1 and component_classes[0] in INKS:
            if (style := self._inks.get(ink := component_classes[0])) is None:
                style = self._inks[ink] = _ink_style(self.get_component_styles(ink))
            return style
        return super().get_visual_style(*component_classes, partial=partial)


class Dialog(Page[Answer | None], ModalScreen[Answer | None]):
    """A box over a page. Escape closes it with the answer None."""

    BINDINGS = [Binding("escape", "dismiss", "Cancel")]


def _ink_style(styles: RenderStyles) -> Style:
    """Only what the ink sets, so that inks can lie over one another."""
    style = Style.from_styles(styles)
    return style if styles.has_rule("color") else replace(style, foreground=None)
