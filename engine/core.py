"""The engine's front door. It keeps the parser, WordNet and Coq warm between requests."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache

from msgspec.structs import replace

from engine.errors import EngineError
from engine.knowledge.axioms import Postulate, read_axiom
from engine.knowledge.guesses import Guesser
from engine.knowledge.japanese import JapaneseLexicon
from engine.knowledge.lexicon import Lexicon
from engine.knowledge.wordnet import WordNet
from engine.limits import MAX_AXIOMS, admit
from engine.logic import nltk_notation, tptp_notation
from engine.methods import method_named
from engine.methods.inquiry import Inquiry
from engine.methods.proof import best_attempt
from engine.proof.certify import Certifier
from engine.results import Analysis, Explanation, Failure, Options, Problem, Result
from engine.semantics.reader import Parser, Text
from engine.semantics.templates import Templates, load_templates
from engine.semantics.views import analysis
from engine.syntax.english import EnglishParser
from engine.syntax.japanese import JapaneseParser
from engine.watch import Watch

_CACHED_TEXTS = 1024
_MOST_EXPECTED = 384
"""Sentences that are tagged ahead. The tagger must remember them all, and the next few."""
_DEFAULTS = Options()
_UNWATCHED = Watch()


def _failure(error: Exception) -> Failure:
    if isinstance(error, EngineError):
        return error.failure
    if isinstance(error, RecursionError):
        return Failure("limit", "The problem nests too deeply.")
    return Failure("internal", f"The engine failed: {type(error).__name__}: {error}")


class Engine:
    """Any thread may call it. A request that fails says so in its answer, and never raises."""

    def __init__(self, templates: Callable[[tuple[str, ...]], Templates] = load_templates) -> None:
        self._templates = templates
        self._wordnet = WordNet()
        self._lexicon = lru_cache(8)(self._new_lexicon)
        self.guesser = Guesser()
        self._certifier = Certifier()
        self._loading = threading.Lock()
        self._parsers: dict[str, Parser] = {}
        self._text = lru_cache(_CACHED_TEXTS)(self._new_text)

    def warm(self, options: Options = _DEFAULTS) -> None:
        coq = threading.Thread(target=self._certifier.warm)
        coq.start()
        self._parser("en")
        self.check(Problem(("A puppy runs.",), "A cat runs."), options)
        coq.join()

    def check(
        self, problem: Problem, options: Options = _DEFAULTS, watch: Watch = _UNWATCHED
    ) -> Result:
        try:
            result = method_named(options.method).check(self.inquiry(problem, options, watch))
        except Exception as error:
            result = Result(error=_failure(error))
        return replace(result, id=problem.id, method=options.method)

    def expect(self, texts: Sequence[str], options: Options = _DEFAULTS) -> None:
        """Gets ready for problems with these texts. No answer changes, but they come sooner."""
        sentences: list[str] = []
        with suppress(EngineError):  # the problems themselves will tell of it
            templates = self._templates(options.templates)
            for text in texts[:_MOST_EXPECTED]:
                with suppress(EngineError):
                    if admit([text]) == "en" and len(sentences) < _MOST_EXPECTED:
                        sentences += self._text(text, templates).unparsed()
        if sentences:
            self._parser("en").expect(sentences)

    def explain(
        self, problem: Problem, options: Options = _DEFAULTS, watch: Watch = _UNWATCHED
    ) -> Explanation:
        analyses: tuple[Analysis, ...] = ()
        try:
            inquiry = self.inquiry(problem, options, watch)
            try:
                result, attempts = method_named(options.method).explain(inquiry)
            finally:
                if not (watch.cancelled and watch.cancelled()):
                    analyses = tuple(
                        analysis(text, inquiry.readings(n), inquiry.lexicon)
                        for n, text in enumerate(inquiry.texts)
                    )
        except Exception as error:
            result, attempts = Result(error=_failure(error)), ()
        return Explanation(
            replace(result, id=problem.id, method=options.method), analyses, attempts
        )

    def analyse(self, sentence: str, options: Options = _DEFAULTS) -> Analysis:
        try:
            language = admit([sentence])
            text = self._text(sentence, self._templates(options.templates).speaking(language))
            return analysis(text, text.interpretations(), self.lexicon(language, options))
        except Exception as error:
            return Analysis(sentence, (), _failure(error))

    def tptp(self, problem: Problem, options: Options = _DEFAULTS) -> str:
        """The problem for a first-order prover, with the axioms that our own attempt used."""
        theorem = best_attempt(self.inquiry(problem, options))[1].theorem
        given = [(theorem.names[fact], fact.formula) for fact in theorem.given]
        return tptp_notation.write_problem(given, theorem.proof.goal)

    def inquiry(
        self, problem: Problem, options: Options = _DEFAULTS, watch: Watch = _UNWATCHED
    ) -> Inquiry:
        """A problem made ready for a method. Unlike the other calls, this raises."""
        if not problem.premises:
            raise EngineError("input", "A problem needs at least one premise.")
        sentences = problem.texts()
        language = admit(sentences)
        typed = (*options.axioms, *problem.axioms)
        if len(typed) > MAX_AXIOMS:
            raise EngineError("limit", f"A problem may have at most {MAX_AXIOMS} axioms.")
        templates = self._templates(options.templates).speaking(language)
        return Inquiry(
            tuple([self._text(sentence, templates) for sentence in sentences]),
            options,
            tuple([Postulate(read_axiom(text), "user", "given") for text in typed]),
            frozenset(nltk_notation.write(read_axiom(text)) for text in options.rejected),
            watch,
            templates,
            self._lexicon(templates),
            self.guesser,
            self._certifier,
        )

    def lexicon(self, language: str, options: Options = _DEFAULTS) -> Lexicon:
        return self._lexicon(self._templates(options.templates).speaking(language))

    def forget(self) -> None:
        """Empty the caches of sentences and of word pairs."""
        self._lexicon.cache_clear()
        self.forget_sentences()

    def forget_sentences(self) -> None:
        self._text.cache_clear()
        for parser in self._parsers.values():
            parser.forget()

    def close(self) -> None:
        self._certifier.close()

    def _parser(self, language: str) -> Parser:
        if language not in self._parsers:
            with self._loading:
                if language not in self._parsers:
                    self._parsers[language] = (
                        JapaneseParser if language == "ja" else EnglishParser
                    )()
        return self._parsers[language]

    def _new_text(self, sentence: str, templates: Templates) -> Text:
        return Text(sentence, self._parser(templates.language), templates)

    def _new_lexicon(self, templates: Templates) -> Lexicon:
        kind = JapaneseLexicon if templates.language == "ja" else Lexicon
        return kind(self._wordnet, templates.lists)
