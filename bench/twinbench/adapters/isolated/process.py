"""One long-lived process of a script, and the requests that it is working on."""

import asyncio
import json
import os
from asyncio.subprocess import PIPE
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from twinbench.adapters import reply as replies
from twinbench.adapters.isolated.environment import Environment
from twinbench.adapters.processes import kill_with_children
from twinbench.adapters.redaction import Redactor
from twinbench.adapters.reply import Failure, Reply, Retry, Stop
from twinbench.files import MB
from twinbench.terminal import say

_WORKER = Path(__file__).with_name("worker.py")
_LONGEST_LINE = 256 * MB
_SECONDS_TO_EXIT = 3


class Process:
    def __init__(self, environment: Environment, redact: Redactor) -> None:
        self.usable = True
        """False once it has crashed, or holds a request that nobody waits for."""
        self._environment = environment
        self._redact = redact
        self._ids = count()
        self._waiting: dict[int, asyncio.Future[Reply]] = {}
        self._last_lines: deque[str] = deque(maxlen=3)
        self._child: asyncio.subprocess.Process | None = None
        self.started = asyncio.create_task(self._start())

    async def _start(self) -> None:
        python, script = self._environment.python, self._environment.script
        direct = os.environ.get("no_proxy") or os.environ.get("NO_PROXY", "")
        variables = os.environ | {
            "PATH": os.pathsep.join([str(python.parent), os.environ.get("PATH", "")]),
            # A model's calls come to us on loopback, which no proxy can reach.
            "no_proxy": f"{direct},127.0.0.1".strip(","),
        }
        # In a session of its own, Ctrl-C lets it finish the answers that it is working on.
        self._child = await asyncio.create_subprocess_exec(
            *(python, "-I", "-u", _WORKER),
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            env=variables,
            limit=_LONGEST_LINE,
            start_new_session=True,
        )
        self._listening = asyncio.create_task(self._listen(self._child))
        try:
            await self._exchange({"path": str(script.path), "source": script.source})
        except Failure as failure:
            raise Stop(str(failure)) from None

    async def ask(self, message: Mapping[str, Any]) -> Reply:
        # A timeout must not stop a start, or a slow import would never finish.
        await asyncio.shield(self.started)
        try:
            return await self._exchange(message)
        except asyncio.CancelledError:
            # The call may hang on for ever, and only ending the process ends it.
            self.usable = False
            raise
        finally:
            if not (self.usable or self._waiting):
                self._kill()

    async def _exchange(self, message: Mapping[str, Any]) -> Reply:
        assert self._child and self._child.stdin
        if self._listening.done() or not self.usable:
            raise Retry("its process had just ended")
        number = next(self._ids)
        answer = self._waiting[number] = asyncio.Future[Reply]()
        self._child.stdin.write(json.dumps({"id": number, **message}).encode() + b"\n")
        try:
            return await answer
        finally:
            del self._waiting[number]

    async def _listen(self, child: asyncio.subprocess.Process) -> None:
        assert child.stdout and child.stderr
        printing = asyncio.create_task(self._pass_on(child.stderr))
        with suppress(ValueError):
            async for line in child.stdout:
                self._deliver(json.loads(line))
        self.usable = False
        await asyncio.wait([printing, asyncio.create_task(child.wait())], timeout=_SECONDS_TO_EXIT)
        self._kill()
        cause = f"its process ended with status {child.returncode}: {' '.join(self._last_lines)}"
        waiting = [answer for answer in self._waiting.values() if not answer.done()]
        for answer in waiting:
            # Of several requests, most were only bystanders.
            failure = Retry if len(waiting) > 1 else Failure
            answer.set_exception(failure(cause.removesuffix(": "), maybe_billed=True))

    def _deliver(self, message: dict[str, Any]) -> None:
        answer = self._waiting.get(message["id"])
        if answer is None or answer.done():
            return
        if "reply" in message:
            answer.set_result(Reply(**message["reply"]))
            return
        failure = getattr(replies, message["failure"])(message["message"])
        vars(failure).update(message["facts"])
        failure.billed = failure.billed and Reply(**failure.billed)
        answer.set_exception(failure)

    async def _pass_on(self, printed: asyncio.StreamReader) -> None:
        async for line in printed:
            text = self._redact(line.decode(errors="replace").rstrip())
            self._last_lines.append(text.strip())
            say(text)

    def _kill(self) -> None:
        if self._child and self._child.returncode is None:
            kill_with_children(self._child.pid)

    async def close(self) -> None:
        """The end of its input tells it to exit."""
        self.started.cancel()
        await asyncio.gather(self.started, return_exceptions=True)
        if self._child and self._child.stdin:
            self._child.stdin.close()
            await asyncio.wait([self._listening], timeout=_SECONDS_TO_EXIT)
            self._kill()
            await self._listening
