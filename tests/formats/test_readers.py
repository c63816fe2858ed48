import csv
import gzip
import io
import json
from collections import Counter

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import EngineError
from engine.export.jigg import jigg_xml
from engine.formats import open_data, read_examples, read_problems
from engine.limits import is_japanese
from engine.results import Problem

FIRST = Problem(('Zoë, who is tall, said "hi".',), "Zoë spoke.", "7", "entailment", 4.5)
SECOND = Problem(("No dog runs.",), "A dog runs.", "8", "contradiction", 3.0)
CSV = (
    "id,premise,hypothesis,label,score\n"
    '7,"Zoë, who is tall, said ""hi"".",Zoë spoke.,entailment,4.5\n'
    "8,No dog runs.,A dog runs.,contradiction,3\n"
)
SICK = (
    "pair_ID\tsentence_A\tsentence_B\trelatedness_score\tentailment_judgment\n"
    '7\tZoë, who is tall, said "hi".\tZoë spoke.\t4.5\tENTAILMENT\n'
    "8\tNo dog runs.\tA dog runs.\t3\tCONTRADICTION\n"
)
OURS = [
    {"id": p.id, "premises": p.premises, "hypothesis": p.hypothesis, "label": p.label}
    | {"score": p.score}
    for p in (FIRST, SECOND)
]
SNLI = [
    {"gold_label": p.label, "pairID": int(p.id), "sentence1": p.premises[0]}
    | {"sentence1_parse": "(ROOT)", "sentence2": p.hypothesis, "score": p.score}
    for p in (FIRST, SECOND)
]


def lines(items):
    return "".join(json.dumps(item) + "\n" for item in items)


def workbook(*sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


ROWS = list(csv.reader(CSV.splitlines()))
SAME = {
    "csv": CSV,
    "sick": SICK,
    "quoted tsv": SICK.replace('Zoë, who is tall, said "hi".', '"Zoë, who is tall, said ""hi""."'),
    "semicolons, decimal comma": SICK.replace("\t", ";").replace("4.5", "4,5"),
    "title and empty rows": "My pairs, 2nd try\n\n" + CSV.replace("\n", "\n,,,,\n"),
    "header in capitals": CSV.replace("premise,hypothesis", " Premise , HYPOTHESIS"),
    "repeated header": CSV.replace("8,No", "id,premise,hypothesis,label,score\n8,No"),
    "bom and crlf": "\ufeff" + CSV.replace("\n", "\r\n"),
    "cr": CSV.replace("\n", "\r"),
    "utf-16": SICK.encode("utf-16"),
    "windows-1252": CSV.encode("cp1252"),
    "gzip": gzip.compress(CSV.encode()),
    "json lines": lines(OURS),
    "snli": lines(SNLI),
    "json list": json.dumps(OURS),
    "indented json": "\n".join(json.dumps(item, indent=2) for item in OURS),
    "xlsx": workbook([["Notes"]], [["Title"], [], *ROWS]),
}


@pytest.fixture
def saved(tmp_path):
    def save(content, name="problems"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.mark.parametrize("form", SAME)
def test_every_form_gives_the_same_problems(saved, form):
    assert list(read_problems(saved(SAME[form]))) == [FIRST, SECOND]


def test_a_quotation_mark_in_a_raw_tsv_swallows_no_rows(saved):
    text = 'premise\thypothesis\n"Go on\tHe spoke.\nShe said stop"\tShe spoke.\n'
    assert [p.premises for p in read_problems(saved(text))] == [('"Go on',), ('She said stop"',)]


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("a,b,claim\nOne.,Two.,Three.\n", "premise=a+b, hypothesis=Claim"),
        ("One.\tTwo.\tThree.\n", "premise=1+2,hypothesis=3"),
        ("premise1,premise2,premise3,hypothesis\nOne.,Two.,,Three.\n", None),
        ('{"a": ["One.", "Two."], "b": "Three."}', "premise=a,hypothesis=b"),
        ("One.\nTwo.\n\nThree.\n", None),
        ("P: One.\nP: Two.\nH: Three.\n", None),
    ],
)
def test_several_premises(saved, text, columns):
    assert list(read_problems(saved(text), columns)) == [Problem(("One.", "Two."), "Three.", "1")]


