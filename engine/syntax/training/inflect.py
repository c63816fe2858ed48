"""Regular English inflection, leaving out doubled consonants."""

import re


def inflected(word: str, pos: str) -> str:
    stem = re.sub(r"(?<=[^aeiou])y$", "i", word)
    if pos in ("NNS", "VBZ"):
        hisses = word.endswith(("s", "x", "z", "ch", "sh")) or word in ("do", "go")
        return stem + "es" if hisses or stem != word else word + "s"
    if pos == "VBG":
        return re.sub(r"(?<=.[^eoy])e$", "", word) + "ing"
    suffix = {"VBD": "ed", "VBN": "ed", "JJR": "er", "JJS": "est"}.get(pos)
    return stem.removesuffix("e") + suffix if suffix else word
