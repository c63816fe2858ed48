import json
import os
import subprocess
import sys

import pytest

from engine.resources.coq_programs import coq_command

PAIR = ("No dog is running.", "A puppy is running in the park.")


def test_a_contradiction_with_its_axiom(rte):
    done = rte("check", *PAIR)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("CONTRADICTION   proved, checked by Coq")
    assert "∀x.(puppy(x) → dog(x))    WordNet hypernym" in done.stdout


def test_neutral_names_what_is_unsupported(rte):
    done = rte("check", "A man plays a guitar.", "A man plays an old guitar.")
    assert done.returncode == 0
    assert done.stdout.startswith("NEUTRAL")
    assert "“old”" in done.stdout


def test_json_and_axioms_with_options_between_sentences(rte, tmp_path):
    (tmp_path / "mine.txt").write_text("all x.(blicket(x) -> dog(x))\n")
    done = rte("check", "A blicket barks.", "--axioms", "mine.txt", "A dog barks.", "--json")
    result = json.loads(done.stdout)
    assert (result["label"], result["basis"], result["error"]) == ("entailment", "proof", None)
    assert result["proof"]["certified"]
    assert "user" in [axiom["source"] for axiom in result["proof"]["axioms"]]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (("check", "A dog barks."), "Give a premise"),
        (("check", "A dog barks.", " "), "hypothesis"),
        (("check", "Собака лает.", "A dog barks."), "neither English nor Japanese"),
        (("check", "dogs " * 20_000, "A dog barks."), "limit"),
        (("check", "caf\udce9", "A dog barks."), "not UTF-8"),
        (("check", *PAIR, "--method", "magic"), "magic"),
        (("check", *PAIR, "--axioms", "gone.txt"), "no file gone.txt"),
        (("check", "", "", "--export", "html"), "no words"),
        (("parse", ""), "no words"),
        (("chek", *PAIR), "no command"),
        (("eval", "gone.csv"), "No such file"),
        ((), "needs a terminal"),
    ],
)
def test_bad_input_is_status_2_with_its_cause(rte, arguments, complaint):
    done = rte(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert complaint in done.stderr and "Traceback" not in done.stderr


def test_an_error_is_json_too(rte):
    done = rte("check", "--json", "A dog barks.", "")
    result = json.loads(done.stdout)
    assert (done.returncode, result["label"], result["error"]["kind"]) == (2, None, "input")


def test_the_coq_export_compiles(rte, tmp_path):
    (tmp_path / "pair.v").write_text(rte("check", "--export", "coq", *PAIR).stdout)
    assert "Qed." in (tmp_path / "pair.v").read_text()
    subprocess.run([*coq_command("coqc"), "pair.v"], cwd=tmp_path, check=True)


def test_parse(rte):
    lines = rte("parse", "A dog barks").stdout.splitlines()
    assert lines[0].split() == ["A", "dog", "barks"]
    assert lines[-3].strip() == "S[dcl]" and "bark(" in lines[-1]
    assert rte("parse", "A dog barks", "--format", "formula").stdout.startswith("exists ")
    readings = json.loads(rte("parse", "A dog barks", "--json").stdout)["readings"]
    assert readings[0]["formula"] == lines[-1]


def test_a_warm_check_imports_nothing_heavy(rte):
    rte("check", *PAIR)
    script = "import sys; from rtetui.cli import main; main(); print(*sys.modules)"
    words = subprocess.check_output([sys.executable, "-c", script, "check", *PAIR], text=True)
    heavy = {"rich", "numpy", "asyncio", "platformdirs", "engine.core", "engine.formats"}
    assert words.startswith("CONTRADICTION") and not heavy & set(words.split())


def test_doctor_passes_here(rte):
    done = rte("doctor")
    assert done.returncode == 0 and "rejects a wrong one" in done.stdout


def test_where_nothing_can_be_fetched_answers_still_come(rte, tmp_path):
    bare = os.environ | {
        "PATH": str(tmp_path),
        "RTE_CACHE_DIR": str(tmp_path / "cache"),
        "RTE_CONDA_CHANNEL": (tmp_path / "empty").as_uri(),
    }
    first = rte("check", "--no-daemon", *PAIR, env=bare)
    assert first.returncode == 0 and "Going on without" in first.stderr
    assert first.stdout.startswith("CONTRADICTION   proved, but not checked")
    assert "rte setup" in first.stdout
    doctor = rte("doctor", env=bare)
    assert doctor.returncode == 1 and "FAIL  Coq" in doctor.stdout and "rte setup" in doctor.stdout
