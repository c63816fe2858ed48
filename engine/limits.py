"""What the engine accepts. Anything else is refused before any work is done on it."""

import re
import unicodedata
from collections.abc import Sequence

from engine.errors import EngineError
from engine.results import Span

MAX_PREMISES = 100
MAX_CHARACTERS = 5_000
"""In one premise or hypothesis, which may have several sentences."""
MAX_AXIOMS = 20_000
_LONGEST_WITHOUT_KANA = 4
# The commonest words of English, and those of its neighbours that English has not.
_ENGLISH = frozenset(re.findall(r"\w+", "the is are was were of and to with not has have that by"))
_NOT_ENGLISH = frozenset(
    re.findall(
        r"\w+",
        "le la les un une est sont dans du des pas ne el los las una en es está están y que il di "
        "è nel che der das ein eine ist sind nicht und im dem kein een het niet um uma não os na",
    )
)
_JAPANESE = ("HIRAGANA", "KATAKANA", "HALFWIDTH KATAKANA", "CJK UNIFIED")


def is_japanese(text: str) -> bool:
    """By its script. A quoted word or two in an English sentence do not make it so."""
    if text.isascii():
        return False
    names = [unicodedata.name(character, "") for character in text]
    own = sum(name.startswith(_JAPANESE) for name in names)
    return own > 2 * len(re.findall(r"\b[a-z]+\b", text))


def admit(texts: Sequence[str]) -> str:
    """The texts' language, "en" or "ja". Raises unless they share it, and are of a fit length."""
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
        if not text.isascii() and any(unicodedata.category(one) == "Cs" for one in text):
            raise EngineError("input", f"{which} is not valid Unicode text.", whole)
        if is_japanese(text) != is_japanese(texts[0]):
            message = "The problem mixes Japanese with another language. Give all of it in one."
            raise EngineError("language", message, whole)
        if _is_foreign(text, letters):
            raise EngineError("language", f"{which} is in neither English nor Japanese.", whole)
    return "ja" if is_japanese(texts[0]) else "en"


def _is_foreign(text: str, letters: list[str]) -> bool:
    if is_japanese(text):  # Chinese has no kana
        return len(letters) > _LONGEST_WITHOUT_KANA and not re.search("[ぁ-ヿｦ-ﾟ]", text)
    if not text.isascii() and 2 * sum(
        "LATIN" in unicodedata.name(one, "") for one in letters
    ) <= len(letters):
        return True
    first, *rest = re.findall(r"\w+", text)
    words = {first.lower(), *rest}
    return len(words & _NOT_ENGLISH) > 1 and words.isdisjoint(_ENGLISH)
