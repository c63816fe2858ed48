import random
import re
from itertools import product

import pytest

from engine.knowledge.base import store
from engine.knowledge.base.alike import alike_predicates
from engine.knowledge.base.mining import mine_rules
from engine.knowledge.base.rules import HEADER, read_rules
from engine.learning.markov import Clause, marginals
from engine.results import Options, Problem

SENNA = "Ayrton Senna was married to a doctor who lives in Austin, the capital of Texas, in 1998."
HUGHES = (
    "Hughes loved his wife, Gracia, and was absolutely obsessed with his little daughter Elicia."
)


def answer(engine, text, hypothesis):
    return engine.check(Problem((text,), hypothesis), Options("commitments"))


@pytest.mark.parametrize(
    ("text", "hypothesis"),
    [
        (SENNA, "Ayrton Senna lives in Texas."),
        (HUGHES, "Gracia's daughter is Elicia."),
        ("Nora is married to a pilot who lives in Oslo.", "Nora lives in Oslo."),
        ("Piotr is married to a nurse who lives in Warsaw.", "Piotr lives in Warsaw."),
        ("Tomas visited his wife, Greta, and his daughter, Lina.", "Greta's daughter is Lina."),
        ("Amara was born in Accra, the capital of Ghana.", "Amara is a citizen of Ghana."),
        (
            "Keller was born in Bern, the capital of Switzerland.",
            "Keller is a citizen of Switzerland.",
        ),
        ("Ortiz phoned his wife, Lena, and his son, Milo.", "Lena's son is Milo."),
        ("Dana's husband, Omar, lives in Cairo.", "Dana lives in Cairo."),
        ("Paul's wife, Mira, resides in Porto.", "Paul resides in Porto."),
        ("Anna is married to Karl. Karl lives in Graz.", "Anna lives in Graz."),
        ("Rosa's daughter, Ines, lives in Lima.", "Rosa lives in Lima."),
    ],
)
def test_an_implicit_fact_is_inferred_with_its_chain(engine, text, hypothesis):
    result = answer(engine, text, hypothesis)
    assert (result.label, result.basis) == ("entailment", "prediction")
    assert {"commitment", "rule", "inferred"} <= {reason.kind for reason in result.reasons}


@pytest.mark.parametrize(
    ("text", "hypothesis"),
    [
        ("Amara was born in Accra, the capital of Ghana.", "Amara was born in Ghana."),
        ("Keller died in Bern, which is located in Switzerland.", "Keller died in Switzerland."),
        ("Varda directed Vagabond.", "Varda created Vagabond."),
    ],
)
def test_the_network_does_not_run_where_the_commitments_suffice(engine, text, hypothesis):
    result = answer(engine, text, hypothesis)
    kinds = {reason.kind for reason in result.reasons}
    assert result.label == "entailment" and "covered" in kinds and "rule" not in kinds


@pytest.mark.parametrize(
    ("text", "hypothesis"),
    [
        (SENNA, "Ayrton Senna lives in Ohio."),
        (SENNA, "Ayrton Senna was born in Texas."),
        (HUGHES, "Elicia's daughter is Gracia."),
        (HUGHES, "Gracia's son is Elicia."),
        ("Nora met a pilot who lives in Oslo.", "Nora lives in Oslo."),
        ("Nora is not married to a pilot who lives in Oslo.", "Nora lives in Oslo."),
        ("Piotr thinks that Anna lives in Warsaw, the capital of Poland.", "Anna lives in Poland."),
    ],
)
def test_a_near_miss_is_not(engine, text, hypothesis):
    assert answer(engine, text, hypothesis).label == "neutral"


@pytest.mark.parametrize(("most_exact", "tolerance"), [(14, 0.001), (0, 0.02)])
def test_the_smokers_marginals(shared_data, most_exact, tolerance):
    lines = (shared_data / "mln" / "evidence.db").read_text()
    friends = re.findall(r"^Friends\((\w+), (\w+)\)", lines, re.MULTILINE)
    evidence = {("smokes", name): True for name in re.findall(r"Smokes\((\w+)\)", lines)}
    people = ["Anna", "Edward", "Bob", "Frank", "Gary", "Helen"]
    clauses = [Clause(0.5, {("smokes", one): False, ("cancer", one): True}) for one in people]
    for pair in friends:
        clauses += [
            Clause(0.4, {("smokes", a): False, ("smokes", b): True}) for a, b in (pair, pair[::-1])
        ]
    found = marginals(clauses, evidence, most_exact)
    assert [found["cancer", one] for one in people] == pytest.approx(
        [0.6225, 0.6225, 0.5668, 0.5785, 0.5532, 0.5532], abs=tolerance
    )
    assert [found["smokes", one] for one in people[2:]] == pytest.approx(
        [0.5451, 0.6413, 0.4348, 0.4348], abs=tolerance
    )


