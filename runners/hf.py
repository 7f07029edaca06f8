"""A chat model from the Hugging Face Hub or a folder, run in this process."""

from dataclasses import replace

import pydantic

from twinbench import Chat, ChatModel, ChatSettings, LocalChat, Reply

REVISION = 1


class HfSettings(ChatSettings):
    timeout: pydantic.PositiveFloat | None = None
    temperature: pydantic.NonNegativeFloat = 0
    max_tokens: pydantic.PositiveInt = 256
    """A few times what an answer needs. Small models ramble, and here every token takes the user's time."""
    thinking: bool = False
    """For models whose reasoning can be turned on and off. It counts against `max_tokens`."""


class Hf(ChatModel):
    settings: HfSettings

    requires = ("torch", "transformers")
    free = True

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
            self.target, temperature=settings.temperature, thinking=settings.thinking
        )

    async def chat(self, chat: Chat) -> Reply:
        return replace(await self._model.reply(chat.prompt, self.settings.max_tokens), model=self.target)

    async def close(self) -> None:
        del self._model
