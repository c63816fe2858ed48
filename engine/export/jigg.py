"""A sentence's derivations in Jigg's XML, which ccg2lambda reads."""

import re
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from engine.results import Analysis, Tree

_NOT_XML = re.compile("[^\t\n\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def _leaves(tree: Tree) -> list[Tree]:
    return [leaf for child in tree.children for leaf in _leaves(child)] or [tree]


def _spans(parent: Element, tree: Tree, starts: dict[int, int]) -> str:
    name = f"{parent.get('id')}_sp{len(parent)}"
    first, *_, last = (starts.get(leaf.start, 0) for leaf in _leaves(tree) * 2)
    category = re.sub(r"\[(\w+)\]", r"[\1=true]", tree.category)
    span = SubElement(
        parent, "span", id=name, category=category, begin=str(first), end=str(last + 1)
    )
    if tree.children:
        span.set("rule", tree.rule)
        span.set("child", " ".join([_spans(parent, child, starts) for child in tree.children]))
    else:
        span.set("terminal", f"t0_{first}")
    return name


def jigg_xml(analysis: Analysis) -> str:
    root = Element("root")
    sentence = SubElement(
        SubElement(SubElement(root, "document"), "sentences"), "sentence", id="s0"
    )
    sentence.text = analysis.text
    tokens, words = SubElement(sentence, "tokens"), _leaves(analysis.readings[0].tree)
    for number, word in enumerate(words):
        facts = {"surf": word.surf, "base": word.base, "pos": word.pos, "cat": word.category}
        SubElement(
            tokens, "token", {key: value or "" for key, value in facts.items()}, id=f"t0_{number}"
        )
    starts = {word.start: number for number, word in enumerate(words)}
    for rank, reading in enumerate(analysis.readings):
        ccg = SubElement(sentence, "ccg", id=f"s0_ccg{rank}", score=str(reading.score))
        ccg.set("root", _spans(ccg, reading.tree, starts))
    indent(root)
    return _NOT_XML.sub("\ufffd", tostring(root, "unicode")) + "\n"
