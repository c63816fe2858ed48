"""Completion of keys, labels, and in an axiom the predicates of the problem's formulas."""

import re

from lsprotocol import types

from engine.formats import rte
from server.lsp.editor import Editor
from server.lsp.sheet import Sheet

Kind = types.CompletionItemKind
_PREDICATE = re.compile(r"(\w+)\(")
_WORD_SO_FAR = re.compile(r"\w*$")
_LONGEST_WORD = 100


def register(editor: Editor) -> None:
    def predicates(sheet: Sheet, entry: rte.Entry) -> set[str]:
        found = sheet.block_at(entry.line)
        blocks = [found] if found else sheet.blocks()
        names = {name for e in sheet.document.axioms for name in _PREDICATE.findall(e.text)}
        for block, _ in blocks:
            for sentence in block.sentences:
                formula = editor.checker.formulas.get(sentence.text)
                names.update(_PREDICATE.findall(formula or ""))
        return names

    @editor.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions([":"]))
    def complete(params: types.CompletionParams) -> list[types.CompletionItem]:
        sheet = editor.sheets.get(params.text_document.uri)
        if sheet is None:
            return []
        line, column = params.position.line, sheet.column(params.position)
        before = sheet.line(line)[:column]
        word = _WORD_SO_FAR.search(before, max(column - _LONGEST_WORD, 0))
        start = word.start() if word else column
        entry = next((e for e in sheet.document.entries() if e.line == line), None)
        offers: list[tuple[str, types.CompletionItemKind]] = []
        if entry is None and not before[:start].strip():
            offers = [(f"{key}: ", Kind.Keyword) for key in rte.KEYS]
        elif entry and ":" in before and entry.key == "expect":
            offers = [(label, Kind.EnumMember) for label in rte.LABELS]
        elif entry and ":" in before and entry.key == "axiom":
            offers = [(name, Kind.Function) for name in sorted(predicates(sheet, entry))]
            offers += [("all", Kind.Keyword), ("exists", Kind.Keyword)]
        gap = " " if before.endswith(":") else ""
        where = sheet.range(line, start, column)
        return [
            types.CompletionItem(
                text.strip(), kind=kind, text_edit=types.TextEdit(where, gap + text)
            )
            for text, kind in offers
        ]