def counted(rule, facts):
    """Support and PCA confidence, by trying every pair of facts that shares a thing."""
    ways = [{}]
    for start, relation, end in rule.body:
        pairs = [(a, b) for a, name, b in facts if name == relation]
        by_end = {}
        for a, b in pairs:
            by_end.setdefault((start, a), []).append((a, b))
            by_end.setdefault((end, b), []).append((a, b))
        ways = [
            way | {start: a, end: b}
            for way in ways
            for a, b in next((by_end.get((v, way[v]), []) for v in (start, end) if v in way), pairs)
            if way.get(start, a) == a and way.get(end, b) == b
        ]
    body = {(way["?a"], way["?b"]) for way in ways}
    head = {(a, b) for a, name, b in facts if name == rule.head[1]}
    ends = [{pair[side] for pair in head} for side in (0, 1)]
    side = int(len(ends[1]) > len(ends[0]))
    return len(body & head), len(body & head) / sum(pair[side] in ends[side] for pair in body)


def check_counts(facts):
    rules = mine_rules(facts)
    assert len(rules) > 20
    for rule in rules:
        assert (rule.support, pytest.approx(rule.confidence)) == counted(rule, facts)
    assert [str(rule) for rule in read_rules([HEADER, *(one.line() for one in rules)])] == list(
        map(str, rules)
    )


def test_mined_figures_match_a_plain_count_on_random_facts():
    check_counts(
        random.Random(0).sample(list(product("abcdefghijkl", ["p", "q", "r"], "abcdefghijkl")), 90)
    )


def test_mined_figures_match_a_plain_count_on_yago(shared_data):
    check_counts(list(set(store.read_triples(shared_data / "yago" / "yago2_sample.tsv"))))


def test_amies_own_output_is_read(shared_data):
    rules = list(
        read_rules((shared_data / "yago" / "yago3_amie_rules.tsv").read_text().splitlines())
    )
    assert len(rules) == 238
    assert (str(rules[1]), rules[1].support) == ("?b dealswith ?a  => ?a hasneighbor ?b", 165)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("kb.tsv", "\ufeff<Tarn>\t<isLocatedIn>\t<Mordovia>.\r\n\r\n"),
        (
            "kb.nt",
            "<http://x.test/Tarn> <http://x.test/o#isLocatedIn> <http://x.test/Mordovia> .\n",
        ),
        ("kb.ttl", "@prefix : <http://x.test/> .\n:Tarn :isLocatedIn :Mordovia ; :size 3 .\n"),
    ],
)
def test_an_imported_fact_completes_a_chain_and_a_bad_import_changes_nothing(
    engine, tmp_path, monkeypatch, name, text
):
    monkeypatch.setattr(store, "path", lambda: tmp_path / "kb.sqlite")
    question = ("Lena lives in Tarn.", "Lena lives in Mordovia.")
    good, bad = tmp_path / name, tmp_path / "bad.tsv"
    good.write_text(text, "utf-8")
    bad.write_text("only two\tcells\n")
    with pytest.raises(Exception, match=r"bad\.tsv:1"):
        store.add_facts([good, bad])
    assert answer(engine, *question).label == "neutral"
    store.add_facts([good])
    result = answer(engine, *question)
    assert result.label == "entailment" and "fact" in {reason.kind for reason in result.reasons}


def test_predicates_with_the_same_fillers_are_alike():
    homes, meals = [("ann", "rome"), ("bob", "oslo")], [("cat", "fish"), ("cow", "hay")]
    triples = [(a, verb, b) for verb in ("live in", "lodge in") for a, b in homes]
    found = list(alike_predicates(triples + [(a, "eat", b) for a, b in meals]))
    assert found == [("live in", "lodge in", 1.0), ("lodge in", "live in", 1.0)]
