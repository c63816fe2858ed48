"""The only module that may call a proof certified.

A proof is certified when Coq's kernel has accepted it, which the state number shows, and
`Print Assumptions` lists nothing but what was openly assumed.
"""

import threading
from contextlib import suppress

from engine.proof.coq_session import PRELUDE, CoqError, CoqSession, Reply
from engine.proof.coq_text import breakout, declared_names

_HEADINGS = ("Closed under the global context", "Axioms:", "Section Variables:")


class Certifier:
    """Has Coq check finished proofs. Any thread may call it."""

    def __init__(self, seconds: float = 20) -> None:
        self._seconds = seconds
        self._session = CoqSession()
        self._lock = threading.Lock()
        self._assumed = declared_names(PRELUDE.read_text(encoding="utf-8"))

    def certify(self, statement: str, term: str) -> str | None:
        """None if `term` proves the closed proposition `statement`; otherwise, why not."""
        if found := breakout(f"{statement} {term}"):
            return f"The proof is not a single term: it contains {found!r}."
        check = (
            f"Definition certificate : ( {statement} ) := ( {term} ).",
            "Print Assumptions certificate.",
        )
        try:
            with self._lock:
                definition, assumptions = self._ask(check)
        except CoqError as error:
            return error.failure.message
        return _objection(definition, assumptions, self._assumed)

    def _ask(self, sentences: tuple[str, ...]) -> list[Reply]:
        """A Coq that dies at work says nothing of the proof, so a new one is asked."""
        self._session.reset()
        try:
            return self._session.run(sentences, self._seconds)
        except CoqError as error:
            if error.failure.kind != "resource":
                raise
        return self._session.run(sentences, self._seconds)

    def warm(self) -> None:
        """Starts Coq, if there is one. `certify` says why not, if there isn't."""
        with self._lock, suppress(CoqError):
            self._session.run((), self._seconds)

    def close(self) -> None:
        with self._lock:
            self._session.close()


def certify_open_proof(
    session: CoqSession, theorem: str, preamble: str, seconds: float
) -> str | None:
    """Closes `theorem`, which `preamble` opened. None if it is certified; otherwise, why not."""
    assumed = declared_names(PRELUDE.read_text(encoding="utf-8")) | declared_names(preamble)
    closing, assumptions = session.run(("Qed.", f"Print Assumptions {theorem}."), seconds)
    return _objection(closing, assumptions, assumed)


def _objection(proof: Reply, assumptions: Reply, assumed: frozenset[str]) -> str | None:
    for reply in (proof, assumptions):
        if not reply.accepted:
            return f"Coq rejects the proof: {reply.error}"
    # An entry starts at the margin; the rest of a long one is indented.
    lines = [line for line in assumptions.output.splitlines() if line[:1].strip()]
    if not lines or lines[0] not in _HEADINGS:
        return "Coq did not list the proof's assumptions."
    used = {line.split()[0] for line in lines if line not in _HEADINGS} - {":"}
    if foreign := used - assumed:
        return f"The proof assumes {', '.join(sorted(foreign))}."
    return None
