"""`rte lsp`, through a real language client."""

import os
import signal
import sys
from pathlib import Path

import pytest
import pytest_lsp
from lsprotocol import types as t
from pygls.exceptions import JsonRpcException
from pygls.uris import to_fs_path

from server import protocol
from server.lsp.tokens import KINDS

pytestmark = pytest.mark.asyncio(loop_scope="module")

RTE = str(Path(sys.executable).with_name("rte"))
PUPPY = "P: A puppy is running.\nH: A dog is running.\nexpect: entailment\n"
CAVOODLE = PUPPY.replace("puppy", "cavoodle")
AXIOM = "all x.(cavoodle(x) -> dog(x))"
EVERYTHING = t.Range(t.Position(0, 0), t.Position(9999, 0))


@pytest.fixture(scope="module")
def axiom_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("project") / "axioms.txt"
    path.write_text("")
    return path


@pytest_lsp.fixture(
    config=pytest_lsp.ClientServerConfig([RTE, "lsp", "--stdio"]),
    scope="module",
    loop_scope="module",
)
async def editor(lsp_client: pytest_lsp.LanguageClient, axiom_file):
    await lsp_client.initialize_session(
        t.InitializeParams(
            t.ClientCapabilities(),
            root_uri=axiom_file.parent.as_uri(),
            initialization_options={"axiom_files": [axiom_file.name], "method": "proof"},
        )
    )
    yield
    await lsp_client.shutdown_session()


