"""From an edit to its diagnostics, in a file of 500 problems, with a real LSP client.

python benchmarks/editor.py
"""

import asyncio
import time

from common import RTE, made_up, own_daemon, show
from lsprotocol import types
from pygls.lsp.client import LanguageClient

PROBLEMS, EDITS = 500, 30
URI = "untitled:many.rte"


async def edits() -> list[float]:
    client = LanguageClient("benchmark", "1")
    published: asyncio.Queue[types.PublishDiagnosticsParams] = asyncio.Queue()

    @client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    def receive(params: types.PublishDiagnosticsParams) -> None:
        published.put_nowait(params)

    async def failures(count: int) -> None:
        """Waits until so many problems are reported as not meeting their `expect:`."""
        while True:
            found = (await asyncio.wait_for(published.get(), 120)).diagnostics
            if len({one.range.start.line // 4 for one in found}) == count:
                return

    await client.start_io(RTE, "lsp")
    await client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
    client.initialized(types.InitializedParams())
    problems = [one for one in made_up(3 * PROBLEMS) if one.label == "entailment"]
    blocks = [
        f"P: {one.premises[0]}\nH: {one.hypothesis}\nexpect: entailment\n" for one in problems
    ]
    blocks[-1] = blocks[-1].replace("entailment", "contradiction")
    document = types.TextDocumentItem(URI, "rte", 0, "\n".join(blocks))
    client.text_document_did_open(types.DidOpenTextDocumentParams(document))
    await failures(1)
    times = []
    for version in range(1, EDITS + 1):
        await asyncio.sleep(0.2)
        blocks[version] = blocks[version].replace("H: A", "H: No")
        change = types.TextDocumentContentChangeWholeDocument("\n".join(blocks))
        start = time.perf_counter()
        client.text_document_did_change(
            types.DidChangeTextDocumentParams(
                types.VersionedTextDocumentIdentifier(version, URI), [change]
            )
        )
        await failures(version + 1)
        times.append(1000 * (time.perf_counter() - start))
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()
    return times


if __name__ == "__main__":
    with own_daemon():
        show(f"edit to diagnostics, {PROBLEMS} problems", asyncio.run(edits()))
