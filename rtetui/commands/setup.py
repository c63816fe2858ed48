"""`rte setup`: installs resources into the user's cache."""

from argparse import Namespace
from pathlib import Path

from engine.knowledge.paraphrases import install_paraphrases
from engine.knowledge.vector_install import install_vectors
from engine.knowledge.verbocean import install_verbocean
from engine.resources import cache_folder, default_network
from rtetui import terminal
from rtetui.first_run import install_defaults, stop_daemon
from rtetui.progress import Meter


def run(arguments: Namespace) -> int:
    if arguments.reinstall and arguments.vectors:
        terminal.note("rte: --reinstall brings back the default vectors, so leave out --vectors.")
        return 2
    try:
        with Meter() as meter:
            if arguments.vectors:
                install_vectors(Path(arguments.vectors), meter)
            if arguments.verbocean:
                install_verbocean(Path(arguments.verbocean), meter)
            if arguments.paraphrases:
                install_paraphrases(Path(arguments.paraphrases), meter)
        networks = [
            default_network(),
            arguments.network,
            arguments.japanese and default_network("ja"),
        ]
        if not install_defaults(list(filter(None, networks)), replace=arguments.reinstall):
            return 1
    finally:
        stop_daemon()
    terminal.note(f"Everything is installed. Resources are in {cache_folder()}")
    return 0