class File:
    def __init__(self, editor, uri):
        self.editor, self.uri, self.version = editor, uri, 0
        self.id = t.TextDocumentIdentifier(uri)

    def type(self, text):
        self.version += 1
        self.lines = text.split("\n")
        if self.version == 1:
            item = t.TextDocumentItem(self.uri, "rte", 1, text)
            self.editor.text_document_did_open(t.DidOpenTextDocumentParams(item))
        else:
            versioned = t.VersionedTextDocumentIdentifier(self.version, self.uri)
            whole = t.TextDocumentContentChangeWholeDocument(text)
            self.editor.text_document_did_change(t.DidChangeTextDocumentParams(versioned, [whole]))

    async def lenses(self):
        lenses = await self.editor.text_document_code_lens_async(t.CodeLensParams(self.id))
        return [lens.command.title for lens in lenses]

    async def diagnostics(self, text):
        """Pairs of a code and the underlined text, once every problem has its answer."""
        self.type(text)
        await self.lenses()
        return [(d.code, self.cut(d.range)) for d in self.editor.diagnostics[self.uri]]

    def cut(self, where):
        units = self.lines[where.start.line].encode("utf-16-le")
        return units[2 * where.start.character : 2 * where.end.character].decode("utf-16-le")

    def at(self, line, word):
        before = self.lines[line][: self.lines[line].index(word)]
        return t.Position(line, len(before.encode("utf-16-le")) // 2)

    async def step(self, name, **more):
        where = {"textDocument": {"uri": self.uri}, "position": {"line": 1, "character": 0}}
        params = t.ExecuteCommandParams(name, [where | more])
        return await self.editor.workspace_execute_command_async(params)


@pytest.fixture
def file(editor, tmp_path):
    file = File(editor, (tmp_path / "a.rte").as_uri())
    yield file
    editor.text_document_did_close(t.DidCloseTextDocumentParams(file.id))


async def test_diagnostics_underline_the_cause(file):
    assert await file.diagnostics(PUPPY) == []
    assert await file.diagnostics(CAVOODLE) == [("expect", "entailment"), ("unproved", "dog")]
    assert await file.diagnostics(PUPPY + "oops\n") == [("syntax", "oops")]
    assert await file.diagnostics(PUPPY + "axiom: all x.(dog(x) ->-> pet(x))") == [("axiom", "->")]
    assert await file.diagnostics("P: ?!\nH: A dog runs.") == [("input", "?!")]
    endless = "The dog " + "and the cat " * 60 + "run."
    assert await file.diagnostics(f"P: {endless}\nH: A dog runs.") == [("parse", endless)]


async def test_ranges_are_right_after_accents_cjk_and_emoji(file):
    start = "# \u2028 \f\nP: Zoë 😀 from 東京 is singing.\nH: Zoë 😀 from 東京 is singing"
    found = await file.diagnostics(f"{start} in the kitchen.\r\nexpect: entailment\r\n")
    assert ("unproved", "kitchen") in found
    hover = await file.editor.text_document_hover_async(t.HoverParams(file.id, file.at(2, "en.")))
    assert file.cut(hover.range) == "kitchen"


async def test_verdicts_show_as_hints_lenses_and_symbols(file):
    file.type(f"axiom: dog(rex)\n\n{PUPPY}\n{CAVOODLE}\nP: Unfinished\n")
    assert await file.lenses() == [
        "✓ entailment (proved, checked by Coq)",
        "✗ neutral (no proof either way)",
        "not checked",
    ]
    hints = await file.editor.text_document_inlay_hint_async(t.InlayHintParams(file.id, EVERYTHING))
    assert [(hint.position, hint.label) for hint in hints] == [
        (t.Position(3, 20), "✓ entailment (proof)"),
        (t.Position(7, 20), "✗ neutral (unproved)"),
    ]
    params = t.DocumentSymbolParams(file.id)
    symbols = await file.editor.text_document_document_symbol_async(params)
    assert [s.name for s in symbols] == [
        "axiom: dog(rex)",
        *["A dog is running."] * 2,
        "Unfinished",
    ]


async def test_hover_and_definition_lead_to_the_template(file):
    file.type("P: Every dog barks.\nH: A dog barks.")
    hover = await file.editor.text_document_hover_async(t.HoverParams(file.id, file.at(0, "very")))
    assert "Every : NP/N\nλ" in hover.contents.value
    place = await file.editor.text_document_definition_async(
        t.DefinitionParams(file.id, file.at(0, "Every"))
    )
    path, line = Path(to_fs_path(place.uri)), place.range.start.line
    assert f"template {path.name}:{line + 1}" in hover.contents.value
    assert "every" in "".join(path.read_text().splitlines()[line : line + 4])
    on_key = await file.editor.text_document_hover_async(t.HoverParams(file.id, file.at(1, "H")))
    assert "Step 0" in on_key.contents.value


async def test_a_code_action_writes_the_axiom_that_mends_the_proof(file):
    file.type(CAVOODLE)
    here = t.Range(file.at(1, "dog"), file.at(1, "dog"))
    params = t.CodeActionParams(file.id, here, t.CodeActionContext([]))
    action, *_ = await file.editor.text_document_code_action_async(params)
    assert action.title == f"Add axiom: {AXIOM}"
    (edit,) = action.edit.changes[file.uri]
    at = edit.range.start
    assert (edit.range.end, at.character) == (at, len(file.lines[at.line]))
    file.lines[at.line] += edit.new_text
    assert await file.diagnostics("\n".join(file.lines)) == []


async def test_completion(file):
    async def offers(last_line):
        file.type(f"P: A puppy barks.\nH: A dog barks.\n{last_line}")
        params = t.CompletionParams(file.id, t.Position(2, len(last_line)))
        return [item.label for item in await file.editor.text_document_completion_async(params)]

    assert await offers("") == ["P:", "H:", "axiom:", "expect:"]
    await file.lenses()
    assert await offers("expect: en") == ["entailment", "contradiction", "neutral"]
    assert {"puppy", "dog", "bark"} <= set(await offers("axiom: all x.(pu"))
    assert await offers("P: A d") == []


async def test_semantic_tokens(file):
    file.type("# 😀\naxiom: all x.é(x) # 😀\n\n P: 😀 #1\nexpect: neutral")
    params = t.SemanticTokensParams(file.id)
    data = (await file.editor.text_document_semantic_tokens_full_async(params)).data
    found, line, column = [], 0, 0
    for down, right, length, kind, _ in zip(*[iter(data)] * 5, strict=True):
        line, column = line + down, right if down else column + right
        where = t.Range(t.Position(line, column), t.Position(line, column + length))
        found.append(f"{KINDS[kind]} {file.cut(where)}")
    assert found == [
        *("comment # 😀", "keyword axiom:", "keyword all", "variable x", "function é"),
        *("variable x", "comment # 😀", "keyword P:", "string 😀 #1", "keyword expect:"),
        "enumMember neutral",
    ]


async def test_goals_have_coq_lsps_shape_and_follow_the_steps(file):
    file.type(PUPPY)
    where = {"textDocument": {"uri": file.uri}, "position": {"line": 1, "character": 4}}
    answer = await file.editor.protocol.send_request_async("proof/goals", where)
    assert (answer.textDocument.version, answer.position.character) == (1, 4)
    (goal,) = answer.goals.goals
    assert "dog(" in goal.ty
    assert {hyp.names[0]: "puppy(" in hyp.ty for hyp in goal.hyps} == {"axiom1": True, "P": True}
    moves = ["rte.stepBack", "rte.stepForward", "rte.stepForward", "rte.stepBack", "rte.showGoals"]
    assert [(await file.step(name))["step"] for name in moves] == [0, 1, 2, 1, 1]
    end = await file.step("rte.stepTo", step=-1)
    assert (end["goals"]["goals"], end["messages"][-1]["text"]) == ([], "Proved, checked by Coq.")
    file.type(CAVOODLE)
    edited = await file.step("rte.showGoals")
    assert (edited["step"], "cavoodle" in edited["text"]) == (0, True)
    assert "H can fail: " in edited["text"]
    file.type("P: Unfinished\n")
    assert "goals" not in await file.step("rte.showGoals")
    with pytest.raises(JsonRpcException, match="textDocument"):
        await file.editor.protocol.send_request_async("proof/goals", {})


async def test_an_edit_checks_only_the_problem_that_it_touches(file, client):
    def requests():
        return client.call(protocol.STATUS, protocol.Params()).requests

    text = "\n".join(PUPPY.replace("running", verb) for verb in ("eating", "singing", "sleeping"))
    await file.diagnostics(text)
    before = requests()
    assert await file.diagnostics("# Moved down\n\n" + text.replace("singing", "jumping")) == []
    assert requests() - before == 2  # That check, and the second call of `requests`.


async def test_an_old_answer_is_withdrawn_while_a_slow_one_runs(file, slow_problem):
    assert await file.diagnostics(CAVOODLE) != []
    premises = "".join(f"P: {premise}\n" for premise in slow_problem.premises)
    file.type(f"{premises}H: {slow_problem.hypothesis}\nexpect: entailment\n")
    await file.editor.wait_for_notification(t.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    assert not file.editor.diagnostics[file.uri]
    params = t.DocumentSymbolParams(file.id)
    (symbol,) = await file.editor.text_document_document_symbol_async(params)
    assert symbol.detail == "checking…"


async def test_an_edited_axiom_file_is_noticed(file, axiom_file):
    assert await file.diagnostics(PUPPY.replace("puppy", "wug")) != []
    axiom_file.write_text("all x.(wug(x) -> dog(x))\n")
    while file.editor.diagnostics[file.uri]:
        await file.editor.wait_for_notification(t.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    assert (await file.lenses())[0].startswith("✓ entailment")


async def test_a_session_outlives_its_daemon(file, client):
    file.type(PUPPY)
    await file.step("rte.stepForward")
    os.kill(client.call(protocol.STATUS, protocol.Params()).pid, signal.SIGKILL)
    assert (await file.step("rte.stepForward"))["step"] == 2
