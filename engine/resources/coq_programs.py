"""Finds Coq: the one on PATH, or else the one installed in the user's cache."""

import os
import shutil
from pathlib import Path
from typing import Literal

from engine.resources import cache_folder

MEND = "Run `rte setup`, or install Coq 8.12 or later (`apt install coq`, `brew install coq`)."

_ROCQ_COMMANDS = {"coqtop": "repl", "coqc": "compile"}


def private_folder() -> Path:
    return cache_folder() / "coq-8.12.2"


def coq_command(program: Literal["coqtop", "coqc"]) -> list[str] | None:
    """The start of a command line that runs `program`, or None where there is no Coq."""
    if found := shutil.which(program):
        return [os.path.abspath(found)]
    if found := shutil.which("rocq"):
        return [os.path.abspath(found), _ROCQ_COMMANDS[program]]
    private = private_folder() / program
    return [str(private)] if private.exists() else None