def pairs(*labels):
    body = "".join(f'<pair entailment="{label}"><t>A.</t><h>B.</h></pair>' for label in labels)
    return f'<!DOCTYPE c SYSTEM "rte.dtd"><entailment-corpus>{body}</entailment-corpus>'


def labelled(*labels, genre=""):
    return "premise,hypothesis,genre,label\n" + "".join(f"A.,B.,{genre},{x}\n" for x in labels)


@pytest.mark.parametrize(
    ("text", "labels", "binary"),
    [
        (pairs("YES", "NO"), "en", True),
        (pairs("TRUE", "FALSE"), "en", True),
        (pairs("Y", "N"), "en", True),
        (pairs("ENTAILMENT", "NO ENTAILMENT"), "en", True),
        (pairs("NO", "YES", "UNKNOWN"), "cen", False),
        (pairs("CONTRADICTION", "UNKNOWN"), "cn", False),
        (labelled("entailment", "not_entailment"), "en", True),
        (labelled("entailment", "neutral"), "en", False),
        (labelled("entailment", "neutral", genre="crowd:upward_monotone"), "en", True),
        (labelled("0", "1", "2", "-1"), "enc-", False),
        (labelled("E", "N", "C", "-"), "enc-", False),
        ('<x><problem fracas_answer="no"><p>A.</p><h>B.</h></problem></x>', "c", False),
    ],
)
def test_labels_are_read_in_the_light_of_the_whole_file(saved, text, labels, binary):
    examples = list(read_examples(saved(text)))
    assert "".join((example.problem.label or "-")[0] for example in examples) == labels
    assert {example.binary for example in examples} == {binary}


def test_zero_and_one_need_the_users_word(saved):
    path = saved(labelled("1", "0"))
    with pytest.raises(EngineError, match=r":2: .*--labels"):
        list(read_examples(path))
    told = list(read_examples(path, labels="1=entailment,0=not-entailment"))
    assert [(e.problem.label, e.binary) for e in told] == [("entailment", True), ("neutral", True)]


