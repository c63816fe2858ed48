"""The words of a problem's two sides."""

from engine.knowledge.lexicon import part_of_speech
from engine.logic.terms import Const, Word
from engine.methods.inquiry import Inquiry
from engine.syntax.derivation import leaves

_AUXILIARIES = ("be", "do", "have")


class Side:
    """The words of the premises, or of the hypothesis."""

    def __init__(self, inquiry: Inquiry, hypothesis: bool) -> None:
        texts = inquiry.texts[-1:] if hypothesis else inquiry.texts[:-1]
        self.text = " ".join([text.text for text in texts])
        self.trees = [text.best().parse.tree for text in texts]
        self.leaves = [
            leaf for tree in self.trees for leaf in leaves(tree) if leaf.token.pos[0].isalpha()
        ]
        self.lemmas = tuple([leaf.token.base for leaf in self.leaves])
        self.tags = [leaf.token.pos for leaf in self.leaves]
        words = map(Const, self.lemmas, (Word("", 0, 0, tag) for tag in self.tags))
        self.content = [
            word
            for word in dict.fromkeys(words)
            if word.word and (part_of_speech(word) or word.word.pos == "CD")
            if word.name not in _AUXILIARIES
        ]

    def tagged(self, start: str) -> set[str]:
        return {word.name for word in self.content if word.word and word.word.pos.startswith(start)}


def sides(inquiry: Inquiry) -> tuple[Side, Side]:
    return Side(inquiry, False), Side(inquiry, True)
