"""Calls users' code, sync or async, and words what it raises. It needs only the standard library."""

import asyncio
import inspect
import threading
import traceback
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TypeVar, cast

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
