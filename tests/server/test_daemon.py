"""The daemon's life: starting, dying, being replaced and stopping."""

import asyncio
import os
import shutil
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from engine.results import Problem
from rtetui import link
from rtetui.async_client import AsyncClient
from rtetui.client import Client
from rtetui.commands import daemon as daemon_command
from server import address, log, scheduler
from server import protocol as p

PUPPY = Problem(("A puppy is running.",), "A dog is running.")


def daemon_of(client):
    return psutil.Process(client.call(p.STATUS, p.Params()).pid)


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_ten_racing_clients_start_one_private_daemon_that_logs_no_user_text(own_socket):
    def race(_):
        with Client() as client:
            return client.check(PUPPY).label, daemon_of(client)

    with ThreadPoolExecutor(10) as pool:
        ((label, daemon),) = set(pool.map(race, range(10)))
    assert label == "entailment"
    assert own_socket.stat().st_mode & 0o777 == 0o600
    assert daemon.net_connections("inet") == []
    with Client() as client:
        assert client.check(PUPPY, p.Settings(axioms=("puppy(",))).error
    written = Path(address.log_path(str(own_socket))).read_text()
    assert written.count("started") == 1
    assert "puppy" not in written


def test_a_crash_is_logged_without_its_message(monkeypatch, tmp_path):
    with (tmp_path / "log").open("w") as file:
        monkeypatch.setattr(log, "_file", file)
        with pytest.raises(KeyError) as caught:
            {}[PUPPY.hypothesis]
        log.crash("rte/check", caught.value)
    written = (tmp_path / "log").read_text()
    assert "KeyError in rte/check" in written
    assert PUPPY.hypothesis not in written


def test_the_default_socket_is_in_a_private_folder(monkeypatch, tmp_path):
    monkeypatch.delenv("RTE_SOCKET")
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    folder = Path(address.socket_path()).parent
    assert (folder.parent, folder.stat().st_mode & 0o777) == (tmp_path, 0o700)
    folder.chmod(0o777)
    with pytest.raises(link.DaemonError, match="not private"):
        Client().check(PUPPY)


def test_a_file_in_the_sockets_place_is_left_alone(own_socket):
    own_socket.write_text("mine")
    with pytest.raises(link.DaemonError, match="not a socket"):
        Client().check(PUPPY)
    assert own_socket.read_text() == "mine"


def test_the_next_request_works_after_coq_or_the_daemon_is_killed(own_socket, client):
    first = client.check(PUPPY)
    assert first.proof.certified
    name = client.open(Problem(("A wug runs.",), "A dog runs.")).proof
    client.call(p.ADD_AXIOM, p.AxiomParams(name, "all x.(wug(x) -> dog(x))"))
    last = p.Tactics(name, 0, client.call(p.GOALS, p.Place(name)).last)
    assert client.call(p.COQ, last).certified
    daemon = daemon_of(client)
    assert daemon.children()
    for victims in (daemon.children(), [daemon]):
        for victim in victims:
            victim.kill()
        assert client.check(PUPPY) == first
        assert client.call(p.COQ, last).certified
    assert daemon_of(client) != daemon


async def test_the_async_client_cancels_and_reconnects(own_socket, slow_problem):
    states = []
    async with AsyncClient(on_connection=states.append) as client:
        searching = asyncio.Event()
        question = p.Question.of(slow_problem, p.Settings(stream=True))
        slow = asyncio.create_task(client.call(p.CHECK, question, lambda _: searching.set()))
        await searching.wait()
        opened = await client.call(p.OPEN, p.Question.of(PUPPY, p.Settings()))
        assert not slow.done()
        slow.cancel()
        os.kill((await client.call(p.STATUS, p.Params())).pid, signal.SIGKILL)
        asked = [client.call(p.GOALS, p.Place(opened.proof, step=step)) for step in range(3)]
        assert [goals.step for goals in await asyncio.gather(*asked)] == [0, 1, 2]
    assert states == [True, False, True]


def test_it_stops_when_idle_and_takes_coq_along(own_socket, monkeypatch, client, eventually):
    monkeypatch.setenv("RTE_IDLE_SECONDS", "2")
    client.check(PUPPY)
    daemon = daemon_of(client)
    family = [daemon, *daemon.children()]
    eventually(lambda: all(map(gone, family)))
    assert not own_socket.exists()


def test_it_is_replaced_when_the_installed_code_changes(own_socket, tmp_path):
    for name in ("engine", "server", "rtetui", "coq", "templates"):
        shutil.copytree(Path(address.INSTALLATION, name), tmp_path / name)
    script = (
        "from rtetui.client import Client; from server import protocol as p;"
        "print(Client().call(p.STATUS, p.Params()).pid)"
    )

    def pid():
        return int(subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path))

    first = pid()
    assert pid() == first
    with (tmp_path / "engine" / "core.py").open("a") as source:
        source.write("# A new release\n")
    assert pid() != first


def test_start_status_and_stop(own_socket, rte_program, eventually):
    def rte(action):
        done = subprocess.run([rte_program, "daemon", action], capture_output=True, text=True)
        return done.returncode, done.stdout

    assert rte("status") == (1, "not running\n")
    assert rte("stop") == (0, "not running\n")
    assert rte("start")[0] == 0
    with Client(start=False) as client:
        daemon = daemon_of(client)
    status, shown = rte("status")
    assert (status, str(daemon.pid) in shown, str(own_socket) in shown) == (0, True, True)
    assert rte("stop") == (0, "stopped\n")
    assert not own_socket.exists()
    eventually(lambda: gone(daemon))


def test_stop_ends_a_daemon_that_hangs(own_socket, client, monkeypatch, eventually):
    daemon = daemon_of(client)
    daemon.suspend()
    monkeypatch.setattr(link, "HOUSEKEEPING_SECONDS", 0.2)
    assert daemon_command.stop() == 0
    eventually(lambda: gone(daemon))


def test_without_a_daemon_nothing_is_left(own_socket, eventually):
    with Client(daemon=False) as client:
        assert client.check(PUPPY).label == "entailment"
        private = daemon_of(client)
    eventually(lambda: gone(private))
    assert list(own_socket.parent.iterdir()) == []


def test_background_work_waits_for_a_fresh_request(monkeypatch):
    monkeypatch.setattr(scheduler, "FRESH_SECONDS", 60)
    monkeypatch.setattr(scheduler, "WAIT_SECONDS", 60)
    turns, began = scheduler.Scheduler(), threading.Event()

    def batch():
        with turns.turn(background=True):
            began.set()

    with turns.turn(background=False):
        threading.Thread(target=batch).start()
        assert not began.wait(0.2)
    assert began.wait(30)
