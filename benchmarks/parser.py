"""The English parser's accuracy, coverage and CPU time.

    python benchmarks/parser.py [DATA_FOLDER] [--split dev|test]

The test split is wiki200 and RTE-3 test, for reporting only. The dev split is RTE-3 dev, which the
parser has trained on. Both are timed on SICK trial.
"""

import argparse
import statistics
import time
from pathlib import Path

from defusedxml import ElementTree

from engine.syntax.category import Category, parse_category
from engine.syntax.derivation import Parse, leaves
from engine.syntax.english import EnglishParser
from engine.syntax.punctuation import is_punctuation, is_punctuation_category
from engine.syntax.training.langpro import BRACKETS


def supertags(parser: EnglishParser, path: Path) -> None:
    """Compares the best parse's categories with gold ones, on the gold words."""
    marks: list[tuple[bool, bool]] = []
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.strip() or line.startswith("#"):
            continue
        items = [item.rsplit("|", 2) for item in line.split()]
        words = [BRACKETS.get(word, word) for word, _, _ in items]
        found = leaves(next(parser.parses_of_words(words)).tree)
        for word, (_, _, gold), leaf in zip(words, items, found, strict=True):
            marks.append((is_punctuation(word), _same(leaf.category, parse_category(gold))))
    solid = [right for punctuation, right in marks if not punctuation]
    print(
        f"{path.name}: {statistics.mean(r for _, r in marks):.1%} of {len(marks)} supertags right"
    )
    print(f"  without punctuation: {statistics.mean(solid):.1%} of {len(solid)}")


def _same(found: Category, gold: Category) -> bool:
    """Corpora name punctuation marks differently; that a mark is only a mark is what counts."""
    return found is gold or (is_punctuation_category(found) and is_punctuation_category(gold))


def coverage(parser: EnglishParser, name: str, sentences: list[str]) -> None:
    parses: list[Parse] = []
    times = []
    for sentence in sentences:
        start = time.process_time()
        parses.append(next(parser.parses(sentence)))
        times.append(1000 * (time.process_time() - start))
    spanning = [parse for parse in parses if not parse.fragmentary]
    second = sum(parse.parser == "dependency" for parse in spanning)
    converted = sum(parser.dependency_parse(sentence) is not None for sentence in sentences)
    print(f"{name}: {len(spanning) / len(parses):.1%} of {len(parses)} sentences spanned")
    print(
        f"  {second} of them by the second parser, which alone spans {converted / len(parses):.1%}"
    )
    print(
        f"  CPU ms for the best parse: median {statistics.median(times):.1f},"
        f" mean {statistics.mean(times):.1f}, most {max(times):.0f}"
    )


def rte_sentences(parser: EnglishParser, path: Path) -> list[str]:
    texts = [part.text or "" for part in ElementTree.parse(path).iter() if part.tag in ("t", "h")]
    return sorted({text[start:end] for text in texts for start, end in parser.sentences(text)})


def sick_sentences(path: Path) -> list[str]:
    rows = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()[1:]]
    return sorted({sentence for row in rows for sentence in row[1:3]})


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("data", nargs="?", type=Path, default=Path("../shared/data"))
    options.add_argument("--split", choices=("dev", "test"), default="test")
    arguments = options.parse_args()
    start = time.process_time()
    parser = EnglishParser()
    next(parser.parses("Dogs barked."))
    print(f"loading and a first parse: {time.process_time() - start:.2f} s of CPU")
    coverage(parser, "SICK trial", sick_sentences(arguments.data / "sick/SICK_trial.txt"))
    rte = rte_sentences(parser, arguments.data / f"rte/rte3_{arguments.split}.xml")
    coverage(parser, f"RTE-3 {arguments.split}", rte)
    if arguments.split == "test":
        supertags(parser, arguments.data / "ccg/wiki200_eval.stagged")


if __name__ == "__main__":
    main()
