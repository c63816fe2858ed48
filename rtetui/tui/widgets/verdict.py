"""The answer, what it rests on, and the similarity."""

from textual.content import Content

from engine.results import Label, Result
from engine.wording import basis_text
from rtetui.tui.ink import hint, inked, line, meter
from rtetui.tui.view import Phase, View
from rtetui.tui.widgets.bar import Bar
from rtetui.tui.workbook import as_labelled

_SPINNER = "◐◓◑◒"


class Verdict(Bar):
    """Only an answer that rests on logic gets a solid badge in its label's colour."""

    _ticks = 0

    def on_mount(self) -> None:
        self._spinner = self.set_interval(0.15, self._spin, pause=True)

    def _spin(self) -> None:
        self._ticks += 1
        self.refresh()

    def show(self, view: View) -> None:
        before, self.view = self.view, view
        if before.explanation is view.explanation is not None:
            return
        self._spinner.resume() if view.phase is Phase.RUNNING else self._spinner.pause()
        self.refresh(layout=self.size.height > 1 or view.phase is Phase.ANSWERED)

    def render(self) -> Content:
        view = self.view
        if view.explanation:
            return self._answer(view.explanation.result, view.problem.label)
        if view.phase is Phase.STOPPED:
            return line(inked(" ■ STOPPED ", "badge-waiting"), "  ", hint(("f5", "search again")))
        badge = inked(f" {_SPINNER[self._ticks % len(_SPINNER)]} SEARCHING ", "badge-waiting")
        return self.spread(line(badge, "  ", inked(view.stage, "muted")), hint(("^c", "stop")))

    def _answer(self, result: Result, expected: Label | None) -> Content:
        if result.error:
            message = " ".join(result.error.message.split())
            return line(inked(" ✗ NO ANSWER ", "badge-error"), "  ", inked(message, "bad"))
        left = line(badge(result), "  ", basis(result))
        if expected and expected != as_labelled(result.label, self.view.two_way):
            left += inked(f"  ≠ expected {expected}", "bad")
        elif expected and self.size.width >= 90:
            left += inked("  as expected", "muted")
        if result.similarity is None:
            return left
        score = inked(f"{result.similarity:.1f}", "strong") + inked("/5", "muted")
        gauge = meter((result.similarity - 1) / 4, 8, "name")
        for right in (
            line(inked("similarity ", "muted"), gauge, " ", score),
            line(inked("sim ", "muted"), score),
        ):
            if left.cell_length + right.cell_length < self.size.width:
                return self.spread(left, right)
        return line(left, "  ", right)


def badge(result: Result) -> Content:
    if result.basis == "prediction":
        return inked(f"≈ {result.label}?", "guess")
    return inked(f" {str(result.label).upper()} ", f"badge-{result.label}")


def basis(result: Result) -> Content:
    text = basis_text(result)
    if result.basis == "proof" and result.proof and result.proof.certified:
        return inked(f"✓ {text}", "good")
    return inked(text, "guess") if result.basis in ("proof", "prediction") else Content(text)
