"""English dependency trees as derivations in CCGbank's style."""

from engine.syntax.dependency.english.base import TakesPhrase, no_phrase
from engine.syntax.dependency.english.clauses import Converter
from engine.syntax.dependency.plan import LeafMaker, derive
from engine.syntax.dependency.tree import DependencyTree, Unconvertible
from engine.syntax.derivation import Derivation, Node
from engine.syntax.grammar import TYPE_CHANGES


def convert(tree: DependencyTree, leaf: LeafMaker, takes: TakesPhrase = no_phrase) -> Derivation:
    """Raises Unconvertible. `takes` says which prepositional phrases are a verb's arguments."""
    phrase = Converter(tree, takes).phrase(tree.root)
    derivation = derive(tree, phrase.plan, phrase.category, leaf)
    _check_type_changes(derivation)
    return derivation


def _check_type_changes(tree: Derivation) -> None:
    if isinstance(tree, Node):
        allowed = dict(TYPE_CHANGES.get(tree.children[0].category, ()))
        if tree.rule == "lex" and tree.category not in allowed:
            raise Unconvertible(f"no rule changes {tree.children[0].category} to {tree.category}")
        for child in tree.children:
            _check_type_changes(child)
