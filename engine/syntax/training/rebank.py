"""Rewrites derivations of the rebanked flavour, and C&C's habits, in CCGbank's own flavour.

Rebanked nouns take arguments (`N/PP`) and are modified below the determiner (`N\\N`), particles are
arguments, and compounds have inner structure. Only the leaves' categories and the bracketing are
kept right here, since training reads nothing else.
"""

from dataclasses import replace

from engine.syntax.category import Atom, Category, Functor, parse_category
from engine.syntax.dependency.english.base import INDEFINITES
from engine.syntax.derivation import Derivation, Leaf, Node, leaves

N, NP, PP, PR = Atom("N"), Atom("NP"), Atom("PP"), Atom("PR")
_ADJECTIVE = parse_category("N/N")
_NP_MODIFIER = parse_category(r"NP\NP")
_VP_MODIFIER = parse_category(r"(S\NP)\(S\NP)")
_COMPOUNDING = {parse_category("(N/N)/(N/N)"), parse_category("((N/N)/(N/N))/((N/N)/(N/N))")}
_COMPOUND_TAGS = {"NN", "NNS", "NNP", "NNPS", "JJ", "VBG", "VBN", "FW"}
_REWRITES = [
    ("(N/PP)/(N/PP)", "N/N"),
    (r"(N/PP)\(N/PP)", r"N\N"),
    ("NP/(N/PP)", "NP/N"),
]


def in_ccgbank_flavour(tree: Derivation) -> Derivation:
    core, modifiers = _lifted(tree)
    return _attached(core, modifiers)


def flat_compound(category: Category, pos: str) -> Category:
    """CCGbank makes every word of a compound modify the last."""
    return _ADJECTIVE if category in _COMPOUNDING and pos in _COMPOUND_TAGS else category


def _lifted(tree: Derivation) -> tuple[Derivation, list[Derivation]]:
    """The tree without the noun's post-modifiers, which wait for the enclosing noun phrase."""
    if isinstance(tree, Leaf):
        return Leaf(_leaf_category(tree), tree.token), []
    left, right = tree.children[0], tree.children[-1]
    if _is_noun(tree.category) and len(tree.children) == 2:
        if (modifier := _post_modifier(tree)) is not None:
            core, modifiers = _lifted(left)
            return core, [*modifiers, in_ccgbank_flavour(modifier)]
        if tree.rule == "rp":
            core, modifiers = _lifted(left)
            if modifiers:
                return core, [*modifiers, right]
        if tree.rule in ("fa", "fc"):
            core, modifiers = _lifted(right)
            return _premodified(in_ccgbank_flavour(left), core), modifiers
    if tree.rule in ("fa", "lex") and _is_noun(right.category):
        core, modifiers = _lifted(right)
        before = tuple(in_ccgbank_flavour(child) for child in tree.children[:-1])
        return _attached(replace(tree, children=(*before, core)), modifiers), []
    if tree.rule == "fa" and _is_agent(left, right):
        left = _retagged(left, left.category, tree.category)
        right = _retagged(right, PP, _VP_MODIFIER)
    elif tree.rule == "fa" and str(left.category) == "NP/PP":  # "some of", "one of"
        whole = NP if next(leaves(left)).token.pos == "DT" else N
        left, right = _retagged(left, left.category, whole), _retagged(right, PP, _NP_MODIFIER)
    children = (left, right)[: len(tree.children)]
    return replace(tree, children=tuple(map(in_ccgbank_flavour, children))), []


def _is_noun(category: Category) -> bool:
    while isinstance(category, Functor) and category.argument is PP:
        category = category.result
    return category is N


def _post_modifier(tree: Node) -> Derivation | None:
    left, right = tree.children
    if tree.rule == "fa" and right.category is PP:
        return _retagged(right, PP, _NP_MODIFIER)
    first = next(leaves(right))
    if tree.rule not in ("ba", "bx") or _is_coordination(right) or first.token.pos == "CD":
        return None
    if _is_noun(left.category):
        return _retagged(right, right.category, _NP_MODIFIER)
    return None


def _is_coordination(tree: Derivation) -> bool:
    while isinstance(tree, Node) and tree.rule in ("lp", "rp"):
        tree = tree.children[tree.rule == "lp"]
    return isinstance(tree, Node) and tree.rule == "conj"


def _is_agent(verb: Derivation, phrase: Derivation) -> bool:
    is_by = phrase.category is PP and next(leaves(phrase)).token.base == "by"
    return is_by and str(verb.category) == r"(S[pss]\NP)/PP"


def _attached(core: Derivation, modifiers: list[Derivation]) -> Derivation:
    for modifier in modifiers:
        core = Node(core.category, "ba", (core, modifier))
    return core


def _premodified(modifier: Derivation, noun: Derivation) -> Derivation:
    words = list(leaves(modifier))
    if any(word.category is not _ADJECTIVE for word in words):
        return Node(N, "fa", (modifier, noun))
    for word in reversed(words):
        noun = Node(N, "fa", (word, noun))
    return noun


def _leaf_category(leaf: Leaf) -> Category:
    if leaf.category is PR:
        return _VP_MODIFIER
    if _is_noun(leaf.category):
        return NP if leaf.token.surf.lower() in INDEFINITES else N
    if leaf.token.surf == "(" and str(leaf.category) == r"(NP\NP)/N":
        return Functor(_NP_MODIFIER, "/", NP)
    text = str(_without_particle(leaf.category))
    for old, new in _REWRITES:
        text = text.replace(old, new)
    return flat_compound(parse_category(text), leaf.token.pos)


def _without_particle(category: Category) -> Category:
    if isinstance(category, Atom):
        return category
    result = _without_particle(category.result)
    return result if category.argument is PR else Functor(result, category.slash, category.argument)


def _retagged(tree: Derivation, old: Category, new: Category) -> Derivation:
    """The phrase made to yield `new` where it yielded `old`, with its modifiers and conjuncts."""

    def swap(category: Category) -> Category:
        if category is old:
            return new
        if isinstance(category, Atom):
            return category
        if category.result is category.argument:
            return Functor(swap(category.result), category.slash, swap(category.result))
        return Functor(swap(category.result), category.slash, category.argument)

    if swap(tree.category) is tree.category:
        return tree
    if isinstance(tree, Leaf):
        return Leaf(swap(tree.category), tree.token)
    children = list(tree.children)
    for place, child in enumerate(children):
        is_argument = (tree.rule, place) in (("fa", 1), ("ba", 0))
        functor = tree.children[place - 1].category
        modified = isinstance(functor, Functor) and functor.result is functor.argument
        if tree.rule != "lex" and (modified or not is_argument):
            children[place] = _retagged(child, old, new)
    return Node(swap(tree.category), tree.rule, tuple(children))
