"""`rte kb`: the knowledge base and the rules that the method `commitments` uses."""

from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from engine.errors import EngineError
from engine.formats.text import open_lines
from engine.knowledge.base import store
from engine.knowledge.base.rules import HEADER, Rule, read_rules
from rtetui import terminal
from rtetui.progress import Meter


def run(arguments: Namespace) -> int:
    paths = [Path(name) for name in arguments.paths]
    if bool(paths) != (arguments.action in ("import", "rules", "learn")):
        raise EngineError(
            "input", f"rte kb {arguments.action} {'takes no' if paths else 'needs a'} path."
        )
    with Meter() as meter:
        if arguments.action == "import":
            meter("Importing facts", None)
            terminal.note(f"{store.add_facts(paths):,} facts are new")
        elif arguments.action == "mine":
            from engine.knowledge.base.mining import mine_rules

            meter("Mining rules", None)
            with store.opened() as database:
                rules = mine_rules(database.execute("SELECT * FROM facts"))
            _keep(rules)
            terminal.show([HEADER, *(rule.line() for rule in rules)])
        elif arguments.action == "rules":
            _keep([rule for path in paths for rule in _read(path)])
        elif arguments.action == "learn":
            from engine.verify.predicates import learn_predicates

            terminal.note(f"{learn_predicates(paths, meter):,} pairs of predicates are alike")
        else:
            _status()
    return 0


def _read(path: Path) -> list[Rule]:
    with open_lines(path) as lines:
        if rules := list(read_rules(lines)):
            return rules
    raise EngineError("input", f"{path} has no rules, such as ?a <livesIn> ?b => ?a <diedIn> ?b")


def _keep(rules: Iterable[Rule]) -> None:
    """A rule that is there already gets its new figures."""
    with store.opened() as database:
        old = read_rules([line for (line,) in database.execute("SELECT line FROM rules")])
        lines = {str(rule): rule.line() for rule in (*old, *rules)}
        database.execute("DELETE FROM rules")
        database.executemany("INSERT INTO rules VALUES (?)", zip([HEADER, *lines.values()]))
    terminal.note(f"The knowledge base has {len(lines):,} rules")


def _status() -> None:
    with store.opened() as database:
        counts = {"facts": "facts", "rules": "rules WHERE line LIKE '%=>%'", "alike pairs": "alike"}
        lines = [
            f"{database.execute(f'SELECT count(*) FROM {rows}').fetchone()[0]:,} {name}"
            for name, rows in counts.items()
        ]
    terminal.show([str(store.path()), *lines])
