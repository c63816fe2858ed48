import os

import pytest
from msgspec.structs import replace

from engine.results import Problem
from rtetui.client import Client
from server import protocol as p
from server import wire

CAVOODLE = Problem(("A cavoodle is running.",), "A dog is running.")
AXIOM = "all x.(cavoodle(x) -> dog(x))"
TEMPLATE = "- category: N\n  base: cavoodle\n  semantics: \\E x.dog(x)\n"
TEXT = "# Mine\r\nP: A cavoodle is running.\r\nH: A dog is running.\r\n"


@pytest.mark.parametrize(
    ("option", "kind", "good", "broken", "other"),
    [
        ("axiom_files", "axiom", AXIOM, f"{AXIOM}\nall x.(dog(x) ->", "# nothing"),
        ("templates", "template", TEMPLATE, "# one\n- semantics: (", "[]"),
    ],
)
def test_edits_are_noticed_and_a_broken_one_leaves_the_last_good_version(
    tmp_path, option, kind, good, broken, other
):
    path, heard = tmp_path / "mine", []
    settings = p.Settings(**{option: (str(path),)})
    with Client(listener=heard.append) as client:

        def check(text):
            path.write_text(text)
            os.utime(path, (len(text), len(text)))
            return client.check(CAVOODLE, settings)

        failure = check(broken).error
        assert (failure.kind, failure.message.startswith(f"{path}:2:")) == (kind, True)
        assert check(good).label == "entailment"
        assert heard == []
        assert check(broken).label == "entailment"
        assert [notice.failure for notice in heard] == [failure]
        assert client.check(CAVOODLE).label == "neutral"
        assert check(other).label == "neutral"
        path.unlink()
        assert str(path) in client.check(CAVOODLE, settings).error.message


def test_a_pipe_is_refused_instead_of_read(client, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    result = client.check(CAVOODLE, p.Settings(axiom_files=(str(tmp_path / "pipe"),)))
    assert "not an ordinary file" in result.error.message


def test_a_data_set_loads_and_cannot_be_saved(client, tmp_path):
    path = tmp_path / "set.jsonl"
    path.write_text('{"id": "7", "premises": ["A b."], "hypothesis": "C d.", "label": "neutral"}\n')
    loaded = client.call(p.LOAD, p.FileParams(str(path)))
    assert loaded.problems == (Problem(("A b.",), "C d.", "7", "neutral"),)
    assert not loaded.editable
    with pytest.raises(wire.RpcError, match=r"only \.rte files"):
        client.call(p.SAVE, p.SaveParams(str(path), loaded.digest, ()))


def test_saving_keeps_comments_line_ends_links_and_permissions(client, tmp_path):
    real, link = tmp_path / "real.rte", tmp_path / "link.rte"
    real.write_bytes(TEXT.encode())
    real.chmod(0o640)
    link.symlink_to(real)
    loaded = client.call(p.LOAD, p.FileParams(str(link)))
    edit = p.Edit(replace(loaded.problems[0], axioms=(AXIOM,)), 0)
    saved = client.call(p.SAVE, p.SaveParams(str(link), loaded.digest, (edit,)))
    assert real.read_bytes() == f"{TEXT}axiom: {AXIOM}\r\n".encode()
    assert saved == client.call(p.LOAD, p.FileParams(str(link)))
    assert (link.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o640)
    assert sorted(tmp_path.iterdir()) == [link, real]


def test_saving_never_overwrites_what_it_has_not_seen(client, tmp_path):
    path, edits = tmp_path / "new.rte", (p.Edit(CAVOODLE),)
    made = client.call(p.SAVE, p.SaveParams(str(path), None, edits))
    assert made.problems == (replace(CAVOODLE, id="1"),)
    path.write_text("# Somebody else's\n")
    for digest in (made.digest, None):
        with pytest.raises(wire.RpcError) as refusal:
            client.call(p.SAVE, p.SaveParams(str(path), digest, edits))
        assert refusal.value.failure.kind == "changed"
    assert path.read_text() == "# Somebody else's\n"
