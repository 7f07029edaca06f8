"""The offline judge: an entailment model that reads the passages likeliest to support each statement."""

import json
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import pydantic

from twinbench.adapters.adapter import Adapter, Settings
from twinbench.adapters.local.entailment import DEBERTA, EntailmentModel
from twinbench.adapters.local.models import on_device
from twinbench.adapters.reply import Answer
from twinbench.citations.answers import CitedAnswer
from twinbench.citations.judging import LabelRequest, SupportRequest, prompt_key
from twinbench.errors import InputError
from twinbench.files import validated
from twinbench.text.passages import Ranking, passages, terms

NAME = "local"
_PASSAGE_SIZE, _OVERLAP = 1200, 300
# No supporting passage in the development split had fewer than 28% of its statement's words.
_LEAST_SHARED_WORDS = 0.25


class LocalJudgeSettings(Settings):
    model: str = DEBERTA
    threshold: float = pydantic.Field(0.3, gt=0, lt=1)
    """The least probability of entailment that counts as full support."""
    passages: pydantic.PositiveInt = 3
    """How many of a source's passages are read for each statement."""


class _Entailment(Adapter):
    settings: LocalJudgeSettings

    free = True
    requires = ("torch", "transformers")
    # On a CPU, padded batches are no faster than one passage after another.
    default_concurrency = 1

    async def open(self) -> None:
        self._model = await EntailmentModel.load(self.settings.model)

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
        self.fingerprint = f"{NAME}-{prompt_key(self._settings.model)[:10]}"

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
        parts = passages(text, _PASSAGE_SIZE, _OVERLAP)
        ranking = Ranking(parts)
        for index, claim in enumerate(claims):
            words = set(terms(claim))
            for passage in (parts[best] for best in ranking.best(claim, self._settings.passages)):
                if len(words.intersection(terms(passage))) >= _LEAST_SHARED_WORDS * len(words):
                    prompt = json.dumps({"claim": claim, "passage": passage}, ensure_ascii=False)
                    yield SupportRequest(prompt, [index], self._read)

    def _read(self, reply: str) -> list[bool | None]:
        return [float(reply) >= self._settings.threshold if reply else None]
