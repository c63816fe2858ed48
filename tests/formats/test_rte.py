import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.errors import EngineError
from engine.formats import rte
from engine.results import Problem

CORGI = "all x.(corgi(x) -> dog(x))"
FILE = f"""\
# Title
axiom: {CORGI}  # for all

# About Rex
P: Every dog barks.
# A note inside
P: Rex is a corgi.
H: Rex barks.
expect: entailment # surely

P: Team #1 wins.
H: A team wins.
"""
REX = Problem(
    ("Every dog barks.", "Rex is a corgi."), "Rex barks.", "1", "entailment", None, (CORGI,)
)
TEAM = Problem(("Team #1 wins.",), "A team wins.", "2", axioms=(CORGI,))


@pytest.mark.parametrize(
    "text",
    [
        FILE,
        FILE.replace("\n", "\r\n"),
        FILE.replace("\n", "\r"),
        "\ufeff" + FILE,
        FILE.rstrip(),
        FILE.replace("\n", " \t\n").replace("\nP:", "\n  p :").replace("H: ", "Hypothesis:"),
        FILE.replace("expect: entailment", "Expect: ENTAILMENT").replace("P: Rex", "P2: Rex"),
        FILE.replace("\n\n", "\n\n\n\n"),
    ],
)
def test_ways_of_saving_and_typing_give_the_same_problems(text):
    assert rte.read(text, "a.rte") == [REX, TEAM]


def test_entries_know_their_place():
    document = rte.parse("P:  Zoë\u2028😀 sings. \r\nH: Zoë sings.")
    assert [(e.key, e.line, e.start, e.end) for e in document.entries()] == [
        ("P", 0, 4, 16),
        ("H", 1, 3, 13),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("P: a\n\nH: b\n", "a.rte:1: this problem has no 'H:' line"),
        ("H: b\n", "a.rte:1: this problem has no 'P:' line"),
        ("P: a\nH: b\nP: c\nH: d\n", "a.rte:4: a problem has one 'H:' line"),
        ("P: a\nH: b\nexpect: maybe\n", "a.rte:3: expect entailment"),
        ("P: a\nand more\nH: b\n", "a.rte:2: a line starts with"),
        ("P:\nH: b\n", "a.rte:1: nothing follows 'P:'"),
        ("P: a\nH: b\n\naxiom: c\n", "a.rte:4: an axiom belongs"),
    ],
)
def test_a_mistake_is_located(text, message):
    with pytest.raises(EngineError, match=message):
        rte.read(text, "a.rte")


def test_a_mistake_hides_no_other_problem():
    blocks = rte.parse("P: a\n\nP: b\nH: c\n").blocks
    assert [block.problem for block in blocks] == [None, Problem(("b",), "c", "2")]


def test_an_axiom_file_has_a_formula_on_each_line():
    entries = rte.parse_axioms(f"# mine\n\n  {CORGI} # why\r\naxiom: p(a)")
    assert [(e.text, e.line, e.start) for e in entries] == [(CORGI, 2, 2), ("p(a)", 3, 7)]


def test_replacing_touches_only_the_lines_that_differ():
    edited = replace(REX, hypothesis="Rex sings.", label="neutral", axioms=(CORGI, "p(a)"))
    assert rte.replace_problem(FILE, 0, edited) == FILE.replace(
        "H: Rex barks.\nexpect: entailment", "H: Rex sings.\naxiom: p(a)\nexpect: neutral"
    )


def test_a_removed_line_leaves_its_comment():
    assert "\n# surely\n" in rte.replace_problem(FILE, 0, replace(REX, label=None))


def test_a_line_break_in_a_sentence_starts_no_entry():
    text = rte.append_problem("", Problem(("One.\nH: Two.",), "Three."))
    assert text == "P: One. H: Two.\nH: Three.\n"


words = st.sampled_from(["a", "b c", "é 😀", "H: x", "d(e)", "f"])
problems = st.builds(
    Problem,
    st.lists(words, min_size=1, max_size=4).map(tuple),
    words,
    label=st.sampled_from([None, *rte.LABELS]),
    axioms=st.lists(words, max_size=3).map(tuple),
)
files = st.sampled_from(
    [
        FILE,
        FILE.replace("\n", "\r\n").rstrip(),
        "axiom: z(z)\nH: a\nexpect: neutral #1\nP: b c\naxiom: f #2\nP: a\n",
        "expect: neutral\naxiom: a\nP: a\nH: f\n",
    ]
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(files, problems, problems)
def test_edits_read_back_and_keep_every_comment(text, first, last):
    shared = tuple(entry.text for entry in rte.parse(text).axioms)
    before = rte.read(text, "")
    edited = rte.append_problem(rte.replace_problem(text, 0, first), last)
    assert rte.read(edited, "") == [
        replace(first, id="1", axioms=shared + first.axioms),
        *before[1:],
        replace(last, id=str(len(before) + 1), axioms=shared + last.axioms),
    ]
    assert edited.count("#") == text.count("#")
    assert edited.count("\r") == (edited.count("\n") if "\r" in text else 0)
