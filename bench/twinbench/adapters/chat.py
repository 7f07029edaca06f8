"""The one interface to chat models, for extractors, checkers and judges."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import pydantic

from twinbench.adapters.adapter import Settings
from twinbench.adapters.reply import Reply
from twinbench.adapters.runner import PageForm, Request, Runner, SchemaMode

_BYTES_PER_TOKEN = 3.5
_LIKELY_OUTPUT_TOKENS = 150
# Covers the chat template, and a schema sent beside the prompt.
_MOST_EXTRA_TOKENS = 500
_RESERVED = re.compile("model|messages|stream|n|max_(completion_)?tokens|temperature|api_(key|base)|base_url")


@dataclass(frozen=True, slots=True)
class Chat:
    """One user message that asks for a JSON object."""

    prompt: str
    schema: Mapping[str, Any] | None = None
    """A JSON Schema to enforce through structured output."""


class ChatSettings(Settings):
    schema_mode: SchemaMode = pydantic.Field("prompt", alias="schema")
    input: PageForm = "text"
    temperature: pydantic.NonNegativeFloat | None = 0
    """Left out for a model that refuses it, unless the user set it."""
    max_tokens: pydantic.PositiveInt = 8192
    """Reasoning counts against this, so it is far more than an answer needs."""
    parameters: dict[str, Any] = pydantic.Field(default_factory=dict)
    """Sent as they are: `top_p`, `seed`, `reasoning_effort` and so on."""

    @pydantic.field_validator("parameters")
    @classmethod
    def _only_extras(cls, parameters: dict[str, Any]) -> dict[str, Any]:
        for name in filter(_RESERVED.fullmatch, parameters):
            raise ValueError(f"{name!r} cannot be passed through; it is fixed, or has a setting of its own")
        return parameters


class ChatModel(Runner):
    """Implement `chat`, and the model can extract, check and judge."""

    settings: ChatSettings

    kind = "model"
    target_name = "MODEL"

    async def chat(self, chat: Chat) -> Reply:
        raise NotImplementedError("a chat model needs a chat method")

    @property
    def schema_mode(self) -> SchemaMode:
        return self.settings.schema_mode

    @property
    def reads_page_text(self) -> bool:
        return self.settings.input != "html"

    def prompt(self, request: Request) -> str:
        return request.prompt(self.settings.input)

    async def extract(self, request: Request) -> Reply:
        mode = self.schema_mode
        schema = None if mode == "prompt" else request.schema(nullable=mode == "nullable")
        return await self.chat(Chat(self.prompt(request), schema))

    def usage(self, prompt: str, *, at_most: bool) -> Reply:
        size, limit = len(prompt.encode(errors="replace")), self.settings.max_tokens
        if at_most:
            return Reply(input_tokens=size + _MOST_EXTRA_TOKENS, output_tokens=limit)
        return Reply(
            input_tokens=round(size / _BYTES_PER_TOKEN), output_tokens=min(limit, _LIKELY_OUTPUT_TOKENS)
        )
