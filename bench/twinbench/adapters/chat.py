"""The one interface to chat models, for extractors, checkers and judges."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pydantic

from twinbench.adapters.adapter import Settings
from twinbench.adapters.prompt_file import PromptFile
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
    system: str | None = None

    @property
    def messages(self) -> list[dict[str, str]]:
        system = [{"role": "system", "content": self.system}] if self.system else []
        return [*system, {"role": "user", "content": self.prompt}]


class ChatSettings(Settings):
    schema_mode: SchemaMode = pydantic.Field("prompt", alias="schema")
    input: PageForm = "text"
    temperature: pydantic.NonNegativeFloat | None = 0
    """Left out for a model that refuses it, unless the user set it."""
    max_tokens: pydantic.PositiveInt = 8192
    """Reasoning counts against this, so it is far more than an answer needs."""
    parameters: dict[str, Any] = pydantic.Field(default_factory=dict)
    """Sent as they are: `top_p`, `seed`, `reasoning_effort` and so on."""
    system: str | None = None
    """The system message of an extraction."""
    prompt_file: Path | None = None
    """A Jinja file that replaces our prompt."""

    @pydantic.field_serializer("prompt_file", when_used="json-unless-none")
    def _without_folders(self, path: Path) -> str:
        return path.name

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
    _prompt_file: PromptFile | None = None

    def __init__(self, target: str, settings: Settings) -> None:
        super().__init__(target, settings)
        if path := self.settings.prompt_file:
            self._prompt_file = PromptFile(path.expanduser())
            if "instruction" not in self._prompt_file.uses:
                self.conditions = ("none",)

    async def chat(self, chat: Chat) -> Reply:
        raise NotImplementedError("a chat model needs a chat method")

    def identity(self) -> dict[str, Any]:
        """A prompt counts by its words, not by its file's name. Left unset, neither setting counts at all."""
        own = {"system": self.settings.system, "prompt_file": self._prompt_file and self._prompt_file.source}
        rest = {name: value for name, value in super().identity().items() if name not in own}
        return rest | {name: value for name, value in own.items() if value}

    @property
    def schema_mode(self) -> SchemaMode:
        return self.settings.schema_mode

    @property
    def reads_page_text(self) -> bool:
        return self.settings.input != "html"

    def prompt(self, request: Request) -> str:
        form = self.settings.input
        return self._prompt_file.render(request, form) if self._prompt_file else request.prompt(form)

    def wording(self, probe: Request) -> str:
        """A user's prompt may be written for the fields of one record."""
        return probe.prompt(self.settings.input) if self._prompt_file else self.prompt(probe)

    async def extract(self, request: Request) -> Reply:
        mode = self.schema_mode
        schema = None if mode == "prompt" else request.schema(nullable=mode == "nullable")
        return await self.chat(Chat(self.prompt(request), schema, self.settings.system))

    def usage(self, prompt: str, *, at_most: bool) -> Reply:
        sent = prompt + (self.settings.system or "")
        size, limit = len(sent.encode(errors="replace")), self.settings.max_tokens
        if at_most:
            return Reply(input_tokens=size + _MOST_EXTRA_TOKENS, output_tokens=limit)
        return Reply(
            input_tokens=round(size / _BYTES_PER_TOKEN), output_tokens=min(limit, _LIKELY_OUTPUT_TOKENS)
        )
