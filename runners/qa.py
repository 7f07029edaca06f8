"""An extractive question-answering model, run in this process. It copies a span or abstains."""

import pydantic

from twinbench import Field, LocalModel, LocalModelSettings, Request, Runner, SpanReader

REVISION = 1


class QaSettings(LocalModelSettings):
    min_margin: pydantic.FiniteFloat = 0
    """How far, in logits, a span must beat "no answer". Raise it to abstain more."""


def _question(field: Field) -> str:
    wording = field.description.strip().rstrip(".")
    if wording.endswith(("?", "？")):
        return wording
    return f"{'Who' if field.type == 'person' else 'What'} is {wording[:1].lower()}{wording[1:]}?"


class Qa(LocalModel, Runner):
    settings: QaSettings

    kind = "model"
    conditions = ("none",)
    target_name = "MODEL"
    default_target = "deepset/roberta-base-squad2"
    default_concurrency = 1

    def prompt(self, request: Request) -> str:
        return "\n".join(map(_question, request.fields))

    async def open(self) -> None:
        self._reader = await SpanReader.load(self.target, **self.weights)

    async def extract(self, request: Request) -> dict[str, str | None]:
        answers = {}
        for field in request.fields:
            span = await self._reader.best_span(_question(field), request.text)
            answers[field.name] = span.text if span.margin > self.settings.min_margin else None
        return answers

    async def close(self) -> None:
        del self._reader
