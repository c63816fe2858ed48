"""The shipped set-ups, in a real headless Neovim and in Node."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

EDITORS = Path(__file__).parents[2] / "editors"


@pytest.mark.skipif(not shutil.which("nvim"), reason="Neovim is not installed")
def test_neovim_shows_verdicts_mends_a_proof_and_steps(tmp_path, rte_program, monkeypatch):
    for kind in ("CONFIG", "DATA", "STATE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(Path(rte_program).parent), prepend=":")
    problem = tmp_path / "a.rte"
    problem.write_text(
        "P: Zoë 😀 sees a cavoodle.\nH: Zoë 😀 sees a dog.\nexpect: entailment\n", "utf-8"
    )
    session = Path(__file__).with_name("neovim_session.lua")
    command = ["nvim", "--headless", "-n", "-i", "NONE", "--cmd", f"set rtp+={EDITORS / 'neovim'}"]
    done = subprocess.run(
        [*command, problem, "-c", f"luafile {session}"],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=240,
    )
    seen = json.loads(done.stdout)
    assert seen.get("error") is None
    assert seen["underlined"] == ["dog", "entailment"]
    assert seen["verdict"].strip() == "✓ entailment (proved, checked by Coq)"
    assert "axiom: all x.(cavoodle(x) -> dog(x))\n" in problem.read_text("utf-8")
    assert seen["panel"][0].startswith("Step 1 of")
    assert any("cavoodle(" in line for line in seen["panel"])


@pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed")
def test_the_vs_code_panel_shows_the_servers_goals_as_text(stdio_peer):
    document = {"uri": "file:///a.rte", "languageId": "rte", "version": 1}
    text = "P: A puppy runs.\nH: A dog runs.\n"
    stdio_peer.ask("initialize", {"capabilities": {}})
    stdio_peer.send(
        method="textDocument/didOpen", params={"textDocument": document | {"text": text}}
    )
    response = stdio_peer.ask("proof/goals", {"textDocument": document, "position": {"line": 0}})
    while "id" not in response:
        response = stdio_peer.receive()
    answer = response["result"]
    answer["messages"].append({"text": "<script>"})
    script = "console.log(require('./panel').page(JSON.parse(process.argv[1])))"
    page = subprocess.check_output(
        ["node", "-e", script, json.dumps(answer)], cwd=EDITORS / "vscode", encoding="utf-8"
    )
    assert f"<hr>{answer['goals']['goals'][0]['ty']}" in page
    assert "<script>" not in page
