"""Each verdict as an inlay hint, a code lens and a symbol."""

from lsprotocol import types

from engine.formats import rte
from engine.results import Problem
from engine.wording import basis_text
from server.lsp.editor import Editor
from server.lsp.goals import SHOW, command
from server.lsp.sheet import Sheet


def register(editor: Editor) -> None:
    def verdict(problem: Problem | None, *, long: bool = False) -> str:
        answer = editor.checker.answers.get(problem) if problem else None
        if answer is None:
            return "checking…" if problem else "not checked"
        result = answer.result
        if result.error:
            return f"no answer ({result.error.kind})"
        assert problem
        mark = "" if problem.label is None else "✓ " if problem.label == result.label else "✗ "
        return f"{mark}{result.label} ({basis_text(result) if long else result.basis})"

    @editor.feature(types.TEXT_DOCUMENT_INLAY_HINT)
    async def inlay_hints(params: types.InlayHintParams) -> list[types.InlayHint]:
        sheet = await editor.settled_sheet(
            params.text_document.uri, params.range, refreshed=editor.refreshes("inlay_hint")
        )
        if sheet is None:
            return []
        return [
            types.InlayHint(
                sheet.range_in(block.sentences[-1]).end, verdict(problem), padding_left=True
            )
            for block, problem in sheet.blocks(params.range)
            if problem in editor.checker.answers
        ]

    @editor.feature(types.TEXT_DOCUMENT_CODE_LENS)
    async def code_lenses(params: types.CodeLensParams) -> list[types.CodeLens]:
        sheet = await editor.settled_sheet(
            params.text_document.uri, refreshed=editor.refreshes("code_lens")
        )
        if sheet is None:
            return []
        return [
            types.CodeLens(
                sheet.range(block.entries[0].line),
                command(verdict(problem, long=True), SHOW, sheet.uri, block.entries[0].line),
            )
            for block, problem in sheet.blocks()
        ]

    @editor.feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
    def symbols(params: types.DocumentSymbolParams) -> list[types.DocumentSymbol]:
        sheet = editor.sheets.get(params.text_document.uri)
        if sheet is None:
            return []
        return [_entry_symbol(sheet, entry) for entry in sheet.document.axioms] + [
            _block_symbol(sheet, block, verdict(problem)) for block, problem in sheet.blocks()
        ]


def _entry_symbol(sheet: Sheet, entry: rte.Entry) -> types.DocumentSymbol:
    kind = types.SymbolKind.Constant if entry.key == "axiom" else types.SymbolKind.String
    name = f"{entry.key}: {entry.text}"
    return types.DocumentSymbol(name, kind, sheet.range(entry.line), sheet.range_in(entry))


def _block_symbol(sheet: Sheet, block: rte.Block, detail: str) -> types.DocumentSymbol:
    head = (block.sentences or block.entries)[-1]
    first, last = block.entries[0].line, block.entries[-1].line
    return types.DocumentSymbol(
        name=head.text or f"{head.key}:",
        kind=types.SymbolKind.Function,
        range=types.Range(sheet.range(first).start, sheet.range(last).end),
        selection_range=sheet.range_in(head),
        detail=detail,
        children=[_entry_symbol(sheet, entry) for entry in block.entries],
    )
