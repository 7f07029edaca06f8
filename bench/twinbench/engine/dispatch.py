"""Sends each job when the pace and the budget allow, and stores what comes back."""

import asyncio
import math
import time
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from twinbench.adapters.calls import describe
from twinbench.adapters.latency import stopwatch
from twinbench.adapters.prices import cost_of
from twinbench.adapters.reply import Failure, NoAnswer, Reply
from twinbench.engine.attempt import attempt
from twinbench.engine.budget import Budget, spent, worst_bill
from twinbench.engine.pacing import Endpoint, JobQueue, Load, Pending
from twinbench.engine.recorder import Recorder
from twinbench.engine.retries import try_again
from twinbench.engine.workload import Unanswered, Workload
from twinbench.errors import InputError
from twinbench.render.figures import dollars


@dataclass(frozen=True, slots=True)
class _Flight:
    """One try of one job, and how things stood when it left."""

    endpoint: Endpoint
    queue: JobQueue
    job: Pending
    prompt: str
    worst_bill: Reply
    load: Load


class Dispatcher:
    def __init__(
        self, workloads: Sequence[Workload[Any]], concurrency: int | None, budget: float | None
    ) -> None:
        unfinished = [workload for workload in workloads if workload.backlog.keys]
        grouped: dict[object, list[Workload[Any]]] = {}
        for workload in unfinished:
            grouped.setdefault(workload.adapter.endpoint or id(workload), []).append(workload)
        self._endpoints = [Endpoint(group, concurrency) for group in grouped.values()]
        self.queues = [queue for endpoint in self._endpoints for queue in endpoint.queues]
        self._budget = None if budget is None else Budget(budget, sum(map(spent, workloads)))
        for queue in self.queues if self._budget else ():
            # A price for each token is a list price or a guess, where a price for each request is a fact.
            price = queue.workload.adapter.price
            queue.cost_in_doubt = bool(price and price.output_per_million and not queue.has_answered)
        secrets = [secret for workload in unfinished for secret in workload.adapter.secrets]
        self._recorder = Recorder([workload.journal for workload in unfinished], secrets)
        self._tasks: set[asyncio.Task[None]] = set()
        self._changed = asyncio.Event()
        self._abandoned = False

    def sync(self) -> None:
        self._recorder.sync()

    def abandon(self) -> None:
        """Wait for nothing more. Safe to call from another thread."""
        self._abandoned = True

    def halt(self, cause: str) -> None:
        """Send nothing more. Safe to call from another thread."""
        for queue in self.queues:
            queue.stopped = queue.stopped or cause

    def unanswered(self) -> list[Unanswered]:
        return [
            Unanswered(queue.workload.name, missing, queue.stopped or queue.last_error)
            for queue in self.queues
            if (missing := len(queue.workload.backlog.keys) - queue.answered)
        ]

    async def run(self) -> None:
        self._spawn(self._take_turns([queue for queue in self.queues if queue.awaits_turn]))
        for queue in self.queues:
            if not queue.awaits_turn:
                self._spawn(self._open(queue))
        try:
            while not self._abandoned and any(queue.live or queue.in_flight for queue in self.queues):
                self._changed.clear()
                soonest = min(self._fill(endpoint) for endpoint in self._endpoints)
                with suppress(TimeoutError):
                    # Never long, so that a halt from another thread is noticed.
                    async with asyncio.timeout(min(soonest - time.monotonic(), 0.1)):
                        await self._changed.wait()
                for task in [task for task in self._tasks if task.done()]:
                    self._tasks.remove(task)
                    task.result()
        finally:
            for task in self._tasks:
                task.cancel()
            self._recorder.close()
            for queue in self.queues:
                await self._close(queue)

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        task.add_done_callback(lambda _: self._changed.set())
        self._tasks.add(task)

    async def _take_turns(self, queues: Sequence[JobQueue]) -> None:
        """Each is closed before the next is opened, so that one model is in memory at a time."""
        for queue in queues:
            queue.awaits_turn = False
            if queue.live:
                await self._open(queue)
            while queue.live or queue.in_flight:
                await asyncio.sleep(0.05)
            if queue is not queues[-1]:
                await self._close(queue)

    async def _close(self, queue: JobQueue) -> None:
        if queue.opened:
            queue.opened = False
            adapter = queue.workload.adapter
            await attempt(adapter, adapter.close, adapter.settings.timeout)

    async def _open(self, queue: JobQueue) -> None:
        adapter = queue.workload.adapter
        try:
            await adapter.open()
            queue.opened = True
        except (Failure, InputError) as failure:
            queue.stopped = self._recorder.one_line(str(failure))
        except Exception as error:
            queue.stopped = self._recorder.one_line(describe(error, adapter.source))

    def _fill(self, endpoint: Endpoint) -> float:
        """Start all that may start, and say when to look again."""
        while ready := endpoint.next_queue(now := time.monotonic()):
            when, queue = ready
            if when > now:
                return when
            job = queue.take(now)
            prompt = queue.workload.prompt_of(job.key)
            bill = worst_bill(queue.workload.adapter, prompt, queue.dearest_usd)
            if not self._hold_money(queue, bill.cost_usd or 0):
                queue.put_back(job, now + 0.05)
                queue.held_until = job.due
                continue
            self._spawn(self._send(_Flight(endpoint, queue, job, prompt, bill, endpoint.start(queue, now))))
        return math.inf

    def _hold_money(self, queue: JobQueue, most: float) -> bool:
        """False if the budget has no room for the request now."""
        if self._budget is None or self._budget.hold(most):
            return True
        if not self._budget.may_free_up:
            queue.stopped = (
                f"the budget of ${self._budget.cap:g} has {dollars(self._budget.left)} left, "
                f"and the next request could cost {dollars(most)}; raise the budget to go on"
            )
        return False

    async def _send(self, flight: _Flight) -> None:
        endpoint, queue, job, workload = flight.endpoint, flight.queue, flight.job, flight.queue.workload
        costs_money = flight.worst_bill.cost_usd or flight.worst_bill.credits
        if costs_money:
            self._recorder.note_flight(workload.journal, job.key, flight.worst_bill)
        timeout = endpoint.timeout_for(queue)
        with stopwatch() as watch:
            result = await attempt(workload.adapter, lambda: workload.send(workload.jobs[job.key]), timeout)
        endpoint.finish(queue, job, flight.load, result, watch.seconds)
        billed = self._settle(flight, result)
        if isinstance(result, Failure):
            queue.last_error = self._recorder.one_line(str(result))
        final = isinstance(result, Reply) or not try_again(endpoint, queue, job, result)
        facts = self._facts(flight, result, billed, final)
        if (final or billed) and self._recorder.record(workload.journal, job.key, watch.seconds, facts):
            queue.answered += "reply" in facts
        if costs_money:
            self._recorder.note_flight(workload.journal, job.key, None)
        queue.given_up += final and "reply" not in facts
        if queue.blanks_left <= 0 and not queue.in_flight:
            cause = f"{queue.blanks_in_a_row} replies in a row had no answer: {queue.last_blank}"
            queue.stopped = queue.stopped or cause
        if self._recorder.disk_error:
            self.halt(self._recorder.disk_error)
        if not (queue.live or queue.in_flight):
            for neighbour in endpoint.queues:
                neighbour.window.room_was_made()

    def _settle(self, flight: _Flight, result: Reply | Failure) -> Reply | None:
        """What the try was billed. In doubt, that is the most that it could have been."""
        queue, held = flight.queue, flight.worst_bill.cost_usd or 0
        billed = result if isinstance(result, Reply) else result.billed
        if billed:
            price = queue.workload.adapter.price_of(billed) if billed.cost_usd is None else None
            billed = replace(billed, cost_usd=cost_of(billed, price))
            queue.dearest_usd = max(queue.dearest_usd, billed.cost_usd or 0)
            queue.cost_in_doubt = False
        elif isinstance(result, Failure) and result.maybe_billed and not queue.workload.adapter.free:
            billed = flight.worst_bill
        if self._budget:
            self._budget.settle(
                held, 0 if not billed else held if billed.cost_usd is None else billed.cost_usd
            )
        return billed

    def _facts(
        self, flight: _Flight, result: Reply | Failure, billed: Reply | None, final: bool
    ) -> dict[str, Any]:
        facts: dict[str, Any] = {}
        if isinstance(result, Failure):
            facts["error"] = flight.queue.last_error
        if billed is None:
            return facts
        if isinstance(result, NoAnswer):
            facts["no_answer"] = True
            # What came in place of an answer is kept, but where it can never be graded.
            billed = replace(billed, text="", details={**(billed.details or {}), "body": billed.text})
        workload = flight.queue.workload
        material = workload.material or workload.prompt
        stored = self._recorder.stored(billed, lambda: material(workload.jobs[flight.job.key]))
        if final and isinstance(result, Reply | NoAnswer):
            return facts | {"reply": stored, "prompt": flight.prompt}
        return facts | {"billed": stored}
