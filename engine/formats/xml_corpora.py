"""The XML corpora: FraCaS, JSeM, the pairs of the RTE challenges and of NTCIR RITE, and Jigg.

Nothing is fetched and no entity is expanded.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse
from msgspec.structs import replace

from engine.formats.columns import make_record, tidy
from engine.formats.records import Record, Source


class _Node(NamedTuple):
    """An element, with names in lower case and without namespaces."""

    tag: str
    attributes: dict[str, str]
    element: Element

    def texts(self, *tags: str) -> list[str]:
        """JSeM has each sentence in a <script>, beside its translation."""
        children = [child for child in self.element if _local(child.tag) in tags]
        return ["".join(next(child.iter("script"), child).itertext()) for child in children]

    def values(self, *names: str) -> list[str]:
        return [self.attributes[name] for name in names if name in self.attributes][:1]


def records(source: Source) -> Iterator[Record]:
    section = ""
    for number, node in enumerate(_nodes(source), 1):
        if node.tag == "pair":
            yield _pair(node, number)
        elif node.tag == "problem":
            yield _fracas_problem(node, section)
        elif node.tag == "document":
            yield _jigg_problem(node, number)
        elif node.attributes.get("class") == "section":
            section = tidy("".join(node.element.itertext())).lower()


def _pair(node: _Node, number: int) -> Record:
    values = {
        "premise": node.texts("t", "t1"),
        "hypothesis": node.texts("h", "t2"),
        "id": node.values("id"),
        "label": node.values("entailment", "value", "label"),
        "group": node.values("task"),
    }
    return make_record(f"pair {node.attributes.get('id', number)}", values)


def _fracas_problem(node: _Node, section: str) -> Record:
    values = {
        "premise": node.texts("p"),
        "hypothesis": node.texts("h"),
        "id": node.values("id", "jsem_id"),
        "label": node.values("fracas_answer", "answer"),
        "group": [section or node.attributes.get("phenomena", "").partition(",")[0]],
    }
    record = make_record(f"problem {node.attributes.get('id', '')}", values)
    # Four of FraCaS's problems ask nothing. That is no damage to the file.
    return replace(record, ways=3, flaw=None if record.label == "undef" else record.flaw)


def _jigg_problem(node: _Node, number: int) -> Record:
    """The last sentence is the hypothesis. The file's derivations are not used."""
    texts = []
    for sentence in node.element.iter("sentence"):
        words = [token.get("surf", "") for token in sentence.iter("token")]
        joined = re.sub(r" (?=[.,!?;:]|'s\b|n't\b)|(?<=[^\x00-\u2fff]) ", "", " ".join(words))
        texts.append((sentence.text or "").strip() or joined)
    return make_record(f"document {number}", {"premise": texts[:-1], "hypothesis": texts[-1:]})


def _nodes(source: Source) -> Iterator[_Node]:
    source.file.seek(0)
    start = source.file.read(1024)
    source.file.seek(len(start) - len(start.lstrip()))
    parents: list[Element] = []
    try:
        for event, element in iterparse(source.file, ("start", "end")):
            if event == "start":
                parents.append(element)
                continue
            parents.pop()
            if (tag := _local(element.tag)) in ("pair", "problem", "comment", "document"):
                attributes = {_local(key): value.strip() for key, value in element.items()}
                yield _Node(tag, attributes, element)
                if parents:
                    parents[-1].remove(element)  # keeps memory flat
    except DefusedXmlException as error:
        raise source.error("it declares XML entities, which are not expanded") from error
    except (ParseError, ValueError, LookupError) as error:
        raise source.error(f"not well-formed XML: {error}") from error


def _local(name: str) -> str:
    return name.rpartition("}")[2].lower()
