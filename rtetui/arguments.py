"""The command line's grammar. Only the parser of the command in use is ever built."""

import os
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from argparse import RawDescriptionHelpFormatter as Verbatim
from collections.abc import Callable

TUI = "tui"


def _existing(path: str) -> str:
    if not os.path.isfile(path):
        raise ArgumentTypeError(f"there is no file {path}")
    return os.path.abspath(path)


def _folder(path: str) -> str:
    if not os.path.isdir(path):
        raise ArgumentTypeError(f"there is no folder {path}")
    return os.path.abspath(path)


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _text(text: str) -> str:
    if any("\ud800" <= character <= "\udfff" for character in text):
        raise ArgumentTypeError("it is not UTF-8")
    return text


def _network(name: str) -> str:
    return os.path.abspath(name) if os.path.isdir(name) else _text(name)


def _files(parser: ArgumentParser, flag: str, about: str) -> None:
    parser.add_argument(
        flag, metavar="FILE", type=_existing, action="append", default=[], help=about
    )


def _templates(parser: ArgumentParser) -> None:
    _files(parser, "--templates", "semantic templates, read after the shipped ones")


def _answering(parser: ArgumentParser, model: bool = True) -> None:
    parser.add_argument("--method", default="auto", type=_text, help="how to answer (auto)")
    if model:
        parser.add_argument("--model", metavar="DIR", type=_folder, help="a model from rte train")
    parser.add_argument(
        "--network", metavar="NAME", type=_network, help="the neural reader of auto"
    )
    _files(parser, "--axioms", "formulas to trust, one a line")
    _templates(parser)


def _no_daemon(parser: ArgumentParser) -> None:
    parser.add_argument("--no-daemon", action="store_true", help="leave no process running")


def _data(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="problems in any known format; - is standard input")
    _answering(parser)
    _reading(parser)


def _labels(parser: ArgumentParser) -> None:
    about = "such as 1=entailment,0=not-entailment"
    parser.add_argument("--labels", metavar="WORD=LABEL,…", help=about)


