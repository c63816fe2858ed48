import json

import pytest


@pytest.fixture
def corpus(tmp_path):
    folder = tmp_path / "notes"
    folder.mkdir()
    (folder / "farm.md").write_text(
        "# The farm\n\n```\nNo goat eats thistles.\n```\n\n"
        "The barn is old. A brown goat\neats **thistles**.\n"
        "Every tractor is diesel.\n"
    )
    (folder / "log.jsonl").write_text(
        '{"id": "a", "text": "No hen lays blue eggs."}\n{"text": "Bessie is a tractor."}\n'
    )
    (folder / "日誌.txt").write_text("今日は晴れだ。黒い猫が屋根で寝ている。", "utf-8")
    return folder


def verify(rte, corpus, claim, *more):
    return json.loads(rte("verify", claim, "--corpus", corpus, "--json", *more).stdout)


@pytest.mark.parametrize(
    ("claim", "label", "places"),
    [
        ("A goat eats thistles.", "entailment", [("farm.md", 7)]),
        ("A brown hen lays blue eggs.", "contradiction", [("log.jsonl", 1)]),
        ("Bessie is diesel.", "entailment", [("farm.md", 9), ("log.jsonl", 2)]),
        ("猫が寝ている。", "entailment", [("日誌.txt", 1)]),
    ],
)
def test_a_claim_is_proved_from_the_right_lines(rte, corpus, claim, label, places):
    result = verify(rte, corpus, claim)
    assert (result["label"], result["basis"]) == (label, "proof")
    assert {(str(corpus / name), line) for name, line in places} <= {
        (one["path"], one["line"]) for one in result["evidence"]
    }


def test_a_claim_is_text_and_never_query_syntax(rte, corpus):
    result = verify(rte, corpus, 'Volcanoes" OR own:* NEAR( erupt.')
    assert (result["label"], result["error"]) == ("neutral", None)


def test_a_change_is_noticed_and_conflicting_sources_are_both_shown(rte, corpus):
    before = sorted(corpus.rglob("*"))
    assert rte("verify", "A goat eats thistles.", "--corpus", corpus).stdout.startswith("SUPPORTED")
    assert sorted(corpus.rglob("*")) == before
    (corpus / "new.txt").write_text("No goat eats thistles.")
    result = verify(rte, corpus, "A goat eats thistles.")
    assert result["label"] == "neutral"
    assert {one["label"] for one in result["evidence"]} == {"entailment", "contradiction"}
    (corpus / "farm.md").unlink()
    assert verify(rte, corpus, "A goat eats thistles.")["label"] == "contradiction"


def test_a_file_of_claims_and_a_broken_document(rte, corpus, tmp_path):
    (tmp_path / "claims.txt").write_text("The barn is old.\n\nWhales sing.\n")
    lines = rte(
        "verify", "--claims", "claims.txt", "--corpus", corpus, "--json"
    ).stdout.splitlines()
    assert [json.loads(line)["label"] for line in lines] == ["entailment", "neutral"]
    (corpus / "broken.jsonl").write_text("{")
    run = rte("verify", "The barn is old.", "--corpus", corpus)
    assert run.returncode == 2 and "broken.jsonl:1" in run.stderr
