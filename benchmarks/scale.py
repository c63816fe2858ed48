"""Long runs: many clients, a killed batch, a second worker, a large corpus, many triples.

    python benchmarks/scale.py [soak] [resume] [workers] [verify] [triples]

A lost or wrong answer ends the run with an error.
"""

import filecmp
import os
import random
import resource
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from unittest.mock import patch

import psutil
from common import DATA, LONG, RTE, SHORT, made_up, own_daemon, rte, sample, show, timed, written

from engine.results import Options, Problem
from rtetui.client import Client
from server import protocol

PROOF = Options("proof")
REQUESTS, CLIENTS, PAIRS, SENTENCES, TRIPLES = 50_000, 16, 100_000, 100_000, 1_000_000


def _ask(problems: list[Problem]) -> int:
    """The number of wrong answers. One request in 50 opens a proof, and one in 10 is for `auto`."""
    wrong = 0
    with Client() as client:
        for turn, problem in enumerate(problems):
            if turn % 50 == 0:
                opened = client.open(problem, PROOF)
                client.call(protocol.CLOSE, protocol.ProofParams(opened.proof))
                result = opened.explanation.result
            else:
                provable = problem.label != "neutral"
                result = client.check(problem, Options() if provable and turn % 10 == 1 else PROOF)
            certified = bool(result.proof and result.proof.certified)
            wrong += result.label != problem.label or certified != (problem.label != "neutral")
    return wrong


def soak(_: Path) -> None:
    with Client() as client:
        daemon = psutil.Process(client.call(protocol.STATUS, protocol.Params()).pid)
    problems, kills = list(made_up(REQUESTS)), 0
    with ThreadPoolExecutor(CLIENTS) as pool:
        futures = [pool.submit(_ask, problems[n::CLIENTS]) for n in range(CLIENTS)]
        while wait(futures, 20).not_done:
            children = daemon.children(recursive=True)
            print(f"{sum(p.memory_info().rss for p in [daemon, *children]) >> 20} MB", flush=True)
            for child in children:
                child.kill()
            kills += 1
    wrong = sum(future.result() for future in futures)
    print(f"{REQUESTS:,} requests, Coq killed {kills} times, {wrong} wrong or uncertified")
    assert not wrong


def resume(folder: Path) -> None:
    pairs = written(folder / "pairs.jsonl", made_up(PAIRS))
    whole, broken = folder / "whole.csv", folder / "broken.csv"
    command = ["batch", str(pairs), "--method", "proof", "-o"]
    [took] = timed(lambda path: rte(*command, path), [whole])
    process = subprocess.Popen([RTE, *command, str(broken)], start_new_session=True)
    time.sleep(took / 3000)
    os.killpg(process.pid, signal.SIGKILL)
    process.wait()
    done = broken.read_bytes().count(b"\n")
    rte(*command, broken)
    same = filecmp.cmp(whole, broken, shallow=False)
    print(f"{PAIRS:,} pairs in {took / 1000:.0f} s; killed at row {done:,}; same results: {same}")
    assert same


def workers(folder: Path) -> None:
    pairs = written(folder / "sick.jsonl", sample(SHORT, 2400))
    one, two = timed(lambda jobs: rte("batch", pairs, "--method", "proof", "-j", jobs), [1, 2])
    print(f"one worker {one / 1000:.1f} s, two {two / 1000:.1f} s: {one / two:.2f}x")


def verify(folder: Path) -> None:
    news, corpus = sample(LONG, 800), folder / "corpus"
    corpus.mkdir()
    (corpus / "news.txt").write_text("\n\n".join(one.premises[0] for one in news), "utf-8")
    words, chance = " ".join(one.premises[0] for one in news).split(), random.Random(0)
    words = [word.lower() for word in words if word.isalpha()]
    for number in range(SENTENCES // 1000):
        lines = (" ".join(chance.sample(words, 18)).capitalize() + "." for _ in range(1000))
        (corpus / f"{number}.txt").write_text("\n\n".join(lines), "utf-8")
    claims = [one.hypothesis for one in news[::20]]
    times = timed(lambda claim: rte("verify", "--corpus", corpus, "--", claim), claims)
    show(f"verify, indexing {SENTENCES:,} sentences", times[:1])
    show("verify, from the shell", times[1:])


@patch.dict(os.environ)
def triples(folder: Path) -> None:
    chance, path = random.Random(0), folder / "facts.tsv"
    with path.open("w", encoding="utf-8") as file:
        for number in range(TRIPLES):
            print(f"<a{number // 4}>\t<r{number % 37}>\t<a{chance.randrange(TRIPLES)}>", file=file)
    for name, facts in (("a million", path), ("YAGO's sample", DATA / "yago/yago2_sample.tsv")):
        os.environ["RTE_CACHE_DIR"] = str(folder / name)
        show(f"import {name}", timed(lambda one: rte("kb", "import", one), [facts]))
        print(f"  at most {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss >> 10} MB")
    show("mine rules from YAGO's sample", timed(lambda action: rte("kb", action), ["mine"]))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (triples, verify, workers, soak, resume)}
    for name in sys.argv[1:] or parts:
        with own_daemon() as scratch:
            parts[name](scratch)
