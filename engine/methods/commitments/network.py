"""Grounds a Markov logic network for one problem, and reads the chain behind a fact out of it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from engine.knowledge.base import store
from engine.knowledge.base.rules import PRIOR, Rule, read_rules
from engine.knowledge.base.store import Triple
from engine.learning.markov import Clause, marginals
from engine.resources import shipped

_ROUNDS = 4
_MOST_FACTS = 2000
_SURE = 0.8


@cache
def _shipped_rules() -> list[Rule]:
    files = sorted(shipped("models").glob("*.rules.tsv"))
    return [rule for file in files for rule in read_rules(file.read_text("utf-8").splitlines())]


def rules_in_use() -> list[Rule]:
    """The shipped ones, and the user's. AMIE's output may spell a relation in lower case."""
    rules = _shipped_rules() + list(read_rules(store.column("SELECT line FROM rules")))
    return list({str(rule).lower(): rule for rule in rules}.values())


def _key(fact: Triple) -> Triple:
    return fact[0], fact[1].lower(), fact[2]


class Network:
    def __init__(self, evidence: Sequence[Triple], rules: Sequence[Rule]) -> None:
        self._evidence = dict.fromkeys(map(_key, evidence), True)
        self._ways: dict[Triple, dict[tuple[Triple, ...], Rule]] = {}
        known = list(self._evidence)
        for _ in range(_ROUNDS):
            by_relation: dict[str, list[Triple]] = {}
            for fact in known:
                by_relation.setdefault(fact[1], []).append(fact)
            for rule in rules:
                for values, body in _groundings(rule.body, by_relation, {}):
                    head = _key((values[rule.head[0]], rule.head[1], values[rule.head[2]]))
                    fresh = (
                        head not in self._evidence
                        and head[0] != head[2]
                        and len(self._ways) < _MOST_FACTS
                    )
                    if fresh and head not in self._sources(body):  # no fact may support itself
                        self._ways.setdefault(head, {})[body] = rule
            known = [*self._evidence, *self._ways]
        self._strengths: dict[Triple, float] = dict.fromkeys(self._evidence, 1.0)
        for head in self._ways:
            self._keep_strongest(head)

    def _keep_strongest(self, head: Triple) -> float:
        """Two uncertain ways to one fact would vouch for each other's conditions, so one stays."""
        if head not in self._strengths:
            ways = self._ways[head]
            sure = {body: math.prod(map(self._keep_strongest, body)) for body in ways}
            strengths = {b: sure[b] / (1 + math.exp(-PRIOR - ways[b].weight)) for b in ways}
            best = max(strengths, key=strengths.__getitem__)
            kept = [body for body in ways if body == best or min(sure[body], sure[best]) >= _SURE]
            self._ways[head] = {body: ways[body] for body in kept}
            self._strengths[head] = strengths[best]
        return self._strengths[head]

    def probability(self, fact: Triple) -> float:
        """From the part of the network that leads to the fact."""
        fact = _key(fact)
        if fact not in self._ways:
            return float(fact in self._evidence)
        clauses = []
        for head in self._sources([fact]):
            clauses.append(Clause(PRIOR, {head: True}))
            for body, rule in self._ways[head].items():
                clauses.append(Clause(rule.weight, dict.fromkeys(body, False) | {head: True}))
                # As a plain implication, a rule would count against its own inferred condition.
                clauses.append(Clause(-_offset(rule.weight), dict.fromkeys(body, False)))
        return marginals(clauses, self._evidence)[fact]

    def _sources(self, facts: Iterable[Triple]) -> dict[Triple, None]:
        """The inferred facts among these, and those that they rest on."""
        found: dict[Triple, None] = {}
        pending = list(facts)
        while pending:
            if (fact := pending.pop()) in self._ways and fact not in found:
                found[fact] = None
                pending += [premise for body in self._ways[fact] for premise in body]
        return found

    def chain(self, fact: Triple) -> Iterator[tuple[Triple, Rule | None]]:
        """The weightiest way to a fact, from the evidence on. Evidence has no rule."""
        if ways := self._ways.get(_key(fact)):
            body, rule = max(ways.items(), key=lambda way: way[1].weight)
            for premise in body:
                yield from self.chain(premise)
        yield _key(fact), rule if ways else None


def _offset(weight: float) -> float:
    """What makes the sum over a rule's head the same whether or not its condition holds."""
    return math.log((1 + math.exp(PRIOR)) / (math.exp(-weight) + math.exp(PRIOR)))


def _groundings(
    atoms: Sequence[Triple], facts: dict[str, list[Triple]], values: dict[str, str]
) -> Iterator[tuple[dict[str, str], tuple[Triple, ...]]]:
    if not atoms:
        yield values, ()
        return
    (start, relation, end), *rest = atoms
    for fact in facts.get(relation.lower(), ()):
        if values.get(start, fact[0]) == fact[0] and values.get(end, fact[2]) == fact[2]:
            for found, body in _groundings(rest, facts, values | {start: fact[0], end: fact[2]}):
                yield found, (fact, *body)
