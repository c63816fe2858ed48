"""`rte lsp`: the language server, on the standard streams."""

import argparse
import asyncio

from rtetui.async_client import AsyncClient
from rtetui.commands import settings
from server.lsp.stdio import serve


def run(arguments: argparse.Namespace) -> int:
    async def session() -> int:
        async with AsyncClient(daemon=not arguments.no_daemon) as client:
            return await serve(client, settings(arguments))

    return asyncio.run(session())
