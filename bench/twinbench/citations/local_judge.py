"""The offline judge: an entailment model that reads the passages likeliest to support each statement."""

import json
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import pydantic

from twinbench.adapters.adapter import Adapter, Settings
from twinbench.adapters.local.device import on_device
from twinbench.adapters.local.loading import load_model
from twinbench.adapters.reply import Answer, Stop
from twinbench.citations.answers import CitedAnswer
from twinbench.citations.judging import LabelRequest, SupportRequest, prompt_key
from twinbench.errors import InputError
from twinbench.files import validated
from twinbench.text.passages import Ranking, passages, terms

NAME = "local"
_PASSAGE_SIZE, _OVERLAP = 1200, 300
_MOST_TOKENS = 512
# No supporting passage in the development split had fewer than 28% of its statement's words.
_LEAST_SHARED_WORDS = 0.25


class LocalJudgeSettings(Settings):
    model: str = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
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
        self._tokenizer, self._model = await load_model(
            self.settings.model, "AutoModelForSequenceClassification"
        )
        labels = {label.lower(): index for index, label in self._model.config.id2label.items()}
        if "entailment" not in labels:
            raise Stop(
                f"{self.settings.model} is not an entailment model: its labels are {', '.join(labels)}"
            )
        self._label = labels["entailment"]

    async def probability(self, passage: str, claim: str) -> float:
        def compute() -> float:
            inputs = self._tokenizer(
                passage, claim, truncation=True, max_length=_MOST_TOKENS, return_tensors="pt"
            )
            return float(self._model(**inputs.to(self._model.device)).logits.softmax(-1)[0, self._label])

        return await on_device(compute)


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
