"""Gathers requests that arrive together, so that a model answers them in one pass."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import Context
from dataclasses import dataclass
from typing import Generic, TypeVar

from twinbench.adapters.latency import count_work
from twinbench.adapters.local.models import on_device

Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass(eq=False)
class Ticket(Generic[Item, Result]):
    item: Item
    answer: asyncio.Future[Result]
    """Already done if its caller has stopped waiting."""
    seconds: float = 0
    """Of the passes that it was part of."""


@contextmanager
def working_on(tickets: Sequence[Ticket[Item, Result]]) -> Iterator[None]:
    began = time.monotonic()
    yield
    for ticket in tickets:
        ticket.seconds += time.monotonic() - began


class Scheduler(Generic[Item, Result]):
    """Calls `step` on the model's thread for as long as a request is unanswered."""

    def __init__(self) -> None:
        self.waiting: deque[Ticket[Item, Result]] = deque()
        self.running: list[Ticket[Item, Result]] = []
        self._driver: asyncio.Task[None] | None = None

    def step(self) -> list[tuple[Ticket[Item, Result], Result]]:
        """Move tickets from `waiting` to `running`, do some work, and hand over those that finished."""
        raise NotImplementedError

    async def submit(self, item: Item) -> Result:
        ticket: Ticket[Item, Result] = Ticket(item, asyncio.get_running_loop().create_future())
        self.waiting.append(ticket)
        if not self._driver or self._driver.done():
            # In a context of its own, or all its work would count as this request's latency.
            self._driver = asyncio.create_task(self._drive(), context=Context())
        result = await ticket.answer
        count_work(ticket.seconds)
        return result

    def take(self, most: int) -> list[Ticket[Item, Result]]:
        """Start the next tickets that somebody is still waiting for."""
        taken: list[Ticket[Item, Result]] = []
        while self.waiting and len(taken) < most:
            if not (ticket := self.waiting.popleft()).answer.done():
                taken.append(ticket)
        self.running += taken
        return taken

    async def _drive(self) -> None:
        while self.waiting or self.running:
            try:
                for ticket, result in await on_device(self.step):
                    if not ticket.answer.done():
                        ticket.answer.set_result(result)
            except Exception as error:
                for ticket in self.running or self.take(1):
                    if not ticket.answer.done():
                        ticket.answer.set_exception(error)
                self.running.clear()


class Batcher(Scheduler[Item, Result]):
    """Answers up to `size` items with each call of `work`."""

    def __init__(self, work: Callable[[list[Item]], Sequence[Result]], size: int) -> None:
        super().__init__()
        self._work = work
        self._size = size

    def step(self) -> list[tuple[Ticket[Item, Result], Result]]:
        batch = self.take(self._size)
        with working_on(batch):
            results = self._work([ticket.item for ticket in batch]) if batch else []
        finished = list(zip(batch, results, strict=True))
        self.running.clear()
        return finished
