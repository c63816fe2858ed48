"""Starting a session, and following the files that the editor has open."""

import os

import msgspec
from lsprotocol import types

from server import protocol
from server.lsp.editor import Editor


def register(editor: Editor) -> None:
    @editor.feature(types.INITIALIZE)
    def initialize(params: types.InitializeParams) -> None:
        if not isinstance(given := params.initialization_options, dict):
            return
        fields = msgspec.structs.asdict(editor.checker.settings) | given
        try:
            settings = msgspec.convert(fields, protocol.Settings)
        except msgspec.ValidationError as error:
            editor.show(f"The initialization options are ignored: {error}", types.MessageType.Error)
            return
        editor.checker.settings = settings.rooted(editor.workspace.root_path or os.getcwd())

    @editor.feature(types.TEXT_DOCUMENT_DID_OPEN)
    def did_open(params: types.DidOpenTextDocumentParams) -> None:
        editor.update(params.text_document.uri)

    @editor.feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def did_change(params: types.DidChangeTextDocumentParams) -> None:
        editor.update(params.text_document.uri)

    @editor.feature(types.TEXT_DOCUMENT_DID_CLOSE)
    def did_close(params: types.DidCloseTextDocumentParams) -> None:
        editor.close(params.text_document.uri)

    @editor.command("rte.recheck")
    def recheck() -> None:
        editor.forget()
