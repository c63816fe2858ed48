"""Hover and go to definition: a word's category, template and lambda term."""

import re
from pathlib import Path

import msgspec
from lsprotocol import types

from engine.results import Span, Tree
from server import protocol, wire
from server.lsp.editor import Editor
from server.lsp.goals import Stepper, where_at


def register(editor: Editor, stepper: Stepper) -> None:
    async def word_at(uri: str, position: types.Position) -> tuple[Tree, types.Range] | None:
        sheet = await editor.settled_sheet(uri, types.Range(position, position))
        if sheet is None or (found := sheet.block_at(position.line)) is None:
            return None
        block, problem = found
        answer = editor.checker.answers.get(problem) if problem else None
        for number, entry in enumerate(block.sentences):
            if entry.line == position.line:
                used = answer.result.sentences[number : number + 1] if answer else ()
                tree = await parse(entry.text, used[0].parse if used else 0)
                leaf = _leaf_at(tree, sheet.column(position) - entry.start) if tree else None
                if leaf and editor.sheets.get(uri) is sheet:
                    return leaf, sheet.range_in(entry, Span(number, leaf.start, leaf.end))
        return None

    async def parse(sentence: str, reading: int) -> Tree | None:
        settings = msgspec.structs.asdict(editor.checker.settings)
        try:
            analysis = await editor.backend.call(
                protocol.PARSE, protocol.SentenceParams(sentence=sentence, **settings)
            )
        except wire.RpcError:
            return None  # The diagnostics say why.
        return analysis.readings[reading].tree if reading < len(analysis.readings) else None

    def on_key(uri: str, position: types.Position) -> bool:
        sheet = editor.sheets.get(uri)
        if sheet is None or (found := sheet.block_at(position.line)) is None:
            return False
        column = sheet.column(position)
        return any(e.line == position.line and column < e.start for e in found[0].entries)

    @editor.feature(types.TEXT_DOCUMENT_HOVER)
    async def hover(params: types.HoverParams) -> types.Hover | None:
        uri = params.text_document.uri
        if on_key(uri, params.position):
            answer = await stepper.answer(where_at(uri, params.position.line))
            return types.Hover(_verbatim(answer["text"]))
        if (found := await word_at(uri, params.position)) is None:
            return None
        leaf, where = found
        lines = [
            f"{leaf.surf} : {leaf.category}",
            leaf.term,
            "",
            f"lemma {leaf.base}, part of speech {leaf.pos}",
        ]
        if leaf.template_path:
            lines.append(f"template {Path(leaf.template_path).name}:{leaf.template_line}")
        return types.Hover(_verbatim("\n".join(lines)), where)

    @editor.feature(types.TEXT_DOCUMENT_DEFINITION)
    async def definition(params: types.DefinitionParams) -> types.Location | None:
        found = await word_at(params.text_document.uri, params.position)
        if found is None or found[0].template_path is None:
            return None
        start = types.Position((found[0].template_line or 1) - 1, 0)
        return types.Location(Path(found[0].template_path).as_uri(), types.Range(start, start))


def _leaf_at(tree: Tree, column: int) -> Tree | None:
    if not tree.start <= column < tree.end:
        return None
    if not tree.children:
        return tree
    return next(filter(None, (_leaf_at(child, column) for child in tree.children)), None)


def _verbatim(text: str) -> types.MarkupContent:
    """`S[dcl]\\NP` and the user's words must not be read as Markdown."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return types.MarkupContent(types.MarkupKind.Markdown, f"{fence}text\n{text}\n{fence}")
