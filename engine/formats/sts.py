"""SemEval STS: `STS.input.NAME.txt`, with its scores in `STS.gs.NAME.txt` beside it."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.formats.columns import make_record
from engine.formats.delimited import rows
from engine.formats.gold import read_score
from engine.formats.records import Record, Source
from engine.formats.text import open_lines

MARK = ".input."
_NO_TAB = "each line of an STS file has two sentences with a tab between them, and this has no tab"


def records(source: Source) -> Iterator[Record]:
    gold = source.path.with_name(source.path.name.replace(MARK, ".gs."))
    scores = []
    if gold.exists():
        with open_lines(gold) as lines:
            scores = lines.read().rstrip().split("\n")
    last = 0
    for number, cells in rows(source, "\t"):
        if "".join(cells).strip():
            last = number
            score = [_one_to_five(score) for score in scores[number - 1 : number]]
            values = {"premise": cells[:1], "hypothesis": cells[1:2], "score": score}
            record = make_record(number, values)
            yield record if len(cells) > 1 else replace(record, flaw=_NO_TAB)
    if len(scores) > last:
        raise source.error(f"it has {last} lines, but {gold.name} has {len(scores)}")


def _one_to_five(written: str) -> str:
    try:
        score = read_score(written.strip())
    except ValueError:
        return written
    return "" if score is None else f"{1 + 0.8 * score:g}"
