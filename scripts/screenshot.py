"""Draws the picture in the README, from a real proof."""

import asyncio
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.results import Options
from rtetui.tui.app import Stepper
from rtetui.tui.view import Phase

PROBLEM = "P: No dog is running.\nH: A puppy is running in the park.\n"
PICTURE = Path(__file__).parent.parent / "docs" / "stepper.svg"


async def draw(path: Path) -> str:
    app = Stepper(path, Options())
    async with app.run_test(size=(116, 34)) as pilot:
        await pilot.pause(1)
        while app.workbench.view.phase is not Phase.ANSWERED:
            await pilot.pause(0.1)
        await pilot.press("end", "left", "left")
        await pilot.pause(1)
        return app.export_screenshot(title="rte")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        file = Path(folder, "puppy.rte")
        file.write_text(PROBLEM, "utf-8")
        # Without its web fonts, the picture loads nothing.
        PICTURE.write_text(
            re.sub(r"@font-face \{.*?\}", "", asyncio.run(draw(file)), flags=re.S), "utf-8"
        )
