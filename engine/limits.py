"""What the engine accepts. Anything else is refused before any work is done on it."""

import unicodedata
from collections.abc import Sequence

from engine.errors import EngineError
from engine.results import Span

MAX_PREMISES = 100
MAX_CHARACTERS = 5_000
"""In one premise or hypothesis, which may have several sentences."""
MAX_AXIOMS = 20_000


def admit(texts: Sequence[str]) -> None:
    """Raises unless each text is English, of a length that the engine takes."""
    if len(texts) > MAX_PREMISES + 1:
        raise EngineError("limit", f"A problem may have at most {MAX_PREMISES} premises.")
    for index, text in enumerate(texts):
        whole = Span(index, 0, len(text))
        which = "The sentence" if len(texts) == 1 else "The hypothesis"
        which = f"Premise {index + 1}" if index < len(texts) - 1 else which
        if len(text) > MAX_CHARACTERS:
            message = f"{which} has {len(text)} characters; the limit is {MAX_CHARACTERS}."
            raise EngineError("limit", message, whole)
        letters = [character for character in text if character.isalpha()]
        if not letters:
            raise EngineError("input", f"{which} has no words.", whole)
        if text.isascii():
            continue
        if any(unicodedata.category(character) == "Cs" for character in text):
            raise EngineError("input", f"{which} is not valid Unicode text.", whole)
        if 2 * sum("LATIN" in unicodedata.name(letter, "") for letter in letters) <= len(letters):
            raise EngineError("language", f"{which} is not in English.", whole)
