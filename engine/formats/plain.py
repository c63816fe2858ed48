"""ccg2lambda's files: one problem, a sentence a line, the hypothesis last.

Its label may be in a file of the same name that ends in `.answer`.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.formats.columns import make_record
from engine.formats.records import Record, Source
from engine.formats.text import open_lines


def records(source: Source) -> Iterator[Record]:
    with source.text() as text:
        lines = [line for line in text if line.strip() and not line.startswith(("# ", "```"))]
    if len(lines) < 2:
        raise source.error("a problem needs two lines at least: a premise, then the hypothesis")
    values = {"premise": lines[:-1], "hypothesis": lines[-1:]}
    if (answer := source.path.with_suffix(".answer")).exists():
        with open_lines(answer) as text:
            values["label"] = [text.read()]
    yield replace(make_record(1, values), ways=3)