def _reading(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("-j", "--jobs", metavar="N", type=_positive, help="processes (one for each core)")
    add("--columns", metavar="ROLE=NAME,…", help="such as premise=text,hypothesis=claim")


def _check(parser: ArgumentParser) -> None:
    parser.add_argument(
        "sentences", metavar="SENTENCE", type=_text, nargs="+", help="premises, then the hypothesis"
    )
    output = parser.add_mutually_exclusive_group().add_argument
    output("--json", action="store_true", help="print the result as JSON")
    output("--export", choices=("coq", "tptp", "html", "latex"), help="print such a file instead")
    _answering(parser)
    _no_daemon(parser)


def _parse(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("sentence", metavar="SENTENCE", type=_text)
    formats = ("derivation", "tree", "formula", "boxes", "json", "jigg")
    add("--format", choices=formats, help="(derivation, or tree where that is too wide)")
    add("--json", dest="format", action="store_const", const="json", help="short for --format json")
    add("--terms", action="store_true", help="show the meaning of every node")
    add("--best", metavar="N", type=_positive, help="how many readings to show (1; all in JSON)")
    _templates(parser)
    _no_daemon(parser)


def _batch(parser: ArgumentParser) -> None:
    _data(parser)
    add = parser.add_argument
    add("-o", "--output", metavar="OUT", default="-", help="where results go (standard output)")
    add("--format", choices=("jsonl", "csv", "tsv"), help="(by OUT's ending, or else jsonl)")
    add("--scheduler", metavar="ADDRESS", help="answer on this Dask cluster")
    add("--overwrite", action="store_true", help="replace OUT, and start from the first problem")


def _eval(parser: ArgumentParser) -> None:
    _data(parser)
    add = parser.add_argument
    _labels(parser)
    add("--two-way", action="store_true", help="score only entailed against not entailed")
    add("--html", metavar="OUT", help="also write a report with plots")
    add(
        "--ablate",
        metavar="TRAIN",
        help="train on TRAIN without each feature group, and with it alone",
    )
    add("--json", action="store_true", help="print the figures and the misses as JSON")


def _train(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", metavar="FILE", nargs="+", help="problems with labels, scores or both")
    add("-o", "--output", metavar="DIR", required=True, help="the folder for the model")
    add("--overwrite", action="store_true", help="replace the method's model in DIR")
    _answering(parser, model=False)
    _reading(parser)
    _labels(parser)


def _verify(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("claim", metavar="CLAIM", type=_text, nargs="?")
    add("--corpus", metavar="DIR", type=_folder, required=True, help="text, Markdown, JSON Lines")
    add("--claims", metavar="FILE", type=_existing, help="check each line of this file")
    add("--json", action="store_true", help="print each result as a line of JSON")
    _answering(parser)
    _no_daemon(parser)


def _kb(parser: ArgumentParser) -> None:
    about = "import facts; mine rules; read AMIE's rules; learn alike predicates from documents"
    parser.add_argument(
        "action", choices=("import", "mine", "rules", "learn", "status"), help=about
    )
    parser.add_argument("paths", metavar="PATH", nargs="*")


def _setup(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--vectors", metavar="FILE", type=_existing, help="use this word2vec or GloVe file")
    add("--verbocean", metavar="FILE", type=_existing, help="use this copy of VerbOcean")
    add("--network", metavar="NAME", type=_network, help="fetch this neural reader as well")
    add("--japanese", action="store_true", help="fetch the reader for Japanese as well")
    add("--paraphrases", metavar="FILE", type=_existing, help="use this PPDB pack or pair list")
    add("--reinstall", action="store_true", help="fetch Coq, the vectors and the reader again")


def _daemon(parser: ArgumentParser) -> None:
    parser.add_argument("action", choices=("start", "stop", "status"))


def _lsp(parser: ArgumentParser) -> None:
    parser.add_argument("--stdio", action="store_true", help=SUPPRESS)  # editors pass it
    _answering(parser)
    _no_daemon(parser)


def _tui(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", help="problems to open")
    _answering(parser)
    _no_daemon(parser)
    parser.add_argument("--version", action="store_true", help="print the version")


COMMANDS: dict[str, tuple[str, Callable[[ArgumentParser], None] | None]] = {
    "check": ("Say whether premises entail or contradict a hypothesis, and why.", _check),
    "parse": ("Show a sentence's derivation and logical form.", _parse),
    "batch": ("Answer every problem of a file, in order.", _batch),
    "eval": ("Score the answers against a file's labels.", _eval),
    "train": ("Learn a model of your own from labels or scores.", _train),
    "verify": ("Check a claim against a folder of documents.", _verify),
    "kb": ("Manage the knowledge base of the method commitments.", _kb),
    "lsp": ("Serve an editor on standard input and output.", _lsp),
    "daemon": ("Start, stop or inspect the background process.", _daemon),
    "setup": ("Install Coq and word vectors, or add resources of your own.", _setup),
    "doctor": ("Test the installation, and name what is missing.", None),
}


def parse(words: list[str]) -> tuple[str, Namespace]:
    """The name of a module of `rtetui.commands`, and its arguments."""
    if words and words[0] in COMMANDS:
        name, *words = words
        about, declare = COMMANDS[name]
        parser = ArgumentParser(f"rte {name}", description=about)
    else:
        name, declare = TUI, _tui
        listing = "\n".join(f"  {name:<8}{about}" for name, (about, _) in COMMANDS.items())
        parser = ArgumentParser(
            "rte",
            usage="rte COMMAND …\n       rte [FILE] [options]",
            description="Textual entailment that shows why. With no command, opens the TUI.\n\n"
            f"commands (each has --help):\n{listing}",
            formatter_class=Verbatim,
        )
        first = words[0] if words else ""
        if first.isalpha() and not os.path.exists(first):
            parser.error(f"{first!r} is no file and no command; these are {', '.join(COMMANDS)}")
    if declare:
        declare(parser)
    # Options may stand between sentences, but that way of parsing loses a "--".
    return name, parser.parse_args(words) if "--" in words else parser.parse_intermixed_args(words)
