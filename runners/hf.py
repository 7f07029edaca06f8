"""A chat model from the Hugging Face Hub or a folder, run in this process."""

import gc
from dataclasses import replace
from typing import Literal

import pydantic

from twinbench import (
    Chat,
    ChatModel,
    ChatSettings,
    LocalChat,
    LocalModel,
    LocalModelSettings,
    NumberFormat,
    Reply,
)

REVISION = 2


class HfSettings(LocalModelSettings, ChatSettings):
    dtype: Literal["int8", NumberFormat] = "auto"  # type: ignore[assignment]
    temperature: pydantic.NonNegativeFloat = 0
    max_tokens: pydantic.PositiveInt = 256
    """A few times what an answer needs. Small models ramble, and here every token takes the user's time."""
    thinking: bool = False
    """For models whose reasoning can be turned on and off. It counts against `max_tokens`."""


class Hf(LocalModel, ChatModel):
    settings: HfSettings

    # As many as are written at once. More would only wait, and Ctrl-C would wait for them.
    default_concurrency = 16

    def fastest_format(self) -> str:
        return LocalChat.fastest_format()

    def problem(self) -> str | None:
        remedy = "serve the model and use openai-api/"
        if self.schema_mode != "prompt":
            return f"cannot enforce a schema: leave out schema: {self.schema_mode}, or {remedy}"
        if self.settings.parameters:
            return f"takes no parameters: leave out {', '.join(self.settings.parameters)}, or {remedy}"
        return super().problem()

    async def open(self) -> None:
        settings = self.settings
        self._model = await LocalChat.load(
            self.target, temperature=settings.temperature, thinking=settings.thinking, **self.weights
        )

    async def chat(self, chat: Chat) -> Reply:
        reply = await self._model.reply(chat.prompt, self.settings.max_tokens, chat.system)
        return replace(reply, model=self.target)

    async def close(self) -> None:
        del self._model
        # Its parts refer to each other, and the next model needs the memory now.
        gc.collect()
