"""A mock OpenAI-compatible provider on loopback. Its answers are made up, and say nothing of any model."""

import asyncio
import json
import random
import re
import threading
import time
from collections import Counter
from contextlib import contextmanager
from datetime import date, timedelta

from aiohttp import web

KEY = "sk-mock-4f9a1c77e2"


@contextmanager
def serving(handler):
    """Serve every path with one async handler, from a thread. Yields the base URL."""
    loop = asyncio.new_event_loop()
    app = web.Application(client_max_size=2**26)
    app.router.add_route("*", "/{path:.*}", handler)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05, handler_cancellation=True)
    loop.run_until_complete(runner.setup())
    loop.run_until_complete(web.TCPSite(runner, "127.0.0.1", 0, backlog=2048).start())
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


def completion(content, model="mock", finish_reason="stop", **usage):
    message = {"role": "assistant", "content": content}
    return web.json_response(
        {
            "id": "chatcmpl-1",
            "object": "chat.completion",
            "created": 0,
            "model": model,
            "choices": [{"index": 0, "finish_reason": finish_reason, "message": message}],
            "usage": {"prompt_tokens": 380, "completion_tokens": 24, "total_tokens": 404, **usage},
        }
    )


def error(status, message="Something went wrong.", code=None, **headers):
    headers = {name.replace("_", "-"): str(value) for name, value in headers.items()}
    return web.json_response({"error": {"message": message, "code": code}}, status=status, headers=headers)


def varied_answer(prompt, rng):
    """A well-formed answer to the asked fields, in many spellings, so that scoring has real work to do."""
    answer = {}
    for name in re.findall(r'^- "(\w+)"', prompt, re.MULTILINE):
        day = date(2019, 1, 1) + timedelta(rng.randrange(2500))
        amount, minutes = rng.randrange(500, 9_000_000) / 100, rng.randrange(5, 200)
        if re.search("price|salary", name):
            spellings = [amount, f"${amount:,.2f}", f"{amount:.2f} USD"]
        elif "date" in name:
            spellings = [f"{day}", f"{day:%B %d, %Y}", f"{day:%d %b %Y}", f"{day:%m/%d/%Y}"]
        elif "time" in name:
            spellings = [minutes, f"{minutes} minutes", f"PT{minutes}M", f"1 hr {minutes % 60} min"]
        elif "email" in name:
            spellings = [f"desk{minutes}@mock.example"]
        else:
            spellings = [f"{rng.choice(['Ilka', 'Omar', 'Wren'])} {rng.choice(['Hall', 'Tamm'])}{minutes}"]
        answer[name] = None if rng.random() < 0.3 else rng.choice(spellings)
    return json.dumps(answer)


class Provider:
    """Set `script` to a function of the request body; whatever it returns replaces the usual answer."""

    def __init__(self, latency=0.0, cap=None, retry_after=1):
        self.latency, self.cap, self.retry_after = latency, cap, retry_after
        self.key = self.script = self.url = None
        self.keep_requests = True
        self.requests = []
        self.statuses = Counter()
        self.in_flight = self.peak = 0
        self._rng = random.Random(1)

    @contextmanager
    def running(self):
        with serving(self._handle) as url:
            self.url = f"{url}/v1"
            yield self

    async def _handle(self, request):
        body = await request.json()
        if self.keep_requests:
            self.requests.append({**body, "headers": request.headers, "at": time.monotonic()})
        response = await self._respond(request, body)
        self.statuses[response.status] += 1
        return response

    async def _respond(self, request, body):
        sent_key = request.headers.get("Authorization", "")
        if self.key and sent_key != f"Bearer {self.key}":
            return error(401, f"Incorrect API key provided: {sent_key}", "invalid_api_key")
        if self.cap and self.in_flight >= self.cap:
            return error(429, "Too many concurrent requests.", Retry_After=self.retry_after)
        self.in_flight += 1
        self.peak = max(self.peak, self.in_flight)
        try:
            scripted = self.script and self.script(body)
            if asyncio.iscoroutine(scripted):
                scripted = await scripted
            if scripted is not None:
                return scripted
            await asyncio.sleep(self.latency)
        finally:
            self.in_flight -= 1
        return completion(varied_answer(str(body["messages"][-1]["content"]), self._rng), body["model"])
