"""Where the files are: those that ship with the project, and those kept for the user."""

import os
from pathlib import Path
from typing import Literal
from urllib.parse import quote

import platformdirs

_NETWORKS = {
    "en": "cross-encoder/nli-deberta-v3-xsmall",
    "ja": "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli",
}
_HERE = Path(__file__).parent


def shipped(name: Literal["templates", "coq", "examples", "wordnet", "models"]) -> Path:
    """A folder that ships with the project.

    A wheel has it inside this package; a checkout may have it at its top level.
    """
    packaged = _HERE / name
    return packaged if packaged.is_dir() else _HERE.parent.parent / name


def cache_folder() -> Path:
    """Where downloaded and converted resources live. `RTE_CACHE_DIR` moves it."""
    return Path(
        os.environ.get("RTE_CACHE_DIR") or platformdirs.user_cache_path("rtetui")
    ).absolute()


def vectors_folder() -> Path:
    return cache_folder() / "vectors"


def verbocean_folder() -> Path:
    return cache_folder() / "verbocean"


def default_network(language: str = "en") -> str:
    return _NETWORKS[language]


def network_folder(name: str) -> Path:
    return cache_folder() / f"reader-{quote(name, safe='')}"
