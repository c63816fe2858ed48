"""The grammar's meanings, as read from `templates/` and from users' files of the same form."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from engine.errors import EngineError
from engine.knowledge.axioms import Postulate, read_axiom
from engine.logic import nltk_notation
from engine.logic.reduction import Value, compile_term, normalise
from engine.logic.terms import App, Bind, Const, Op, Term, Var
from engine.logic.types import TypeMismatchError, Unknown, check_type
from engine.resources import shipped
from engine.semantics.conditions import Condition, Part, condition, fits, part, rule_name
from engine.semantics.entries import Entry, located, read_entries
from engine.semantics.meaning import NOTES
from engine.semantics.phrases import Phrase, phrase_pattern
from engine.semantics.sites import Site
from engine.syntax.category import Category, parse_category

_NOT_CONDITIONS = ("category", "rule", "base", "semantics", "example", "coq_type", "parts", "lemma")


@dataclass(frozen=True, eq=False)
class Template:
    """A lambda term for the words or nodes that meet its conditions."""

    categories: tuple[Category, ...]
    rule: str | None
    bases: frozenset[str] | None
    """The lemmas that it is for, unless it is for any."""
    conditions: tuple[Condition, ...]
    term: Term
    path: str
    line: int
    examples: tuple[str, ...]
    parts: tuple[Part, ...]
    """What the term is applied to, where that is not the node's children or word."""
    lemma: str | None

    @cached_property
    def value(self) -> Value:
        # Reducing its definitions once spares every sentence that work.
        return compile_term(normalise(self.term), NOTES)({})


