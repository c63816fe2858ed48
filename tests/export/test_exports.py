import os
import shutil
import subprocess
from html import escape

import pytest
from msgspec.structs import replace

from engine.errors import EngineError
from engine.export import export
from engine.results import Problem

AWKWARD = r"[x] <script>document.title='run'</script> \input{secret} 100% $a_b^c ~ & # --"
ALPHABET = " ".join(map(chr, [*range(1, 0x250), *range(0x2010, 0x2040), 0x20AC, 0x72AC, 0x1F415]))


@pytest.fixture(scope="module")
def explanation(engine):
    return engine.explain(Problem(("No dog is running.",), "A puppy is running in the park."))


@pytest.fixture(scope="module")
def awkward(explanation):
    premise, hypothesis = explanation.result.sentences
    sentences = (replace(premise, text=AWKWARD), replace(hypothesis, text=ALPHABET))
    return replace(explanation, result=replace(explanation.result, sentences=sentences))


@pytest.mark.parametrize("format", ["html", "latex"])
def test_a_document_has_derivation_formulas_axioms_and_proof(explanation, format):
    text = export(explanation, format)
    for part in ("Derivation of H", "NP/N", "puppy(x)", "WordNet", "Proof of contradiction"):
        assert part in text


def test_a_failed_attempt_is_not_called_a_proof(explanation):
    failed = next(n for n, attempt in enumerate(explanation.attempts) if not attempt.proof.proved)
    assert "Unfinished proof" in export(explanation, "html", failed)
    with pytest.raises(EngineError, match="no such attempt"):
        export(explanation, "html", 99)


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
def test_latex_compiles_whatever_the_text(awkward, tmp_path):
    (tmp_path / "pair.tex").write_text(export(awkward, "latex"), encoding="utf-8")
    command = ["pdflatex", "-draftmode", "-interaction=nonstopmode", "-halt-on-error", "pair.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout[-1000:]


@pytest.mark.skipif(not shutil.which("chromium"), reason="chromium is not installed")
def test_a_browser_shows_text_as_text(awkward, tmp_path):
    page = tmp_path / "pair.html"
    page.write_text(export(awkward, "html"), encoding="utf-8")
    flags = (
        "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
        "--disable-component-update --disable-sync --dump-dom"
    )
    command = ["chromium", *flags.split(), f"--user-data-dir={tmp_path / 'profile'}", page.as_uri()]
    if os.geteuid() == 0:
        command.append("--no-sandbox")
    shown = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120).stdout
    assert "<title>Contradiction</title>" in shown
    assert escape(AWKWARD, quote=False) in shown
