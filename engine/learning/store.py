"""Trained models on disk: NumPy archives of numbers and names, which run no code when loaded.

A model has up to two files, such as `auto.en.label.npz` and `auto.en.score.npz`.
"""

import os
import zipfile
from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Literal, TypeVar

import numpy as np

from engine.errors import EngineError
from engine.learning.trees import Array, Arrays
from engine.resources import shipped

FORMAT = 1
Part = Literal["label", "score"]
PARTS: tuple[Part, ...] = ("label", "score")
T = TypeVar("T")


def model_file(folder: Path, name: str, part: Part) -> Path:
    return folder / f"{name}.{part}.npz"


def save(path: Path, arrays: Arrays) -> None:
    """A reader sees the old file or the new one, never a mixture."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=path.parent, prefix=".", delete=False) as file:
        try:
            np.savez_compressed(file, allow_pickle=False, format=np.array(FORMAT), **arrays)
            file.flush()
            os.fsync(file.fileno())
            os.chmod(file.name, path.parent.stat().st_mode & 0o666)
            os.replace(file.name, path)
        finally:
            Path(file.name).unlink(missing_ok=True)


def load(folder: str | None, name: str, part: Part, build: Callable[[Arrays], T]) -> T | None:
    """From the user's folder. A part that was not trained there is the shipped one, if any."""
    if folder and not any(model_file(Path(folder), name, one).is_file() for one in PARTS):
        raise EngineError("method", f"{folder} has no model {name}. `rte train` makes one.")
    for path in _places(folder, name, part):
        if path.is_file():
            built: T = _built(path, path.stat().st_mtime_ns, build)
            return built
    return None


@lru_cache(maxsize=64)
def _places(folder: str | None, name: str, part: Part) -> list[Path]:
    folders = [Path(folder), shipped("models")] if folder else [shipped("models")]
    return [model_file(one, name, part) for one in folders]


@lru_cache(maxsize=16)
def _built(path: Path, _time: int, build: Callable[[Arrays], T]) -> T:
    try:
        with np.load(path, allow_pickle=False) as archive:
            if archive["format"] > FORMAT:
                raise EngineError("method", f"{path} is from a later release. Upgrade to use it.")
            return build(dict(archive))
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile) as error:
        raise EngineError("method", f"{path} is damaged, or is no model: {error}") from None


def nested(prefix: str, arrays: Mapping[str, Array]) -> Arrays:
    return {f"{prefix}/{name}": value for name, value in arrays.items()}


def under(prefix: str, arrays: Mapping[str, Array]) -> Arrays:
    start = f"{prefix}/"
    return {
        name.removeprefix(start): value for name, value in arrays.items() if name.startswith(start)
    }
