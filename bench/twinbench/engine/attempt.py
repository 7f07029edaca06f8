"""Tries a request once, and turns whatever happens into a reply or a failure."""

import asyncio
import json
import math
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace

from pydantic import BaseModel

from twinbench.adapters.adapter import Adapter
from twinbench.adapters.calls import describe
from twinbench.adapters.reply import Failure, Overloaded, Reply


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
