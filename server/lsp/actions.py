"""Code actions: write a suggested axiom into the file, or step through the proof."""

from collections.abc import Iterator

from lsprotocol import types

from engine.formats import rte
from server.lsp.checker import Answer
from server.lsp.editor import Editor
from server.lsp.goals import BACK, FORWARD, command
from server.lsp.sheet import Sheet

QUICK_FIX = types.CodeActionKind.QuickFix


def register(editor: Editor) -> None:
    @editor.feature(types.TEXT_DOCUMENT_CODE_ACTION)
    async def code_actions(params: types.CodeActionParams) -> list[types.CodeAction]:
        here = types.Range(params.range.start, params.range.start)
        sheet = await editor.settled_sheet(params.text_document.uri, here)
        actions: list[types.CodeAction] = []
        for block, problem in sheet.blocks(here) if sheet else ():
            answer = editor.checker.answers.get(problem) if problem else None
            if not (sheet and answer and answer.proof):
                continue
            actions += _axioms(sheet, block, answer)
            if not params.context.only:
                for title, name in (("Step forward", FORWARD), ("Step back", BACK)):
                    run = command(f"{title} in the proof", name, sheet.uri, here.start.line)
                    actions.append(types.CodeAction(run.title, command=run))
        return actions


def _axioms(sheet: Sheet, block: rte.Block, answer: Answer) -> Iterator[types.CodeAction]:
    assert answer.proof
    guesses = tuple(axiom for axiom in answer.proof.axioms if not axiom.trusted)
    for formula in dict.fromkeys(axiom.formula for axiom in answer.proof.suggestions + guesses):
        line, text = rte.axiom_insertion(sheet.document, block, formula)
        end = sheet.range(line).end
        edit = types.WorkspaceEdit({sheet.uri: [types.TextEdit(types.Range(end, end), text)]})
        yield types.CodeAction(f"Add axiom: {formula}", QUICK_FIX, edit=edit)
