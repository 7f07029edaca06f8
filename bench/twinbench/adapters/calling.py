"""Calls an adapter once, and turns whatever happens into a reply or a failure."""

import asyncio
import inspect
import json
import math
import threading
import traceback
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar, cast

from pydantic import BaseModel

from twinbench.adapters.adapter import Adapter
from twinbench.adapters.reply import Failure, Overloaded, Reply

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


async def attempt(adapter: Adapter, send: Callable[[], Awaitable[object]]) -> Reply | Failure:
    deadline = asyncio.timeout(adapter.settings.timeout)
    try:
        async with deadline:
            return _as_reply(await send())
    except Failure as failure:
        return failure
    except (Exception, SystemExit) as error:
        if deadline.expired():
            return TimedOut(f"no reply within {adapter.settings.timeout:g} s")
        return Failure(describe(error, adapter.source))


class TimedOut(Overloaded):
    """We stopped waiting, though the service may have gone on and billed for it."""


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


def _as_reply(answer: object) -> Reply:
    if isinstance(answer, Reply):
        for amount in (answer.cost_usd, answer.credits, answer.input_tokens, answer.output_tokens):
            if amount is not None and not (isinstance(amount, int | float) and 0 <= amount < math.inf):
                raise Failure(f"returned {amount!r} as a cost or a count")
        return replace(answer, text=_as_text(answer.text))
    return Reply(_as_text(answer))


def _as_text(answer: object) -> str:
    if isinstance(answer, str):
        return answer
    if isinstance(answer, BaseModel):
        return answer.model_dump_json()
    if isinstance(answer, Mapping | list):
        return json.dumps(
            answer if isinstance(answer, list) else dict(answer), ensure_ascii=False, default=str
        )
    raise Failure(f"returned {type(answer).__name__}, not a dict, a string or a Reply")
