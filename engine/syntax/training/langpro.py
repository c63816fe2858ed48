"""Reads the derivations that LangPro publishes as indented Prolog terms."""

import gzip
import re
from pathlib import Path

from engine.syntax.category import Atom, Category, Functor, parse_category
from engine.syntax.derivation import Derivation, Leaf, Node, Rule, Token
from engine.syntax.rules import is_modifier

_LINE = re.compile(r"( +)(\w+)\((,|[^ ]+?),(?: (.*))?")
_FIELD = re.compile(r"'((?:[^'\\]|\\.)*)'|([^ ,)]+)")
_ATOM = re.compile(r"([a-z]+)(?::(\w+))?")
_BASES = {"comma": ",", "period": ".", "colon": ":", "semi": ";", "conj": "conj"}
_RULES: dict[str, Rule] = {"lx": "lex", "bxc": "bx", "gbxc": "gbx", "ltc": "lp", "rtc": "rp"}
_RULES |= {r: r for r in ("fa", "ba", "fc", "bc", "bx", "gfc", "conj", "lp", "rp", "tr")}
_VERB_TAGS = ("VB", "VBD", "VBP", "VBZ", "MD")
BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LCB-": "{", "-RCB-": "}", "-LSB-": "[", "-RSB-": "]"}


def read_derivations(path: Path) -> dict[int, Derivation]:
    """The derivations in a gzipped file, by sentence number."""
    text = gzip.decompress(path.read_bytes()).decode(errors="replace")
    trees = {}
    for block in re.split(r"^ccg\(", text, flags=re.MULTILINE)[1:]:
        lines = [found for line in block.splitlines()[1:] if (found := _LINE.fullmatch(line))]
        trees[int(block.partition(",")[0])] = _tree(lines[::-1])
    return trees


def _tree(lines: list[re.Match[str]]) -> Derivation:
    indent, rule, category, rest = lines.pop().groups()
    if rule == "t":
        fields = [re.sub(r"\\(.)", r"\1", quoted or bare) for quoted, bare in _FIELD.findall(rest)]
        base, pos = fields[1:3] if len(fields) > 3 else ("", "")
        token = Token(BRACKETS.get(fields[0], fields[0]), base.lower(), pos, 0, 0)
        written = _category(category)
        return Leaf(written if pos in _VERB_TAGS else _general(written, token.surf), token)
    children = []
    while lines and len(lines[-1][1]) > len(indent):
        children.append(_tree(lines))
    return Node(_general(_category(category)), _RULES[rule], tuple(children))


def _category(text: str) -> Category:
    def atom(found: re.Match[str]) -> str:
        base = _BASES.get(found[1], found[1].upper())
        return base if found[2] in (None, "X", "x") else f"{base}[{found[2]}]"

    return parse_category(_ATOM.sub(atom, text.strip("'")))


def _general(category: Category, word: str = "") -> Category:
    """Undoes the features that C&C copies into a modifier from the phrase that it modifies."""
    if isinstance(category, Atom):
        return category
    if not is_modifier(category):
        return Functor(_general(category.result, word), category.slash, category.argument)
    text = str(category)
    if "S[adj]" in text and ("/" in text or word in ("than", "as", "enough")):
        return category
    return parse_category(re.sub(r"S\[\w+\]", "S", text))
