import hashlib
import io
import subprocess
import sys
import tarfile
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from engine.errors import EngineError
from engine.resources import conda
from engine.resources.store import install

KILLED_MIDWAY = """
import os, pathlib, sys
from engine.resources.store import install
def fill(folder):
    (folder / "half").touch()
    os._exit(9)
install(pathlib.Path(sys.argv[1]), fill, print, replace=False)
"""


def quiet(*_):
    pass


def test_a_killed_install_leaves_nothing_half_done(tmp_path):
    folder = tmp_path / "thing"
    assert subprocess.run([sys.executable, "-c", KILLED_MIDWAY, folder]).returncode == 9
    assert not folder.exists()
    install(folder, lambda new: (new / "whole").touch(), quiet, replace=False)
    assert [path.name for path in folder.iterdir()] == ["whole"]
    assert not list(tmp_path.glob("*.partial"))


def test_of_two_installs_at_once_one_does_the_work(tmp_path):
    waiting, fills = threading.Event(), []

    def fill(folder):
        fills.append(waiting.wait(60))

    def attempt(_):
        install(tmp_path / "thing", fill, lambda *_: waiting.set(), replace=False)

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(attempt, range(2)))
    assert fills == [True]


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A tiny package on a channel of our own."""
    with tarfile.open(tmp_path / "tiny-1-0.tar.bz2", "w:bz2") as archive:
        member = tarfile.TarInfo("bin/tool")
        member.size = 2
        archive.addfile(member, io.BytesIO(b"hi"))
    digest = hashlib.sha256((tmp_path / "tiny-1-0.tar.bz2").read_bytes()).hexdigest()
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        monkeypatch.setenv("RTE_CONDA_CHANNEL", f"http://127.0.0.1:{server.server_port}")
        yield conda.Package("tiny", "tiny-1-0.tar.bz2", digest, 2)
        server.shutdown()


def test_a_package_is_installed_only_with_the_right_checksum(tmp_path, package):
    def fetch(package):
        fill = partial(conda.unpack, package, report=quiet)
        install(tmp_path / "tiny", fill, quiet, replace=False)

    with pytest.raises(EngineError, match="checksum"):
        fetch(replace(package, sha256="0" * 64))
    with pytest.raises(EngineError, match="Cannot download tiny"):
        fetch(replace(package, file="gone-1-0.tar.bz2"))
    assert not (tmp_path / "tiny").exists()
    fetch(package)
    assert (tmp_path / "tiny/bin/tool").read_text() == "hi"
