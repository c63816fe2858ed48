"""The footer: as many of the keys that work now as there is room for, and the way to the rest."""

from collections import defaultdict

from textual.binding import Binding
from textual.content import Content

from rtetui.tui.ink import button, inked, line
from rtetui.tui.widgets.bar import Bar


class KeyBar(Bar):
    """Keys with one description share an entry. Unlike Textual's footer, it never cuts one off."""

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.refresh())

    def render(self) -> Content:
        entries: dict[str, dict[str, Binding]] = defaultdict(dict)
        for active in self.screen.active_bindings.values():
            if (binding := active.binding).show and active.enabled:
                entries[binding.description].setdefault(binding.action.split(".")[-1], binding)
        texts = {name: self._entry(name, [*keys.values()]) for name, keys in entries.items()}
        left, right = Content(), line(texts.pop("Help", ""), texts.pop("Commands", ""))
        for text in texts.values():
            if left.cell_length + text.cell_length + right.cell_length >= self.size.width:
                break
            left += text
        return self.spread(left, right)

    def _entry(self, description: str, bindings: list[Binding]) -> Content:
        keys = (
            button(inked(self.app.get_key_display(binding), "key"), _press(binding))
            for binding in bindings
        )
        return line(" ", *keys, button(f" {description} ", _press(bindings[-1])))


def _press(binding: Binding) -> str:
    return f"app.simulate_key({binding.key!r})"
