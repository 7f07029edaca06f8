"""Stands between a framework and its model, so that no call goes uncounted, whatever the framework hides."""

import asyncio
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from aiohttp import web

from twinbench.adapters.chat_api import CompletionsApi
from twinbench.adapters.completions import completion_reply, refuse_if_cut
from twinbench.adapters.reply import Failure, NoAnswer, Reply, Stop
from twinbench.files import MAX_PAGE_BYTES

# The run's own values replace these, so that every framework meets the same model.
_OURS = ("model", "temperature", "max_tokens", "max_completion_tokens")


@dataclass
class Tab:
    """The model calls made for one request."""

    key: str = field(default_factory=secrets.token_hex)
    """What the framework is given in place of the real key. It works until the request ends."""
    started: int = 0
    billed: list[Reply] = field(default_factory=list)
    calls: list[dict[str, Any]] = field(default_factory=list)
    failure: Failure | None = None
    """Why a call failed. Frameworks tend to swallow that, and answer with nothing."""
    under_way: set[asyncio.Task[Any]] = field(default_factory=set)

    def charged(self, reply: Reply) -> Reply:
        """The reply with the sum of the calls. A sum with an unknown part is unknown."""
        totals: dict[str, Any] = {}
        for name in ("cost_usd", "input_tokens", "output_tokens"):
            amounts = [getattr(each, name) for each in self.billed]
            totals[name] = None if None in amounts or self.under_way else sum(amounts)
        sent = next((each.details for each in self.billed), None) or {}
        return replace(
            reply,
            **totals,
            model=next((each.model for each in self.billed), None),
            finish_reason=next((each.finish_reason for each in reversed(self.billed)), None),
            details={**(reply.details or {}), **sent, "calls": self.calls},
        )


class Relay:
    """An OpenAI-compatible server on loopback."""

    def __init__(self, model: CompletionsApi, max_calls: int) -> None:
        self._model = model
        self._max_calls = max_calls
        self._tabs: dict[str, Tab] = {}

    async def open(self) -> None:
        await self._model.open()
        application = web.Application(client_max_size=MAX_PAGE_BYTES)
        application.router.add_route("*", "/{path:.*}", self._handle)
        self._server = web.AppRunner(application, access_log=None, shutdown_timeout=0.1)
        await self._server.setup()
        await web.TCPSite(self._server, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._server.addresses[0][1]}/v1"

    async def close(self) -> None:
        await self._server.cleanup()
        await self._model.close()

    @contextmanager
    def tab(self) -> Iterator[Tab]:
        tab = Tab()
        self._tabs[tab.key] = tab
        try:
            yield tab
        finally:
            del self._tabs[tab.key]
            for task in tab.under_way:
                task.cancel()

    async def _handle(self, request: web.Request) -> web.Response:
        tab = self._tabs.get(request.headers.get("Authorization", "").removeprefix("Bearer "))
        if tab is None:
            return web.json_response({"error": {"message": "send model.api_key as the key"}}, status=401)
        task = asyncio.create_task(self._forward(tab, request))
        tab.under_way.add(task)
        task.add_done_callback(tab.under_way.discard)
        try:
            return web.json_response(await task)
        except Failure as failure:
            tab.failure = tab.failure or failure
            # A call that may have been billed makes the sum unknown.
            tab.billed += [failure.billed or Reply()] if failure.billed or failure.maybe_billed else []
            # Clients do not retry this status. The engine decides, from the real failure.
            return web.json_response({"error": {"message": "the model call failed"}}, status=400)

    async def _forward(self, tab: Tab, request: web.Request) -> Any:
        if tab.failure:
            raise Failure("an earlier call failed")
        body = await request.json() if request.path == "/v1/chat/completions" else None
        if not isinstance(body, dict) or body.get("stream"):
            raise Stop(f"it called {request.path}, but only chat completions without streaming are counted")
        tab.started += 1
        if tab.started > self._max_calls:
            raise Failure(f"it needs more than {self._max_calls} model calls for a page; raise max_calls")
        asked = {name: value for name, value in body.items() if name not in _OURS}
        completion, sent = await self._model.complete(asked)
        try:
            reply = completion_reply(completion, sent)
        except NoAnswer as empty:
            # A tool call has no text, and what to do about an empty reply is the framework's affair.
            reply = empty.billed or Reply()
        refuse_if_cut(str(asked.get("messages")), reply)
        tab.billed.append(reply)
        tab.calls.append({"asked": asked, "choices": completion.get("choices")})
        return completion