class Templates:
    """Templates, fixed phrases, laws and word lists. Later entries win over earlier ones."""

    def __init__(self, entries: Sequence[Entry], language: str = "en") -> None:
        self._entries = entries
        self.language = language
        self._languages = {language: self}
        self.templates: list[Template] = []
        self.phrases: list[Phrase] = []
        self.laws: list[Postulate] = []
        self.lists: dict[str, tuple[str, ...]] = {}
        self.numerals: dict[str, int] = {}
        self._definitions: dict[str, Term] = {}
        self._for_category = lru_cache(1 << 12)(self._find_for_category)
        self._for_word = lru_cache(1 << 15)(self._find_for_word)
        for entry in _in_language(entries, language):
            try:
                self._add(entry)
            except (ValueError, re.error, EngineError) as error:
                raise located(entry.path, entry.line, str(error)) from None

    def speaking(self, language: str) -> "Templates":
        """What the same files hold for a language."""
        if language not in self._languages:
            self._languages[language] = Templates(self._entries, language)
        return self._languages[language]

    def find(self, site: Site, rule: str | None) -> Template | None:
        token = site.token
        for template in self._for_word(site.category, rule, token and token.base.lower()):
            for holds in template.conditions:
                if not holds(site):
                    break
            else:
                if all(part.site(site) for part in template.parts):
                    return template
        return None

    def _find_for_category(self, category: Category, rule: str | None) -> list[Template]:
        return [
            template
            for template in reversed(self.templates)
            if template.rule == rule
            and any(fits(pattern, category) for pattern in template.categories)
        ]

    def _find_for_word(
        self, category: Category, rule: str | None, base: str | None
    ) -> list[Template]:
        suited = self._for_category(category, rule)
        return [one for one in suited if one.bases is None or base in one.bases]

    def _add(self, entry: Entry) -> None:
        fields = entry.fields
        if "define" in fields:
            self._definitions[entry.text("define")] = self._term(entry)
        elif "list" in fields:
            name = entry.text("list")
            self.lists[name] = self.lists.get(name, ()) + self._values(fields.get("items", ()))
        elif "numerals" in fields:
            pairs = (item.partition("=") for item in fields["numerals"])
            self.numerals |= {word.strip(): int(value) for word, _, value in pairs}
        elif "phrase" in fields:
            source = re.sub(r"\$(\w+)", self._alternatives, entry.text("phrase"))
            pattern = phrase_pattern(source, self.numerals)
            self.phrases.append(Phrase(pattern, *map(entry.optional, ("read_as", "base", "pos"))))
        elif "law" in fields:
            isolated, eager = (entry.optional(key) == "true" for key in ("isolated", "eager"))
            name = entry.text("law")
            self.laws += [
                Postulate(
                    read_axiom(formula.replace("$each", word)),
                    "law",
                    name,
                    isolated=isolated,
                    eager=eager,
                )
                for formula in fields.get("formula") or [entry.text("formula")]
                for word in self._values(fields.get("each", ("",)))
            ]
        elif "axiom" in fields:
            names = ", ".join(fields.get("evidence", ())[:2])
            formula, score = read_axiom(entry.text("axiom")), float(entry.optional("score") or 1)
            self.laws.append(Postulate(formula, "phrase", names and f"from {names}", score))
        else:
            self.templates.append(self._template(entry))

    def _template(self, entry: Entry) -> Template:
        if not entry.fields.get("category"):
            raise ValueError("a template needs a category")
        rule, bases = entry.optional("rule"), entry.fields.get("base")
        conditions = [
            condition(key, self._values(values))
            for key, values in entry.fields.items()
            if key not in _NOT_CONDITIONS
        ]
        return Template(
            tuple(map(parse_category, self._values(entry.fields["category"]))),
            rule and rule_name(rule),
            None if bases is None else frozenset(map(str.lower, self._values(bases))),
            tuple(conditions),
            self._term(entry),
            entry.path,
            entry.line,
            entry.fields.get("example", ()),
            tuple(map(part, entry.fields.get("parts", ()))),
            entry.optional("lemma"),
        )

    def _values(self, values: Sequence[str]) -> tuple[str, ...]:
        """`values`, with each `$name` replaced by the items of that list."""
        items: list[str] = []
        for value in values:
            if not re.fullmatch(r"\$\w+", value):
                items.append(value)
            elif value[1:] in self.lists:
                items += self.lists[value[1:]]
            else:
                raise ValueError(f"no list {value[1:]!r} comes before this entry")
        return tuple(items)

    def _alternatives(self, reference: re.Match[str]) -> str:
        return f"(?:{'|'.join(map(re.escape, self._values([reference[0]])))})".replace(r"\ ", " ")

    def _term(self, entry: Entry) -> Term:
        term = self._expand(nltk_notation.read(entry.text("semantics")))
        try:
            check_type(term, Unknown())
        except TypeMismatchError as error:
            category = " or ".join(entry.fields.get("category", ()) or entry.fields["define"])
            raise ValueError(f"the semantics for {category} is ill-typed: {error}") from None
        return term

    def _expand(self, term: Term) -> Term:
        if isinstance(term, Var | Const):
            return self._definitions.get(term.name, term) if isinstance(term, Const) else term
        if isinstance(term, Bind):
            return Bind(term.kind, term.var, self._expand(term.body))
        args = tuple(map(self._expand, term.args))
        return App(self._expand(term.head), args) if isinstance(term, App) else Op(term.kind, args)


def _in_language(entries: Sequence[Entry], language: str) -> Iterator[Entry]:
    """A file is for English, until an entry such as `- language: ja` says otherwise."""
    spoken: dict[str, tuple[str, ...]] = {}
    for entry in entries:
        if "language" in entry.fields:
            spoken[entry.path] = entry.fields["language"]
        elif language in spoken.get(entry.path, ("en",)):
            yield entry


def template_files(paths: tuple[str, ...] = ()) -> list[Path]:
    """The shipped files in the order of their names, and then the user's."""
    return [*sorted(shipped("templates").glob("*/*.yaml")), *map(Path, paths)]


@lru_cache(maxsize=8)
def parse_templates(sources: tuple[tuple[str, str], ...]) -> Templates:
    """Templates from pairs of a path and its text."""
    return Templates([entry for path, text in sources for entry in read_entries(path, text)])


def load_templates(paths: tuple[str, ...] = ()) -> Templates:
    """The shipped templates and those in `paths`, read again once a file has changed."""
    try:
        files = _files(paths)
        return _load(files, tuple([os.stat(file).st_mtime_ns for file in files]))
    except (OSError, UnicodeError) as error:
        raise EngineError("template", f"A template file cannot be read: {error}") from None


@lru_cache(maxsize=64)
def _files(paths: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(str, template_files(paths)))


@lru_cache(maxsize=8)
def _load(files: tuple[str, ...], _times: tuple[int, ...]) -> Templates:
    return parse_templates(tuple((file, Path(file).read_text("utf-8-sig")) for file in files))
