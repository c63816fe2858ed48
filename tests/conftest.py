import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from rtetui.first_run import install_defaults, stop_daemon

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


def pytest_sessionstart():
    """The tests use real Coq and real vectors, so a first run fetches them as `rte` would."""
    if not install_defaults():
        pytest.exit("The tests need what `rte setup` installs.", returncode=1)


@pytest.fixture(scope="session", autouse=True)
def private_daemon():
    """Keeps every test away from the user's own daemon."""
    # A socket's path must be short, and pytest's folders are not.
    with tempfile.TemporaryDirectory(dir="/tmp") as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("RTE_SOCKET", os.path.join(folder, "rte.sock"))
        patch.setenv("RTE_IDLE_SECONDS", "300")
        yield
        stop_daemon()


@pytest.fixture(scope="session")
def engine():
    from engine.core import Engine

    engine = Engine()
    yield engine
    engine.close()


@pytest.fixture(scope="session")
def shared_data():
    """The public data sets, which are not part of the repository."""
    if not SHARED_DATA.is_dir():
        pytest.skip("the public data sets are not in ../shared/data")
    return SHARED_DATA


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
