"""Semantic tokens, which spare each editor a grammar of its own."""

import re
from collections.abc import Iterator

from lsprotocol import types

from engine.formats import rte
from server.lsp.editor import Editor

KINDS = ["keyword", "comment", "string", "enumMember", "function", "variable", "operator"]
_FORMULA = re.compile(
    r"(?P<keyword>\b(?:all|forall|exists|exist|some|not|and|or|implies|iff)\b(?!\()|[∀∃])"
    r"|(?P<function>\w++(?=\())|(?P<variable>\w+)|(?P<operator>[-<>&|=!~^¬∧∨→↔≠≤≥]+)"
)


def register(editor: Editor) -> None:
    @editor.feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, types.SemanticTokensLegend(KINDS, []))
    def tokens(params: types.SemanticTokensParams) -> types.SemanticTokens | None:
        sheet = editor.sheets.get(params.text_document.uri)
        if sheet is None:
            return None
        entries = {entry.line: entry for entry in sheet.document.entries()}
        data: list[int] = []
        last = types.Position(0, 0)
        for number in range(len(sheet.document.lines)):
            for start, end, kind in _tokens(sheet.line(number), entries.get(number)):
                at = sheet.range(number, start, end)
                margin = last.character if last.line == number else 0
                length = at.end.character - at.start.character
                data += [
                    number - last.line,
                    at.start.character - margin,
                    length,
                    KINDS.index(kind),
                    0,
                ]
                last = at.start
        return types.SemanticTokens(data)


def _tokens(line: str, entry: rte.Entry | None) -> Iterator[tuple[int, int, str]]:
    rest = entry.end if entry else 0
    if entry:
        key = line[: entry.start].rstrip()
        yield len(key) - len(key.lstrip()), len(key), "keyword"
        if entry.key == "axiom":
            for match in _FORMULA.finditer(line, entry.start, entry.end):
                yield match.start(), match.end(), str(match.lastgroup)
        elif entry.text:
            yield entry.start, entry.end, "enumMember" if entry.key == "expect" else "string"
    if line[rest:].lstrip(" \t\ufeff").startswith("#"):
        yield line.index("#", rest), len(line), "comment"
