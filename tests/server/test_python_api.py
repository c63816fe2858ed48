import doctest
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import rtetui

MANUAL = Path(__file__).parents[2] / "docs" / "python.md"


def test_the_manuals_examples_run():
    examples = doctest.DocTestParser().get_doctest(
        MANUAL.read_text().replace("```", ""), {}, "python.md", str(MANUAL), 0
    )
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, attempted > 5) == (0, True)
    assert doctest.testmod(rtetui) == (0, 2)


@pytest.mark.parametrize("first", ["", "import engine, server"])
def test_a_users_own_engine_and_server_are_no_obstacle(tmp_path, own_socket, first):
    for name in ("engine", "server"):
        (tmp_path / f"{name}.py").write_text("mine = True\n")
    script = f"""{first}
import pickle, rtetui
result = rtetui.check("A puppy is running.", "A dog is running.")
assert pickle.loads(pickle.dumps(result)) == result and "puppy" in result._repr_html_()
import engine, server
print(result.label, engine.mine, server.mine)
"""
    shown = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert shown == "entailment True True\n"


def test_one_bad_problem_spoils_no_other():
    good = ("A dog runs.", "An animal runs.")
    results = rtetui.check_many([good, ("", "x"), ("x" * 5_000_000, "y"), ("\ud800", "y"), good])
    assert [r.label or r.error.kind for r in results] == [
        "entailment",
        "input",
        "limit",
        "input",
        "entailment",
    ]
    assert pickle.loads(pickle.dumps(results)) == results


def test_paths_start_from_the_callers_folder_and_a_broken_file_warns(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = Path("mine.txt")
    path.write_text("all x.(wug(x) -> dog(x))")
    assert rtetui.check("A wug runs.", "A dog runs.", axiom_files=path).label == "entailment"
    path.write_text("all x.(")
    with pytest.warns(UserWarning, match="mine.txt:1:"):
        assert rtetui.check("A wug runs.", "A dog runs.", axiom_files=[path]).label == "entailment"


def test_misuse_raises():
    with pytest.raises(ValueError, match="metod"):
        rtetui.check("A dog runs.", "A dog runs.", metod="proof")
    with pytest.raises(ValueError, match="hypothesis"):
        rtetui.check("A dog runs.", None)
    with pytest.raises(TypeError, match="pair"):
        rtetui.check_many(["A dog runs.", "A cat runs."])


def test_a_notebook_shows_the_proof_and_keeps_text_as_text():
    result = rtetui.check("A puppy is running.", "A dog is running.")
    shown = result._repr_html_()
    assert "ENTAILMENT" in shown
    assert result.proof.axioms[0].display in shown
    assert shown.count("<tr>") > len(result.proof.steps)
    assert "<i>" not in rtetui.check("A <i> dog runs.", "A dog runs.")._repr_html_()
    assert "No answer" in rtetui.check("", "A dog runs.")._repr_html_()


def test_many_at_once_get_the_answers_that_each_gets_alone():
    things = ["box", "kite", "ukulele", "drum", "ladder", "puppy"]
    pairs = [
        (f"No girl holds a {a}. It rains.", f"A girl holds a {b}.") for a in things for b in things
    ]
    assert rtetui.check_many(pairs, daemon=False) == [rtetui.check(*pair) for pair in pairs]
