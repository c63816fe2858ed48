"""`rte doctor`: tries each part for real, and installs nothing."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import closing

from engine.errors import EngineError
from engine.knowledge.vectors import open_vectors
from engine.knowledge.verbocean import open_verbocean
from engine.knowledge.wordnet import WordNet
from engine.learning.network import open_reader
from engine.proof.certify import Certifier
from engine.resources import default_network, vectors_folder, verbocean_folder
from engine.resources.coq_programs import MEND, coq_command
from engine.results import Problem
from engine.wording import basis_text
from rtetui import terminal
from rtetui.client import Client

_KNOWN_PAIR = Problem(("No dog is running.",), "A puppy is running in the park.")
_REINSTALL = "Install rtetui again."


def _expect(condition: object, complaint: str) -> None:
    if not condition:
        raise EngineError("resource", complaint)


def _coq() -> str:
    command = coq_command("coqtop")
    _expect(command, "It is not installed.")
    with closing(Certifier()) as certifier:
        objection = certifier.certify("forall P : Prop, P -> P", "fun P p => p")
        _expect(not objection, str(objection).removesuffix(MEND))
        objection = certifier.certify("forall P Q : Prop, P -> Q", "fun P Q p => p")
        _expect(objection, "It accepts a wrong proof.")
    return f"accepts a right proof and rejects a wrong one ({' '.join(command or ())})"


def _wordnet() -> str:
    _expect(WordNet().senses("dog", "n"), "The index has no dog.")
    return "shipped index"


def _vectors() -> str:
    vectors = open_vectors()
    _expect(vectors, "They are not installed.")
    if vectors:
        vectors.similarity("dog", "cat")
    return str(vectors_folder())


def _reader() -> str:
    reader = open_reader(default_network())
    _expect(reader and reader.read("A dog runs.", "An animal runs."), "It is not installed.")
    return default_network()


def _verbocean() -> str:
    optional = "optional, and not installed; `rte setup --verbocean FILE` adds it"
    return str(verbocean_folder()) if open_verbocean() else optional


def _known_pair() -> str:
    with Client(daemon=False) as client:
        result = client.check(_KNOWN_PAIR)
    answer = f"{result.label or 'error'}: {basis_text(result)}"
    _expect(
        result.label == "contradiction" and result.proof and result.proof.certified, answer + "."
    )
    return answer


def run(arguments: Namespace) -> int:
    vectors_cure = (
        "Run `rte setup --reinstall`." if vectors_folder().exists() else "Run `rte setup`."
    )
    coq_cure = "Run `rte setup --reinstall`, or mend the Coq on PATH."
    checks: list[tuple[str, Callable[[], str], str]] = [
        ("Coq", _coq, coq_cure if coq_command("coqtop") else MEND),
        ("WordNet", _wordnet, _REINSTALL),
        ("vectors", _vectors, vectors_cure),
        ("reader", _reader, "Run `rte setup --reinstall`."),
        ("VerbOcean", _verbocean, "Run `rte setup --verbocean FILE`."),
        ("known pair", _known_pair, "Mend what is wrong above, or else install rtetui again."),
    ]
    status = 0
    for name, check, cure in checks:
        try:
            line = f"ok    {name:<11} {check()}"
        except Exception as error:  # a damaged file can raise anything, and this is where to say so
            line, status = f"FAIL  {name:<11} {error} {cure}", 1
        terminal.show([line])
    return status