def test_files_beside_the_input(saved):
    saved("0\n5\n", "STS.gs.x.txt")
    sts = saved("A.\tB.\nC.\tD.\n", "STS.input.x.txt")
    assert [problem.score for problem in read_problems(sts)] == [1, 5]
    saved("no\n", "a.answer")
    assert next(read_problems(saved("A.\nB.\n", "a.txt"))).label == "contradiction"


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("", "no problems"),
        ("left,right\nA.,B.\n", "found 'left', 'right'.*--columns"),
        ("A dog runs.\tIt moves.\nA cat naps.\tIt rests.\n", "--columns"),
        ("premise,hypothesis,Premise\nA.,B.,C.\n", ":1: two columns"),
        ("premise,hypothesis\nA.,B.\nA, b.,C.\n", ":3: 3 cells under a header of 2"),
        ('premise,hypothesis\nA.,B.\n"C.,D.\nE.,F.\n', ":3: unexpected end"),
        ("premise,hypothesis\nA.,B.\nC.,\n", ":3: the hypothesis is missing"),
        (lines(OURS) + '{"id": \n', ":3: not JSON"),
        ('{"premise": "\\ud800", "hypothesis": "B."}', "surrogate"),
        ('{"premise": ' + "[" * 100_000 + "}", "Nested too deeply"),
        ("<a><pair></a>", "not well-formed XML.*line 1"),
        ('<!DOCTYPE a [<!ENTITY e "x">]><a>&e;</a>', "entities"),
        (gzip.compress(CSV.encode())[:-12], "ended before"),
        (b"PK\x03\x04 not a zip", "not an Excel workbook"),
        (workbook(ROWS, ROWS), "several sheets"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_a_bad_file_is_refused_with_its_cause(saved, content, complaint):
    with pytest.raises(EngineError, match=complaint):
        list(read_problems(saved(content)))


def test_a_bad_row_hides_no_other(saved):
    with open_data(saved(lines(OURS[:1]) + "oops\n" + lines(OURS[1:]))) as data:
        assert len(data) == 3
        assert [bool(example.flaw) for example in data] == [False, True, False]


SENTENCE = st.text("ab é,;|\"'\\", min_size=1).map(lambda text: " ".join(f"{text}.".split()))


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(st.lists(st.tuples(SENTENCE, SENTENCE), min_size=1, max_size=4), st.sampled_from(",;\t|"))
def test_what_a_csv_writer_writes_comes_back(tmp_path_factory, rows, separator):
    path = tmp_path_factory.getbasetemp() / "written.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=separator).writerows([("premise", "hypothesis"), *rows])
    assert [(p.premises[0], p.hypothesis) for p in read_problems(path)] == rows


@pytest.mark.parametrize(
    ("name", "counts", "binary", "group"),
    [
        ("sick/SICK_trial.txt", (144, 74, 282), False, None),
        ("fracas/fracas.xml", (203, 33, 98), False, "2 plurals"),
        ("med/MED_dev.tsv", (1398, 0, 1353), True, "downward_monotone"),
        ("rte/rte1_dev.xml", (283, 0, 284), True, "IR"),
        ("rte/rte3_dev.xml", (412, 0, 388), True, "IE"),
        ("snli/validation.tsv", (3329, 3278, 3235), False, None),
    ],
)
def test_public_data_sets(shared_data, name, counts, binary, group):
    examples = list(read_examples(shared_data / name))
    labels = Counter(example.problem.label for example in examples)
    assert (labels["entailment"], labels["contradiction"], labels["neutral"]) == counts
    assert examples[0].binary == binary
    assert group is None or any(group in example.groups for example in examples)


@pytest.mark.parametrize(
    ("name", "count", "two_way"),
    [
        ("jsem/jsem.xml", 789, False),
        ("jsick/jsick.tsv", 9927, False),
        ("janli/janli_train.tsv", 13680, True),
        ("jnli/valid-v1.3.json", 2434, False),
        ("kyoto_rte/entail_evaluation_set.txt", 2472, True),
        ("jigg/jsem_013.xml", 1, False),
    ],
)
def test_the_japanese_sets_are_read_as_they_are(shared_data, name, count, two_way):
    examples = list(read_examples(shared_data / name))
    assert (len(examples), examples[0].binary) == (count, two_way)
    assert all(
        is_japanese(example.problem.hypothesis) for example in examples if example.problem.label
    )


def test_jigg_goes_out_and_comes_back(engine, tmp_path):
    first, second = (
        jigg_xml(engine.analyse(text)) for text in ("A <b> dog & a cat run.", "A dog runs.")
    )
    assert 'category="S[dcl=true]\\NP"' in second
    sentence = second[second.index("<sentence ") : second.index("</sentences>")]
    (tmp_path / "in.xml").write_text(first.replace("</sentences>", sentence + "</sentences>"))
    [example] = read_examples(tmp_path / "in.xml")
    assert (example.problem.premises, example.problem.hypothesis) == (
        ("A <b> dog & a cat run.",),
        "A dog runs.",
    )


def test_an_sts_line_without_a_tab_is_told_so(tmp_path):
    path = tmp_path / "STS.input.news.txt"
    path.write_text("A dog runs.\tA dog moves.\nA cat sits.;A cat rests.\n")
    with pytest.raises(EngineError, match=r"news\.txt:2: .*no tab"):
        list(read_examples(path))
