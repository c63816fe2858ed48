"""Writes puzzles about who did what, whose labels follow from how they are made.

    python -m engine.learning.puzzles > puzzles.jsonl

`auto` trains on them, to learn that shared words alone are no entailment.
"""

import json
import random
import re
from collections.abc import Iterator

_WORDS = {
    "N": "baker pilot nurse judge farmer singer student banker tourist doctor painter soldier",
    "T": "helped thanked called followed praised pushed visited blamed watched warned",
    "I": "laughed waited resigned danced arrived shouted slept smiled coughed escaped",
    "A": "young tired angry polite famous nervous quiet",
    "P": "near behind beside",
    "B": "believed claimed hoped suspected thought",
    "F": "knew realized remembered regretted",
    "H": "Probably Perhaps Maybe Supposedly Hopefully",
    "U": "If Unless",
    "C": "Because Although After",
}
_SHAPES = """
n The N1 T1 the N2. | The N2 T1 the N1.
n The N1 was T1 by the N2. | The N1 T1 the N2.
e The N1 was T1 by the N2. | The N2 T1 the N1.
n The N1 P1 the N2 I1. | The N2 I1.
e The N1 P1 the N2 I1. | The N1 I1.
n The N1 who T1 the N2 I1. | The N2 I1.
e The N1 who T1 the N2 I1. | The N1 T1 the N2.
n The N1 that the N2 T1 I1. | The N1 T1 the N2.
n The N1 T1 the N2 P1 the N3. | The N1 T1 the N3.
n The N1 and the N2 T1 the N3. | The N1 T1 the N2.
n The N1 or the N2 I1. | The N2 I1.
n The N1 B1 that the N2 I1. | The N2 I1.
n The N1 B1 the N2 I1. | The N1 B1 the N2.
e The N1 F1 that the N2 I1. | The N2 I1.
n H1 the N1 I1. | The N1 I1.
n U1 the N1 I1, the N2 I2. | The N1 I1.
n U1 the N1 I1, the N2 I2. | The N2 I2.
e C1 the N1 I1, the N2 I2. | The N1 I1.
n The A1 N1 T1 the N2. | The N1 T1 the A1 N2.
n Every A1 N1 I1. | Every N1 I1.
e Every N1 I1. | Every A1 N1 I1.
n No A1 N1 I1. | No N1 I1.
c No N1 I1. | A A1 N1 I1.
n Some N1s I1. | All N1s I1.
n Most N1s I1. | Most A1 N1s I1.
n The N1 T1 the N2, but the N3 did not. | The N2 T1 the N3.
c The N1 never T1 the N2. | The N1 T1 the N2.
"""
_LABELS = {"e": "entailment", "n": "neutral", "c": "contradiction"}


def puzzles(each: int = 20, seed: int = 0) -> Iterator[dict[str, object]]:
    chance = random.Random(seed)
    for shape in _SHAPES.strip().splitlines() * each:
        drawn = {
            kind: chance.sample(words.split(), 2 + (kind == "N")) for kind, words in _WORDS.items()
        }
        text = shape[2:]
        for kind, words in drawn.items():
            for number, word in enumerate(words, 1):
                text = text.replace(f"{kind}{number}", word)
        premise, hypothesis = re.sub(r"\bA (?=[aeiou])", "An ", text).split(" | ")
        yield {"premises": [premise], "hypothesis": hypothesis, "label": _LABELS[shape[0]]}


if __name__ == "__main__":
    print(*map(json.dumps, puzzles()), sep="\n")
