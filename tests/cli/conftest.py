import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def command():
    return str(Path(sys.executable).with_name("rte"))


@pytest.fixture
def rte(command, tmp_path):
    """Runs the installed command in an empty folder."""

    def run(*arguments, **options):
        return subprocess.run(
            [command, *map(str, arguments)],
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            timeout=300,
            **options,
        )

    return run
