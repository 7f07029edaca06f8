"""The adapters of a script: one that only calls it, and one that also gives it a model."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar, get_args

import pydantic

from twinbench.adapters.adapter import Settings
from twinbench.adapters.chat_api import CompletionsApi, RemoteChatSettings
from twinbench.adapters.function import FunctionSettings, PlainRunner
from twinbench.adapters.http import Remote, RemoteSettings
from twinbench.adapters.isolated.environment import Environment
from twinbench.adapters.isolated.process import Process
from twinbench.adapters.isolated.script import Script
from twinbench.adapters.prices import Price
from twinbench.adapters.redaction import Redactor
from twinbench.adapters.reply import Failure, Reply
from twinbench.adapters.runner import PageForm, Request
from twinbench.files import validated

_OF_THE_MODEL = {"base_url", "api_key_env", "temperature", "max_tokens", "parameters"}


class Isolated(PlainRunner):
    script: ClassVar[Script]

    def __init__(self, target: str, settings: Settings) -> None:
        super().__init__(target, settings, self.script.declared)
        self.environment = Environment(self.script)
        if not (self.script.is_async or self.declared.takes_model):
            # Nothing says that it is safe in several threads, until the user sets a concurrency.
            self.default_concurrency = 1

    @property
    def source(self) -> Path:
        return self.script.path

    def install(self) -> None:
        self.environment.build()

    def libraries(self) -> dict[str, str]:
        return self.environment.versions

    async def open(self) -> None:
        self._processes = [Process(self.environment, Redactor(self.secrets))]
        try:
            await self._processes[0].started
        except BaseException:
            await self._processes[0].close()
            raise

    async def close(self) -> None:
        for process in self._processes:
            await process.close()

    async def extract(self, request: Request) -> Reply:
        return await self._ask(request, None)

    async def _ask(self, request: Request, model: Mapping[str, str] | None) -> Reply:
        if not self._processes[-1].usable:
            self._processes.append(Process(self.environment, Redactor(self.secrets)))
        parts = request.as_json(("html", "text", "markdown", "url", "fields", "instruction", "task")) | {
            "record_schema": request.record_schema,
            "prompts": {form: request.prompt(form) for form in get_args(PageForm)},
            "nullable_schema": request.schema(),
            "required_schema": request.schema(nullable=False),
        }
        arguments = self.declared.arguments(self.settings)
        return await self._processes[-1].ask({"request": parts, "arguments": arguments, "model": model})


class FrameworkSettings(FunctionSettings, RemoteSettings):
    temperature: pydantic.NonNegativeFloat | None = 0
    max_tokens: pydantic.PositiveInt = 8192
    parameters: dict[str, Any] = pydantic.Field(default_factory=dict)
    max_calls: pydantic.PositiveInt = 32
    """For one page. Without a limit, no budget could be kept."""


class Framework(Remote, Isolated):
    """Its model is any that `openai-api` can reach, and the framework calls it through a relay."""

    settings: FrameworkSettings

    kind = "framework"
    target_name = "MODEL"
    service = "openai-api"
    default_concurrency = 4

    def __init__(self, target: str, settings: Settings) -> None:
        super().__init__(target, settings)
        given = settings.model_dump(include=_OF_THE_MODEL, exclude_unset=True)
        self._model = CompletionsApi(target, validated(RemoteChatSettings, given, self.script.path.stem))

    def problem(self) -> str | None:
        return self._model.problem()

    def identity(self) -> dict[str, Any]:
        return {name: value for name, value in super().identity().items() if name != "max_calls"}

    def list_price(self) -> Price | None:
        return super().list_price() or self._model.list_price()

    def prompt(self, request: Request) -> str:
        """What the framework is handed. What it makes of that is in each reply's details."""
        return request.prompt("html")

    def usage(self, prompt: str, *, at_most: bool) -> Reply:
        one, calls = self._model.usage(prompt, at_most=at_most), self.settings.max_calls if at_most else 1
        return Reply(
            input_tokens=(one.input_tokens or 0) * calls, output_tokens=(one.output_tokens or 0) * calls
        )

    async def open(self) -> None:
        from twinbench.adapters.isolated.relay import Relay

        await super().open()
        self._relay = Relay(self._model, self.settings.max_calls)
        await self._relay.open()

    async def close(self) -> None:
        await super().close()
        await self._relay.close()

    async def extract(self, request: Request) -> Reply:
        with self._relay.tab() as tab:
            model = {"name": self.target, "base_url": self._relay.url, "api_key": tab.key}
            try:
                reply = await self._ask(request, model)
            except Failure as failure:
                # The relay knows what was billed.
                failure.maybe_billed = bool(tab.under_way)
                tab.failure = tab.failure or failure
            if tab.failure:
                tab.failure.billed = tab.charged(Reply()) if tab.billed else tab.failure.billed
                raise tab.failure
            # With no call seen, the script went to a model of its own accord, at a cost that only it knows.
            return tab.charged(reply) if tab.started else reply


def adapter_for(script: Script) -> type[Isolated]:
    base = Framework if script.declared.takes_model else Isolated
    return type(script.path.stem, (base,), {"script": script})
