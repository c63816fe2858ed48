"""The default method. A proof decides; otherwise a model weighs the logic and a neural reader."""

from collections.abc import Sequence
from urllib.parse import quote

import numpy as np
from msgspec.structs import replace

from engine.errors import EngineError
from engine.knowledge.axioms import Postulate
from engine.learning.cases import Case, Judgement, Observation
from engine.learning.network import LABELS, NeuralReader, open_reader
from engine.learning.trees import Arrays
from engine.methods import proof
from engine.methods.auto import model
from engine.methods.features.proofs import proof_features
from engine.methods.features.sides import sides
from engine.methods.features.words import word_features
from engine.methods.inquiry import Inquiry
from engine.methods.learned import LearnedMethod, Study, predicted
from engine.methods.proof.argument import Argument
from engine.methods.proof.phrases import phrase_axioms, plausibility, residue
from engine.resources import default_network
from engine.results import Attempt, Options, Reason, Result

_BEYOND_THE_LOGIC = ("parse", "timeout")


class Auto(LearnedMethod):
    name, judge, scorer = "auto", model.Judge, model.Scorer

    def model_name(self, language: str, options: Options) -> str:
        network = options.network
        usual = network in (None, default_network(language)) or language != "en"
        return f"auto.{language}" + (
            "" if usual else f".{quote(network or '', safe='').replace('%2F', '--')}"
        )

    def study(self, inquiry: Inquiry) -> Study:
        premises, hypothesis = sides(inquiry)
        features = word_features(inquiry, premises, hypothesis)
        notes = []
        try:
            logic = proof.best_attempt(inquiry)
            features |= proof_features(*logic)
        except EngineError as error:
            if error.failure.kind not in _BEYOND_THE_LOGIC:
                raise
            logic = None
            notes.append(Reason("no logic", error.failure.message))
        name = (inquiry.language == "en" and inquiry.options.network) or default_network(
            inquiry.language
        )
        reader = open_reader(name)
        if reader is None and name != default_network(inquiry.language):
            raise EngineError(
                "resource", f"The reader is missing. Run `rte setup --network {name}`."
            )
        inquiry.report("reading")
        impression = reader and reader.read(premises.text, hypothesis.text)
        states = b""
        if impression:
            states = impression.states.astype(np.float16).tobytes()
            shares = zip(LABELS, impression.shares().tolist(), strict=False)
            features |= {f"{model.READER}: {label}": share for label, share in shares}
        else:
            cause = "The text is too long for it." if reader else "`rte setup` installs it."
            notes.append(Reason("no reader", f"Answered without the neural reader. {cause}"))

        def result(judgement: Judgement) -> Result:
            answer = proof.verdict(*logic, judgement.label == "neutral") if logic else Result()
            if answer.basis == "proof":
                return replace(answer, confidence=round(judgement.confidence, 3))
            if (
                logic
                and reader
                and inquiry.options.countermodel
                and judgement.label == "entailment"
            ):
                answer = _with_guesses(answer, logic[0], reader)
            return predicted(replace(answer, reasons=tuple(notes)), judgement)

        def attempts(answer: Result) -> tuple[Attempt, ...]:
            return proof.attempts(*logic, answer) if logic else ()

        return Study(Observation(features, states=states), result, attempts)

    def learn_labels(self, cases: Sequence[Case]) -> Arrays:
        return model.learn_labels(cases)

    def learn_scores(self, cases: Sequence[Case]) -> Arrays:
        return model.learn_scores(cases)


METHOD = Auto()


def _with_guesses(answer: Result, argument: Argument, reader: NeuralReader) -> Result:
    """Adds the phrase axiom that would finish the proof, as the reader scores it."""
    phrases = list(phrase_axioms(residue(argument)))
    if not (
        answer.proof and len(phrases) == 1 and phrases[0] and argument.inquiry.language == "en"
    ):
        return answer
    axiom = phrases[0][-1]
    score = round(plausibility(axiom, reader, argument.inquiry.lexicon), 2)
    guess = Postulate(axiom, "phrase", "scored by the neural reader", score, trusted=False).shown()
    return replace(
        answer, proof=replace(answer.proof, suggestions=(*answer.proof.suggestions, guess))
    )
