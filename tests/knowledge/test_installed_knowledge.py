import gzip
import struct

import pytest

from engine.errors import EngineError
from engine.knowledge.vector_install import install_vectors
from engine.knowledge.vectors import open_vectors
from engine.knowledge.verbocean import install_verbocean, open_verbocean

GLOVE = b"Dog 0 1\ndog 3 0\ncat 3 4\nParis 0 2\nvoid 0 0\n"
BINARY = b"5 2\n" + b"".join(
    word + b" " + struct.pack("<2f", float(x), float(y))
    for word, x, y in map(bytes.split, GLOVE.splitlines())
)


def quiet(*_):
    pass


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("RTE_CACHE_DIR", str(tmp_path / "cache"))


def test_the_default_vectors_tell_near_from_far():
    vectors = open_vectors()
    assert 0.95 > vectors.similarity("dog", "cat") > 0.7 > vectors.similarity("dog", "car")
    assert vectors.similarity("man", "woman") > 0.7
    assert vectors.similarity("dog", "xqzzzx") is None


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("glove.txt", GLOVE),
        ("word2vec.txt", b"5 2\n" + GLOVE),
        ("word2vec.bin.gz", gzip.compress(BINARY)),
    ],
    ids=["glove", "word2vec", "binary"],
)
def test_a_users_vectors(cache, tmp_path, name, content):
    assert open_vectors() is None
    (tmp_path / name).write_bytes(content)
    install_vectors(tmp_path / name, quiet)
    (tmp_path / "bad.txt").write_text("These are no vectors.\n")
    with pytest.raises(EngineError, match="not a word2vec or GloVe file"):
        install_vectors(tmp_path / "bad.txt", quiet)
    vectors = open_vectors()
    assert vectors.similarity("dog", "cat") == pytest.approx(0.6)
    assert vectors.similarity("paris", "cat") == pytest.approx(0.8)
    assert vectors.similarity("void", "cat") is None


def test_a_users_verbocean(cache, tmp_path):
    assert open_verbocean() is None
    path = tmp_path / "verbs.txt"
    path.write_text("# Notice\nsprint [stronger-than] jog :: 12.5\nsprint [unk] jog :: 0.0\n")
    install_verbocean(path, quiet)
    path.write_text("sprint jog\n")
    with pytest.raises(EngineError, match=":1: "):
        install_verbocean(path, quiet)
    assert open_verbocean().relations("sprint", "jog") == (("stronger-than", 12.5),)
    assert open_verbocean().relations("jog", "sprint") == ()
