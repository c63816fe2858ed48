import csv
import gzip
import json
import subprocess
import time

import psutil
import pytest

ANIMALS = ["dog", "cat", "horse", "bird", "monkey", "lion"]
VERBS = ["runs", "sleeps", "eats", "jumps", "swims", "sings", "waits", "falls", "sits", "smiles"]
PROBLEMS = [
    {"id": f"{animal}-{verb}-{how}", "premises": [f"A {animal} {verb}."]}
    | {"hypothesis": f"{how} {animal} {verb}.", "label": label}
    for animal in ANIMALS
    for verb in VERBS
    for how, label in [("Some", "entailment"), ("No", "contradiction")]
]


def lines(problems):
    return "".join(json.dumps(problem) + "\n" for problem in problems)


def results(text):
    return [json.loads(line) for line in text.splitlines()]


def test_one_bad_problem_stops_nothing(rte):
    empty = {"id": "x", "premises": ["…"], "hypothesis": "A dog runs."}
    done = rte("batch", "-", input=lines([PROBLEMS[0], empty]) + "{oops\n" + lines(PROBLEMS[1:2]))
    found = results(done.stdout)
    assert done.returncode == 0 and "2 error" in done.stderr
    assert [result["label"] for result in found] == ["entailment", None, None, "contradiction"]
    assert "standard input:3: not JSON" in found[2]["error"]["message"]


def test_a_killed_run_resumes_to_the_same_results(rte, command, tmp_path):
    (tmp_path / "in.jsonl").write_text(lines(PROBLEMS * 3))
    out = tmp_path / "out.jsonl"
    with subprocess.Popen([command, "batch", "in.jsonl", "-o", out], cwd=tmp_path) as first:
        while first.poll() is None and not (out.exists() and out.stat().st_size > 10_000):
            time.sleep(0.005)
        workers = psutil.Process(first.pid).children(recursive=True)
        first.kill()
    with out.open("ab") as file:
        file.write(b'{"id": "cut sh')
    before = out.read_bytes()
    assert rte("batch", "in.jsonl", "-o", out, "--method", "proof").returncode == 2
    assert out.read_bytes() == before
    resumed = rte("batch", "in.jsonl", "-o", out, "--jobs", "2")
    assert resumed.returncode == 0 and "Resuming after" in resumed.stderr
    found = results(out.read_text())
    assert [result["id"] for result in found] == [problem["id"] for problem in PROBLEMS * 3]
    assert found == found[-len(PROBLEMS) :] * 3
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.jsonl", "out.jsonl"]
    _, left = psutil.wait_procs(workers, timeout=5)
    assert workers and all(process.status() == psutil.STATUS_ZOMBIE for process in left)


def test_nothing_is_overwritten_unasked(rte, tmp_path):
    source, out = tmp_path / "in.jsonl", tmp_path / "out.jsonl"
    source.write_text(lines(PROBLEMS[:1]))
    (tmp_path / "link.jsonl").symlink_to(source)
    out.write_text("precious\n")
    assert rte("batch", source, "-o", "link.jsonl", "--overwrite").returncode == 2
    assert "--overwrite" in rte("batch", source, "-o", out).stderr
    assert rte("batch", source, "-o", out, "--overwrite", "--method", "magic").returncode == 2
    assert (source.read_text(), out.read_text()) == (lines(PROBLEMS[:1]), "precious\n")
    assert rte("batch", source, "-o", out, "--overwrite").returncode == 0
    assert results(out.read_text())[0]["label"] == "entailment"


def test_csv_keeps_formulas_as_text(rte, tmp_path):
    (tmp_path / "in.gz").write_bytes(gzip.compress(lines([PROBLEMS[0] | {"id": "=1+1"}]).encode()))
    rte("batch", "in.gz", "-o", "out.csv")
    (row,) = csv.DictReader((tmp_path / "out.csv").read_text().splitlines())
    assert (row["id"], row["label"], row["certified"]) == ("'=1+1", "entailment", "true")


@pytest.mark.parametrize(("flags", "accuracy"), [((), 0.5), (("--two-way",), 1)])
def test_eval(rte, flags, accuracy):
    text = lines([PROBLEMS[0], PROBLEMS[1] | {"label": "neutral"}])
    done = rte("eval", "-", "--json", *flags, input=text)
    report = json.loads(done.stdout)
    assert (done.returncode, report["accuracy"]) == (0, accuracy)
    assert (report["proofs"], report["certified"], report["logical_forms"]) == (2, 1, 1)


def test_a_failed_expectation_is_status_1(rte, tmp_path):
    problem = "P: A dog runs.\nH: No dog runs.\nexpect: "
    (tmp_path / "suite.rte").write_text(f"{problem}contradiction\n\n{problem}entailment\n")
    done = rte("eval", "suite.rte")
    assert done.returncode == 1 and "50.0%" in done.stdout
    assert "problem 2: expected entailment, got contradiction" in done.stderr
