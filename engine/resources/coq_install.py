"""Installs the part of conda-forge's Coq that proofs need, without root."""

import platform
from pathlib import Path

from engine.errors import EngineError
from engine.resources import conda
from engine.resources.coq_programs import private_folder
from engine.resources.store import Report, install

PACKAGE = conda.Package(
    "Coq 8.12 (146 MB)",
    "linux-64/coq-8.12.2-ha770c72_0.tar.bz2",
    "40dcef163d8fe6e09e0edb36e9b4ede1eb5271a728dc061bfb933e81451287a2",
    534_000_000,
)

_NEEDED = (
    "bin/coqtop",
    "bin/coqc",
    "lib/coq/theories/Init/*.vo",
    "lib/coq/plugins/*/*.cmxs",
    "info/licenses/*",
)

# This build has its builder's paths compiled in, so it must be told where it now is.
_LAUNCHER = """#!/bin/sh
export OCAML_PREFIX="${0%/*}"
exec "$OCAML_PREFIX/bin/${0##*/}" -coqlib "$OCAML_PREFIX/lib/coq" "$@"
"""


def install_coq(report: Report, *, replace: bool = False) -> None:
    if (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        raise EngineError(
            "resource",
            "Coq can be fetched only for Linux on x86-64. Install Coq 8.12 or later with your "
            "package manager (`apt install coq`, `brew install coq`).",
        )

    def fill(folder: Path) -> None:
        whole = folder.with_name("package")
        conda.unpack(PACKAGE, whole, report)
        for file in [file for pattern in _NEEDED for file in whole.glob(pattern)]:
            kept = folder / file.relative_to(whole)
            kept.parent.mkdir(parents=True, exist_ok=True)
            file.rename(kept)
        for program in ("coqtop", "coqc"):
            (folder / program).write_text(_LAUNCHER)
            (folder / program).chmod(0o755)

    install(private_folder(), fill, report, replace=replace)
