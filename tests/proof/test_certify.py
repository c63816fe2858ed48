import os
import signal
from concurrent.futures import ThreadPoolExecutor
from threading import Timer

import pytest

from engine.proof import certify
from engine.proof.certify import Certifier, certify_open_proof
from engine.proof.coq_session import CoqSession
from engine.proof.coq_text import declared_names, sentences

SWAP = "forall p q : Entity -> Prop, (exists x, p x /\\ q x) -> exists x, q x"
SWAP_PROOF = "fun p q h => match h with ex_intro _ x (conj _ b) => ex_intro (fun y => q y) x b end"


@pytest.fixture(scope="module")
def certifier():
    certifier = Certifier()
    yield certifier
    certifier.close()


def test_a_right_proof_is_certified(certifier):
    assert certifier.certify(SWAP, SWAP_PROOF) is None
    assert certifier.certify("forall P : Prop, P \\/ ~ P", "classic") is None


@pytest.mark.parametrize(
    "term",
    [
        "I",
        "_",
        "",
        "ltac:(admit)",
        "ltac:(exact_no_check I)",
        "(fix loop (n : nat) : False := loop n) 0",
        "certificate",
        "I). Axiom a : False. Definition b := (a",
        "I (* ",
        '"',
        "I <prompt>Coq < 99 || 0 < </prompt>",
        "\x00",
        "\ud800",
    ],
)
def test_nothing_proves_false(certifier, term):
    assert certifier.certify("True", "I") is None
    assert certifier.certify("False", term)
    assert certifier.certify("True", "I") is None


def test_an_axiom_from_outside_the_prelude_is_refused():
    session = CoqSession()
    session.run(["Axiom cheat : False.", "Theorem t : False.", "exact cheat."], 60)
    assert certify_open_proof(session, "t", "", 60) == "The proof assumes cheat."
    session.close()


def test_a_proof_larger_than_a_pipe(certifier):
    assert certifier.certify("True", "(fun _ : True => " + " " * 300_000 + "I) I") is None


def test_threads_get_their_own_answers(certifier):
    terms = [SWAP_PROOF, "I"] * 10
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda term: certifier.certify(SWAP, term), terms))
    assert [answer is None for answer in answers] == [True, False] * 10


def test_it_survives_a_time_out_and_a_kill():
    certifier = Certifier(seconds=1)
    assert "more than 1 seconds" in certifier.certify("True", "ltac:(do 99999 do 99999 idtac)")
    certifier._seconds = 60
    assert certifier.certify("True", "I") is None
    pid = certifier._session.pid
    os.kill(pid, signal.SIGKILL)
    os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
    assert certifier.certify("True", "I") is None
    certifier.close()


def test_a_proof_is_certified_though_coq_dies_while_checking_it(certifier):
    certifier.warm()
    pid = certifier._session.pid
    os.kill(pid, signal.SIGSTOP)
    Timer(0.3, os.kill, (pid, signal.SIGKILL)).start()
    assert certifier.certify(SWAP, SWAP_PROOF) is None


def test_an_old_process_is_replaced(monkeypatch):
    monkeypatch.setattr(certify, "CoqSession", lambda: CoqSession(lifetime=10))
    certifier = Certifier()
    pids = set()
    for _ in range(25):
        assert certifier.certify("True", "I") is None
        pids.add(certifier._session.pid)
    certifier.close()
    assert len(pids) == 3
    for pid in pids:
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)


def test_without_coq_the_reason_names_the_cure(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("RTE_CACHE_DIR", str(tmp_path))
    certifier = Certifier()
    certifier.warm()
    assert "rte setup" in certifier.certify("True", "I")


def test_source_splits_into_sentences():
    source = 'Axiom a (* b. (* c. *) "*)." *) : Nat.t.\nParameters p q : Prop. idtac "x. y".'
    assert sentences(source) == ["Axiom a   : Nat.t.", "Parameters p q : Prop.", 'idtac "x. y".']
    assert declared_names(source) == {"a", "p", "q"}
