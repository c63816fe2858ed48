"""Each method through each interface, on short and long pairs, beside the neural peer.

    python benchmarks/speed.py [peer] [stages] [methods] [interfaces] [news] [japanese]

All processes are held to one core. The peer needs the extra `train`.
"""

import gc
import json
import os
import sys
import time
from collections import Counter
from functools import partial
from itertools import islice

from common import DATA, LONG, SHORT, made_up, own_daemon, rte, sample, show, timed, written

import rtetui
from engine.core import Engine
from engine.formats import read_problems
from engine.methods.proof.decision import decide
from engine.results import Options, Problem
from rtetui.client import CHUNK, Client
from server import daemon, protocol

PEER = "cross-encoder/nli-deberta-v3-xsmall"
METHODS = ["proof", "auto", "proof-forest", "meaning-factory", "bos-markert", "commitments"]
METHODS += ["dependency-match"]
BATCH, FILE = 32, 2000


def fresh(engine: Engine, method: str, problems: list[Problem]) -> list[float]:
    """With no sentence remembered from one pair to the next."""
    engine.check(problems[0], Options(method))

    def check(problem: Problem) -> None:
        engine.forget_sentences()
        engine.check(problem, Options(method))

    engine.forget()
    gc.freeze()
    return timed(check, problems)


def batched(engine: Engine, method: str, problems: list[Problem]) -> float:
    """As a worker of `rte batch` goes about it, starting with empty caches."""

    def answer(chunk: list[Problem]) -> None:
        engine.forget_sentences()
        engine.expect([text for problem in chunk for text in problem.texts()], Options(method))
        for problem in chunk:
            result = engine.check(problem, Options(method))
            assert result.basis != "proof" or result.proof.certified

    engine.forget()
    return sum(timed(answer, (problems[at : at + CHUNK] for at in range(0, len(problems), CHUNK))))


def peer(engine: Engine) -> None:
    import torch
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    torch.set_num_threads(1)
    tokenizer = AutoTokenizer.from_pretrained(PEER)
    model = AutoModelForSequenceClassification.from_pretrained(PEER).eval()

    @torch.inference_mode()
    def read(problems: list[Problem]) -> None:
        texts = [" ".join(one.premises) for one in problems], [one.hypothesis for one in problems]
        model(**tokenizer(*texts, padding=True, return_tensors="pt"))

    def in_batches(problems: list[Problem]) -> float:
        ordered = sorted(problems, key=lambda one: len(one.premises[0] + one.hypothesis))
        return sum(timed(read, (ordered[at : at + BATCH] for at in range(0, len(ordered), BATCH))))

    for name, problems in (("short", sample(SHORT, 256)), ("long", sample(LONG, 64))):
        read(problems[:2])
        alone = show(f"peer, {name}, singly", timed(read, ([one] for one in problems)))
        together = in_batches(problems)
        print(f"peer, {name}, in batches: {1000 * len(problems) / together:.1f} pairs a second")
        for method in METHODS[:2]:
            single = alone / show(f"{method}, {name}", fresh(engine, method, problems))
            batch = together / batched(engine, method, problems)
            print(f"  {single:.2f}x the peer singly, {batch:.2f}x in batches")

    # A whole file from a cold start, where a sentence that comes again is not parsed again.
    problems = list(islice(read_problems(DATA / SHORT), FILE))
    together = in_batches(problems)
    print(f"peer, a file: {1000 * FILE / together:.1f} pairs a second")
    with own_daemon() as folder:
        pairs = written(folder / "pairs.jsonl", problems)
        for method in METHODS[:2]:
            out = folder / f"{method}.jsonl"
            [took] = timed(partial(rte, "batch", pairs, "--method", method, "-j", 1, "-o"), [out])
            rows = map(json.loads, out.read_bytes().splitlines())
            assert all(row["proof"]["certified"] for row in rows if row["basis"] == "proof")
            print(f"rte batch, {method}: {1000 * FILE / took:.1f} a second, {together / took:.2f}x")


def stages(engine: Engine) -> None:
    spent: Counter[str] = Counter()
    problems = sample(SHORT, 500)
    for problem in problems:
        engine.forget_sentences()
        marks = [time.perf_counter()]
        inquiry = engine.inquiry(problem, Options("proof"))
        for text in inquiry.texts:
            text.best()
        marks.append(time.perf_counter())
        decide(inquiry)
        marks.append(time.perf_counter())
        spent["parsing and meaning"] += marks[1] - marks[0]
        spent["search, with further parses"] += marks[2] - marks[1]
    whole = fresh(engine, "proof", problems)
    show("proof, short", whole)
    spent["Coq, open goals and the report"] = sum(whole) / 1000 - spent.total()
    for stage, seconds in spent.items():
        print(f"  {stage:48}mean {1000 * seconds / len(problems):8.2f} ms")


def methods(engine: Engine) -> None:
    for name, problems in (("short", sample(SHORT, 100)), ("long", sample(LONG, 40))):
        for method in METHODS[2:]:
            show(f"{method}, {name}", fresh(engine, method, problems))


def news(engine: Engine) -> None:
    problems = sample("rte/rte2_test.xml", 800)
    show("bos-markert, all of RTE-2 test", fresh(engine, "bos-markert", problems))


def japanese(engine: Engine) -> None:
    for method in METHODS[:2]:
        show(f"{method}, Japanese", fresh(engine, method, sample("jsick/jsick.tsv", 150)))


def _shell(method: str, problem: Problem) -> None:
    rte("check", "--method", method, "--", *problem.premises, problem.hypothesis)


def _python(method: str, problem: Problem) -> None:
    rtetui.check(problem.premises, problem.hypothesis, method=method)


def interfaces(_: Engine) -> None:
    with own_daemon(), Client() as client:
        first = next(made_up(1))
        cold = []
        for _round in range(3):
            rte("daemon", "stop")
            cold += timed(partial(_shell, "auto"), [first])
        show("shell, auto, cold start", cold)
        show(
            "JSON-RPC, an empty request",
            timed(lambda _: client.call(protocol.METHODS, protocol.Params()), range(500)),
        )
        opened = client.open(first)
        moves = [protocol.Move(opened.proof, 0, step % 8) for step in range(200)]
        show("JSON-RPC, a step", timed(partial(client.call, protocol.STEP), moves))
        for name, problems in (("short", sample(SHORT, 180)), ("long", sample(LONG, 60))):
            for turn, method in enumerate(METHODS[:2]):
                calls = {
                    "shell": partial(_shell, method),
                    "Python": partial(_python, method),
                    "JSON-RPC": partial(client.check, options=Options(method)),
                }
                for place, (interface, call) in enumerate(calls.items(), 3 * turn):
                    show(f"{interface}, {method}, {name}", timed(call, problems[place::6]))


def main() -> None:
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    parts = {part.__name__: part for part in (peer, stages, methods, interfaces, news, japanese)}
    gc.set_threshold(*daemon.GC_THRESHOLDS)  # The collector is set as in the daemon.
    engine = Engine()
    engine.warm()
    for name in sys.argv[1:] or parts:
        parts[name](engine)
    engine.close()


if __name__ == "__main__":
    main()
