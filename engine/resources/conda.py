"""Fetches one pinned conda-forge package, with no conda present."""

import asyncio
import os
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from rattler import Channel
from rattler.networking import Client
from rattler.package_streaming import download_and_extract

from engine.errors import EngineError
from engine.resources.store import Report

_STALL_SECONDS = 60


@dataclass(frozen=True)
class Package:
    title: str
    file: str
    """Its path within the channel."""
    sha256: str
    unpacked_bytes: int


def unpack(package: Package, folder: Path, report: Report) -> None:
    """Downloads `package` into `folder`. `RTE_CONDA_CHANNEL` names a mirror of conda-forge."""
    try:
        asyncio.run(_unpack(package, folder, report))
    except Exception as error:  # rattler's exceptions share no base
        raise EngineError("resource", f"Cannot download {package.title}: {error}") from error
    finally:
        # rattler's threads abort the process if Python exits while they hand over a result.
        time.sleep(0.2)


async def _unpack(package: Package, folder: Path, report: Report) -> None:
    channel = Channel(os.environ.get("RTE_CONDA_CHANNEL") or "conda-forge")
    url = channel.base_url + package.file
    download = asyncio.create_task(download_and_extract(Client(), url, folder))
    size, grew_at = 0, time.monotonic()
    while not download.done():
        report(f"Downloading {package.title}", min(size / package.unpacked_bytes, 1))
        await asyncio.wait([download], timeout=1)
        if (latest := _size(folder)) > size:
            size, grew_at = latest, time.monotonic()
        elif time.monotonic() - grew_at > _STALL_SECONDS:
            raise TimeoutError(f"nothing arrived for {_STALL_SECONDS} seconds")
    if download.result()[0].hex() != package.sha256:
        raise ValueError("its checksum is not the expected one")
    report(f"Downloading {package.title}", 1)


def _size(folder: Path) -> int:
    total = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(FileNotFoundError):
                total += os.lstat(os.path.join(parent, name)).st_size
    return total
