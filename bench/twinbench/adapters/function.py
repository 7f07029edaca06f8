"""Calls users' code, sync or async: a plain function as an adapter, and the wording of what it raises."""

import asyncio
import inspect
import threading
import traceback
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

from twinbench.adapters.adapter import Settings
from twinbench.adapters.runner import Request, Runner

Argument = TypeVar("Argument")
Result = TypeVar("Result")


async def call(function: Callable[[Argument], Result | Awaitable[Result]], argument: Argument) -> Result:
    """Call a sync or async function without blocking other requests."""
    work = partial(function, argument)
    result = work() if inspect.iscoroutinefunction(function) else await in_thread(work)
    return cast(Result, await result if inspect.isawaitable(result) else result)


async def in_thread(work: Callable[[], Result]) -> Result:
    """Like asyncio.to_thread, but with no pool to run out of, and a hung call cannot block the exit."""
    future: Future[Result] = Future()

    def complete() -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except StopIteration as error:
                # Futures cannot carry this one.
                future.set_exception(RuntimeError("StopIteration").with_traceback(error.__traceback__))
            except BaseException as error:
                future.set_exception(error)

    threading.Thread(target=complete, daemon=True).start()
    return await asyncio.wrap_future(future)


def describe(error: BaseException, source: Path | None) -> str:
    """Word an exception in one line, with the last place in `source` that it passed through."""
    lines = [
        frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(source)
    ]
    cause = str(error)
    if isinstance(error, SyntaxError):
        lines, cause = [error.lineno], error.msg
    place = f"{source}, line {lines[-1]}: " if lines else ""
    return f"{place}{type(error).__name__}: {cause}".removesuffix(": ")


class FunctionSettings(Settings):
    version: str | int | None = None
    """Change it when the function answers differently for a reason outside its source."""


class Function(Runner):
    """Calls a user's function, sync or async, with a request, a claim or a judge's prompt."""

    settings: FunctionSettings

    def __init__(self, function: Callable[[Any], Any], settings: Settings) -> None:
        super().__init__("", settings)
        self._function = function
        if not inspect.iscoroutinefunction(function):
            # Nothing says that it is safe in several threads, until the user sets a concurrency.
            self.default_concurrency = 1

    @property
    def source(self) -> Path | None:
        return Path(inspect.getfile(_plain(self._function)))

    async def call(self, argument: Any) -> Any:
        return await call(self._function, argument)

    async def extract(self, request: Request) -> Any:
        return await self.call(request)


def function_name(function: Callable[..., Any]) -> str:
    inner = function.func if isinstance(function, partial) else function
    return str(getattr(inner, "__name__", type(inner).__name__)).strip("<>")


def _plain(function: Any) -> Any:
    """The Python function behind a partial, a decorator, a method or a callable object."""
    function = inspect.unwrap(function.func if isinstance(function, partial) else function)
    return getattr(function, "__func__", function) if inspect.isroutine(function) else type(function).__call__
