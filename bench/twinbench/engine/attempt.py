"""Tries a request once, and turns whatever happens into a reply or a failure."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace

from pydantic import BaseModel

from twinbench.adapters.adapter import Adapter
from twinbench.adapters.calls import describe
from twinbench.adapters.reply import Failure, Overloaded, Reply
from twinbench.files import MAX_PAGE_BYTES, REPLY_TOO_LARGE


async def attempt(
    adapter: Adapter, send: Callable[[], Awaitable[object]], timeout: float | None
) -> Reply | Failure:
    deadline = asyncio.timeout(timeout)
    try:
        async with deadline:
            return _as_reply(await send())
    except Failure as failure:
        if failure.billed and failure.billed.fault():
            failure.billed, failure.maybe_billed = None, True
        return failure
    except (Exception, SystemExit) as error:
        if deadline.expired():
            return TimedOut(f"no reply within {timeout:.4g} s", maybe_billed=True)
        # Code that fails on an answer has paid for it first.
        return Failure(describe(error, adapter.source), maybe_billed=True)


class TimedOut(Overloaded):
    """We stopped waiting, though the service may have gone on and billed for it."""


def _as_reply(answer: object) -> Reply:
    reply = (
        replace(answer, text=_as_text(answer.text)) if isinstance(answer, Reply) else Reply(_as_text(answer))
    )
    if fault := reply.fault():
        raise Failure(f"returned {fault}", maybe_billed=True)
    if len(reply.text) > MAX_PAGE_BYTES:
        raise Failure(REPLY_TOO_LARGE, billed=replace(reply, text=""))
    return reply


def _as_text(answer: object) -> str:
    if isinstance(answer, str):
        return answer
    if isinstance(answer, BaseModel):
        return answer.model_dump_json()
    if isinstance(answer, Mapping | list):
        return json.dumps(
            answer if isinstance(answer, list) else dict(answer), ensure_ascii=False, default=str
        )
    raise Failure(f"returned {type(answer).__name__}, not a dict, a string or a Reply", maybe_billed=True)
