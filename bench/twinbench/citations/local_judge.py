"""The offline judge: a small model that reads the sentences likeliest to support each statement."""

import json
import math
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import pydantic

from twinbench.adapters.adapter import Adapter, Settings
from twinbench.adapters.local.entailment import DEBERTA, FLAN_T5, load_entailment
from twinbench.adapters.local.models import on_device
from twinbench.adapters.local.number_formats import NumberFormat
from twinbench.adapters.reply import Answer
from twinbench.citations.answers import CitedAnswer, Reading
from twinbench.citations.evidence import GAP, Absent, Evidence, shared_words
from twinbench.citations.judging import LabelRequest, SupportRequest, prompt_key
from twinbench.errors import InputError
from twinbench.files import validated
from twinbench.text.passages import Ranking, passages, terms

NAME = "local"
FIRST_RELEASE = {"model": DEBERTA, "threshold": 0.3, "passages": 3}
"""The settings that give the judge of version 0.1, and so find its stored judgments."""

_GATHERED_SIZE = 1000
_WINDOW_SIZE, _OVERLAP = 1200, 300
# Every fully supported claim in WiCE's development part shared over a third of its words with its passage.
_LEAST_SHARED_WORDS = 0.25
# In log odds. The model doubts true paraphrases, and overlooks the detail that a statement adds.
_BENEFIT_OF_DOUBT, _PER_ABSENT_WORD, _FOR_ABSENT_SPECIFICS = 3, 1 / 3, 2
_MOST_WORDS_NAMED = 12


class LocalJudgeSettings(Settings):
    model: str = FLAN_T5
    dtype: NumberFormat = "auto"
    threshold: float = pydantic.Field(0.5, gt=0, lt=1)
    """The least score that counts as full support."""
    passages: pydantic.PositiveInt | None = None
    """Read this many unbroken passages in place of the gathered one, and go by the model's score alone."""


class _Entailment(Adapter):
    settings: LocalJudgeSettings

    free = holds_model = True
    requires = ("torch", "transformers")
    # On a CPU, padded batches are no faster than one passage after another.
    default_concurrency = 1

    async def open(self) -> None:
        self._model = await load_entailment(self.settings.model, self.settings.dtype)

    async def close(self) -> None:
        del self._model

    async def probability(self, passage: str, claim: str) -> float:
        return await on_device(lambda: float(self._model.logits([(passage, claim)]).sigmoid()))


class LocalJudge:
    name = NAME
    adapter: Adapter

    def __init__(self, settings: Mapping[str, Any]) -> None:
        self._settings = validated(LocalJudgeSettings, {"timeout": None, **settings}, NAME)
        self.adapter = self._entailment = _Entailment("", self._settings)
        if problem := self.adapter.problem():
            raise InputError(f"{NAME}: {problem}")
        # Probabilities are stored, so another threshold needs no new work.
        weights = f"{self._settings.model} {self._settings.dtype}".removesuffix(" auto")
        self.fingerprint = f"{NAME}-{prompt_key(weights)[:10]}"

    async def send(self, prompt: str) -> Answer:
        asked = json.loads(prompt)
        return f"{await self._entailment.probability(asked['passage'], asked['claim']):.4f}"

    def can_read(self, text: str) -> bool:
        """The model knows English. Text in another script is left unjudged, not called unsupported."""
        scripts = [unicodedata.name(letter, "")[:5] for letter in text[:2000] if letter.isalpha()]
        return scripts.count("LATIN") * 2 >= len(scripts)

    def label_requests(self, answer: CitedAnswer) -> Iterable[LabelRequest]:
        for statement in answer.sentences:
            if statement.relevant is None:
                statement.relevant = answer.relevance_assumed = True
        return ()

    def support_requests(self, question: str, claims: Sequence[str], text: str) -> Iterator[SupportRequest]:
        if self._settings.passages:
            yield from self._unbroken(claims, text, self._settings.passages)
            return
        evidence = Evidence(text)
        for index, claim in enumerate(claims):
            passage = evidence.passage(claim, _GATHERED_SIZE)
            if shared_words(claim, passage) >= _LEAST_SHARED_WORDS:
                read = partial(self._read, passage, evidence.absent(claim))
                yield SupportRequest(_prompt(claim, passage.replace(GAP, " ")), [index], read)

    def _unbroken(self, claims: Sequence[str], text: str, count: int) -> Iterator[SupportRequest]:
        parts = passages(text, _WINDOW_SIZE, _OVERLAP)
        ranking = Ranking(parts)
        for index, claim in enumerate(claims):
            words = set(terms(claim))
            for passage in (parts[best] for best in ranking.best(claim, count)):
                if len(words.intersection(terms(passage))) >= _LEAST_SHARED_WORDS * len(words):
                    yield SupportRequest(_prompt(claim, passage), [index], partial(self._read, passage, None))

    def _read(self, passage: str, absent: Absent | None, reply: str) -> list[Reading]:
        score = float(reply) if absent is None else _adjusted(float(reply), absent)
        # Rounded down, so that a near miss never reads as a pass.
        shown = math.floor(score * 100) / 100
        said = f"Score {shown:.2f}, where {self._settings.threshold:g} counts as support."
        if absent and absent.words:
            said += f" Words that the source lacks: {', '.join(absent.words[:_MOST_WORDS_NAMED])}."
        return [Reading(score >= self._settings.threshold, said, passage, score)]


def _prompt(claim: str, passage: str) -> str:
    return json.dumps({"claim": claim, "passage": passage}, ensure_ascii=False)


def _adjusted(probability: float, absent: Absent) -> float:
    penalty = _PER_ABSENT_WORD * len(absent.words) + _FOR_ABSENT_SPECIFICS * absent.has_specifics
    weight = probability * math.exp(_BENEFIT_OF_DOUBT - penalty)
    return weight and weight / (weight + 1 - probability)
