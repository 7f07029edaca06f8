"""Sends the jobs, and decides what follows each result. All retrying happens here."""

import asyncio
import math
import time
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from twinbench.adapters.calls import describe
from twinbench.adapters.latency import stopwatch
from twinbench.adapters.prices import cost_of
from twinbench.adapters.reply import BadKey, Failure, NoAnswer, Overloaded, Reply, Retry, Stop, Throttled
from twinbench.engine.attempt import TimedOut, attempt
from twinbench.engine.budget import Budget, request_cost
from twinbench.engine.journal import Recorder, reply_fields
from twinbench.engine.pacing import Endpoint, JobQueue, Pending, backoff
from twinbench.engine.workload import Unanswered, Workload
from twinbench.errors import InputError

_BLANK_TRIES = 3
_GIVEN_UP_BEFORE_STOP = 24
# Longer than a minute, so that a per-minute limit is waited out.
_LONGEST_THROTTLE_S = 90
_LONGEST_RETRY_AFTER_S = 300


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
        spent = sum(workload.backlog.spent_usd for workload in workloads)
        self._budget = None if budget is None else Budget(budget, spent)
        secrets = [secret for workload in unfinished for secret in workload.adapter.secrets]
        self._recorder = Recorder([workload.journal for workload in unfinished], secrets)
        self._tasks: set[asyncio.Task[None]] = set()
        self._changed = asyncio.Event()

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
            while any(queue.live or queue.in_flight for queue in self.queues):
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
            await attempt(queue.workload.adapter, queue.workload.adapter.close)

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
            prompt = ""
            # A prompt that cannot be built fails again when it is sent, as that one request's error.
            with suppress(Exception):
                prompt = queue.workload.prompt(queue.workload.jobs[job.key])
            held = self._hold_money(queue, prompt)
            if held is None:
                queue.put_back(job, now + 0.05)
                queue.held_until = job.due
                continue
            queue.in_flight += 1
            queue.started += 1
            endpoint.in_flight += 1
            endpoint.last_start = now
            if rate := queue.workload.adapter.settings.requests_per_minute:
                queue.held_until = now + 60 / rate
            self._spawn(self._send(endpoint, queue, job, prompt, held, (queue.in_flight, endpoint.in_flight)))
        return math.inf

    def _hold_money(self, queue: JobQueue, prompt: str) -> float | None:
        """The amount held for a request, or None if the budget has no room for it now."""
        if self._budget is None:
            return 0.0
        # A provider may charge more than the table says, so the dearest reply so far counts too.
        most = max(request_cost(queue.workload.adapter, prompt, at_most=True) or 0, queue.dearest_usd)
        if self._budget.hold(most):
            return most
        if not self._budget.may_free_up:
            queue.stopped = (
                f"the budget of ${self._budget.cap:g} is reached: ${self._budget.spent:.4f} is spent, "
                f"and the next request could cost ${most:.4f}; raise the budget to go on"
            )
        return None

    async def _send(
        self,
        endpoint: Endpoint,
        queue: JobQueue,
        job: Pending,
        prompt: str,
        held: float,
        loads: tuple[int, int],
    ) -> None:
        workload = queue.workload
        with stopwatch() as watch:
            result = await attempt(workload.adapter, lambda: workload.send(workload.jobs[job.key]))
        latency = watch.seconds
        queue.in_flight -= 1
        endpoint.in_flight -= 1

        billed = result if isinstance(result, Reply) else result.billed
        if billed:
            billed = replace(
                billed, cost_usd=cost_of(billed, workload.adapter.price if billed.cost_usd is None else None)
            )
            self._note_success(endpoint, queue, loads)
        self._settle(queue, held, billed, timed_out=isinstance(result, TimedOut))

        final = isinstance(result, Reply) or not self._try_again(endpoint, queue, job, result)
        facts = self._facts(result, billed, prompt, final)
        if (final or billed) and self._recorder.record(workload.journal, job.key, latency, facts):
            queue.answered += "reply" in facts
        queue.given_up += final and "reply" not in facts
        if self._recorder.disk_error:
            self.halt(self._recorder.disk_error)
        if not (queue.live or queue.in_flight):
            for neighbour in endpoint.queues:
                neighbour.window.room_was_made()

    def _facts(
        self, result: Reply | Failure, billed: Reply | None, prompt: str, final: bool
    ) -> dict[str, Any]:
        facts: dict[str, Any] = {}
        if isinstance(result, Failure):
            facts["error"] = self._recorder.one_line(str(result))
        if isinstance(result, NoAnswer) and billed:
            facts["no_answer"] = True
            # What came in place of an answer is kept, but where it can never be graded.
            billed = replace(billed, text="", details={**(billed.details or {}), "body": billed.text})
        if billed and final and isinstance(result, Reply | NoAnswer):
            facts.update(reply=reply_fields(billed), prompt=prompt)
        elif billed:
            facts["billed"] = reply_fields(billed)
        return facts

    def _settle(self, queue: JobQueue, held: float, billed: Reply | None, *, timed_out: bool) -> None:
        if self._budget is None:
            return
        # What may have been billed, for an amount we were not told, counts as the most it could be.
        cost = held if billed or timed_out else 0.0
        if billed and billed.cost_usd is not None:
            cost = billed.cost_usd
        queue.dearest_usd = max(queue.dearest_usd, cost)
        self._budget.settle(held, cost)

    def _note_success(self, endpoint: Endpoint, queue: JobQueue, loads: tuple[int, int]) -> None:
        queue.window.accepted(loads[0])
        endpoint.window.accepted(loads[1])
        endpoint.key_proven = True
        queue.failures_in_a_row = queue.given_up_in_a_row = 0
        queue.refused_since = None

    def _try_again(self, endpoint: Endpoint, queue: JobQueue, job: Pending, failure: Failure) -> bool:
        """Queue a failed job again if it should be, and draw the consequences for its workload."""
        now = time.monotonic()
        message = queue.last_error = self._recorder.one_line(str(failure))
        if isinstance(failure, Stop):
            for stopped in endpoint.queues if isinstance(failure, BadKey) else [queue]:
                stopped.stopped = stopped.stopped or message
            return False
        endpoint.key_proven = True
        if isinstance(failure, NoAnswer):
            job.blank_tries += 1
            wait = 0.0 if job.blank_tries < _BLANK_TRIES else None
        elif isinstance(failure, Retry) and (failure.after or 0) > _LONGEST_RETRY_AFTER_S:
            queue.stopped, wait = f"asked to wait {failure.after:.0f} s: {message}", None
        elif isinstance(failure, Throttled):
            wait = self._slow_down(endpoint, queue, job, failure, now)
        else:
            wait = self._back_off(queue, job, failure) if isinstance(failure, Retry) else None
        if wait is not None:
            queue.put_back(job, now + wait)
        return wait is not None

    def _slow_down(
        self, endpoint: Endpoint, queue: JobQueue, job: Pending, refusal: Throttled, now: float
    ) -> float | None:
        queue.refused_at = now
        queue.refused_since = queue.refused_since or now
        refused_for = now - queue.refused_since
        if refused_for > _LONGEST_THROTTLE_S and not queue.in_flight:
            queue.stopped = f"still refused after {refused_for:.0f} s: {queue.last_error}"
            return None
        job.refusals += 1
        wait = refusal.after or backoff(job.refusals + 1)
        endpoint.refused(now)
        if queue.window.refused(queue.in_flight) and not queue.in_flight:
            # It is accepting nothing, so the wait is for the whole model.
            queue.held_until = max(queue.held_until, now + (refusal.after or max(wait, min(refused_for, 15))))
        return wait

    def _back_off(self, queue: JobQueue, job: Pending, failure: Retry) -> float | None:
        job.tries += 1
        queue.failures_in_a_row += 1
        if isinstance(failure, Overloaded):
            queue.window.refused(queue.in_flight)
        if job.tries <= queue.workload.adapter.settings.retries:
            return max(failure.after or 0, backoff(job.tries))
        queue.given_up_in_a_row += 1
        if queue.given_up_in_a_row >= _GIVEN_UP_BEFORE_STOP:
            queue.stopped = f"every request is failing: {queue.last_error}"
        return None
