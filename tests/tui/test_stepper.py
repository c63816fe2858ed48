import asyncio
from contextlib import asynccontextmanager

import pytest

from engine.results import Options
from rtetui.first_run import stop_daemon
from rtetui.tui.app import Stepper
from rtetui.tui.view import Phase

PUPPY = "# My notes\nP: No dog is running.\nH: A puppy is running in the park.\n"
WUG = "# My notes\nP: A wug sleeps.\nH: A bird sleeps.\n"
PROOF = Options("proof")


def screen_text(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


async def until(pilot, condition):
    for _ in range(3000):
        await pilot.pause(0.02)
        if condition():
            return
    pytest.fail(screen_text(pilot.app))


async def shows(pilot, text):
    await until(pilot, lambda: text in screen_text(pilot.app))


async def answered(pilot):
    await until(pilot, lambda: pilot.app.workbench.view.phase is Phase.ANSWERED)
    return pilot.app.workbench.view


@asynccontextmanager
async def opened(tmp_path, text, options=PROOF, size=(120, 40), name="mine.rte"):
    path = tmp_path / name
    path.write_text(text, "utf-8")
    async with Stepper(path, options).run_test(size=size) as pilot:
        await answered(pilot)
        yield pilot


async def test_every_key_is_harmless_when_empty_and_typing_gives_a_verdict():
    async with Stepper(None, PROOF).run_test(size=(80, 24)) as pilot:
        await pilot.press("escape", *"hlgGtdzxcaU12345678", "space", "f5", "e")
        await pilot.press(*"A [bold] puppy runs.", "enter", *"A dog runs.")
        await shows(pilot, "proved, checked by Coq")
        assert "A [bold] puppy runs." in screen_text(pilot.app)


async def test_stepping_and_switching_attempts(tmp_path):
    async with opened(tmp_path, PUPPY) as pilot:
        bench = pilot.app.workbench
        await pilot.press("right", "right", "left")
        assert (bench.view.step_index, bench.view.proof.target) == (1, "contradiction")
        await pilot.press("end")
        assert bench.view.step_index == bench.view.last_step > 3
        await pilot.press("t")
        assert (bench.view.proof.target, bench.view.proof.proved) == ("entailment", False)
        await pilot.press("d")
        assert bench.view.proof.direction == "backward"


@pytest.mark.parametrize("size", [(80, 24), (200, 60)])
@pytest.mark.parametrize("method", ["auto", "bos-markert"])
async def test_every_pane_draws(tmp_path, size, method):
    async with opened(
        tmp_path, "P: A man sings.\nH: A woman dances.\n", Options(method), size
    ) as pilot:
        seen = ""
        for key in "1234567":
            await pilot.press(key)
            await pilot.pause(0.05)
            seen += screen_text(pilot.app)
            await pilot.press(*["down"] * (8 if key == "4" else 1))
            seen += screen_text(pilot.app)
            await pilot.press("escape")
        assert "S[dcl]" in seen
        assert ("Feature" if method == "auto" else "Models") in seen


async def test_an_axiom_is_typed_proves_and_is_saved_with_the_comments(tmp_path):
    async with opened(tmp_path, WUG) as pilot:
        await pilot.press("a", "ctrl+u", *"all x.(wug(x) -> bird(x))", "enter")
        await shows(pilot, "proved, checked by Coq")
        await pilot.press("q")
        await shows(pilot, "Unsaved work")
        await pilot.press("escape", "ctrl+s")
        await until(pilot, lambda: "axiom:" in (tmp_path / "mine.rte").read_text())
    assert (tmp_path / "mine.rte").read_text().startswith("# My notes")


async def test_a_file_changed_elsewhere_is_not_overwritten(tmp_path):
    async with opened(tmp_path, WUG) as pilot:
        (tmp_path / "mine.rte").write_text(PUPPY)
        await pilot.press("e", "s", "ctrl+s")
        await shows(pilot, "Not saved")
    assert (tmp_path / "mine.rte").read_text() == PUPPY


async def test_rejecting_an_axiom_proves_again_even_after_the_daemon_is_lost(tmp_path):
    async with opened(tmp_path, PUPPY) as pilot:
        await asyncio.to_thread(stop_daemon)
        await pilot.press("3", "r")
        await shows(pilot, "NEUTRAL")
        assert "No dog is running." in screen_text(pilot.app)


async def test_a_claim_is_verified_and_its_evidence_opens_as_a_problem(tmp_path):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs" / "a.txt").write_text("A small bird sleeps in a nest.")
    async with opened(tmp_path, WUG) as pilot:
        await pilot.press("v")
        await shows(pilot, "The folder")
        pilot.app.screen.field.value = str(tmp_path / "docs")
        await pilot.press("enter")
        await shows(pilot, "supports  a.txt:1")
        await pilot.press("enter")
        await shows(pilot, "ENTAILMENT")


@pytest.mark.parametrize("size", [(80, 24), (200, 60)])
def test_snapshot(snap_compare, tmp_path, size):
    async def step(pilot):
        await answered(pilot)
        await until(pilot, lambda: not pilot.app.session.surveying)
        await pilot.press("right", "right", "right")
        await pilot.pause(1)

    (tmp_path / "mine.rte").write_text(PUPPY)
    assert snap_compare(Stepper(tmp_path / "mine.rte", PROOF), terminal_size=size, run_before=step)
