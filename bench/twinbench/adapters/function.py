"""A plain function as an adapter."""

import inspect
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from twinbench.adapters.adapter import Settings
from twinbench.adapters.calls import call
from twinbench.adapters.declarations import Declared
from twinbench.adapters.runner import Request, Runner
from twinbench.fields import Field


class FunctionSettings(Settings):
    version: str | int | None = None
    """Change it when the function answers differently for a reason outside its source."""


class PlainRunner(Runner):
    """Takes from a file's constants what a subclass of Runner would say for itself."""

    settings: FunctionSettings

    def __init__(self, target: str, settings: Settings, declared: Declared) -> None:
        super().__init__(target, settings)
        self.declared = declared
        self.conditions = declared.conditions
        self.free = declared.costs_nothing
        self.missing = declared.missing_words

    def covers(self, field: Field) -> bool:
        return self.declared.covers(field)


class Function(PlainRunner):
    """Calls a user's function, sync or async, with a request, a claim or a judge's prompt."""

    def __init__(self, function: Callable[..., Any], settings: Settings, declared: Declared) -> None:
        super().__init__("", settings, declared)
        self._function = function
        if not inspect.iscoroutinefunction(function):
            # Nothing says that it is safe in several threads, until the user sets a concurrency.
            self.default_concurrency = 1

    @property
    def source(self) -> Path | None:
        return Path(inspect.getfile(_plain(self._function)))

    async def call(self, argument: Any) -> Any:
        return await call(partial(self._function, **self.declared.arguments(self.settings)), argument)

    async def extract(self, request: Request) -> Any:
        return await self.call(request)


def function_name(function: Callable[..., Any]) -> str:
    inner = function.func if isinstance(function, partial) else function
    return str(getattr(inner, "__name__", type(inner).__name__)).strip("<>")


def _plain(function: Any) -> Any:
    """The Python function behind a partial, a decorator, a method or a callable object."""
    function = inspect.unwrap(function.func if isinstance(function, partial) else function)
    return getattr(function, "__func__", function) if inspect.isroutine(function) else type(function).__call__
