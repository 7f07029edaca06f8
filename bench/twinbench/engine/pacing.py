"""Which request may be sent next: finds how many a service takes at once, and stays near that."""

import heapq
import math
import random
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

from twinbench.engine.workload import Workload

_LONGEST_BACKOFF_S = 30.0
_LONGEST_CALM_ROUNDS = 16


def backoff(tries: int) -> float:
    return min(0.25 * 2.0 ** min(tries, 10), _LONGEST_BACKOFF_S) * random.uniform(0.75, 1.25)


class Window:
    """A limit on requests in flight.

    It opens quickly until it meets refusals, and closes to what the service was then holding. From
    there it tries one more now and then: less often each time that fails, and in growing steps while
    it works. A lone refusal is taken for chance, so stray 429s cannot wear it down.
    """

    def __init__(self, ceiling: int, start: int) -> None:
        self.size = min(start, ceiling)
        self._ceiling = ceiling
        self._opening = True
        self._pressure = 0.0
        self._before_trial: int | None = None
        self._calm_rounds = 2
        self._accepted = 0

    @property
    def on_trial(self) -> bool:
        return self._before_trial is not None

    def accepted(self, load: int) -> None:
        """Note a success that was sent as one of `load` in flight."""
        self._pressure = max(0.0, self._pressure - 0.25)
        self._accepted += 1
        if self._opening:
            self.size = min(self.size + 3, self._ceiling)
        elif load < self.size:
            return
        elif self._before_trial is not None:
            self._calm_rounds = 2
            self._try(2 * (self.size - self._before_trial))
        elif self._accepted >= self._calm_rounds * self.size:
            self._try(1)

    def refused(self, held: int) -> bool:
        """Note a refusal while the service held `held` others. True if refusals are coming thick."""
        self._pressure = min(self._pressure + 1, 3)
        if self._before_trial is not None:
            self._calm_rounds = min(self._calm_rounds * 2, _LONGEST_CALM_ROUNDS)
            self._close_to(self._before_trial)
        elif self._pressure > 1:
            self._close_to(held)
        return self._pressure > 1

    def room_was_made(self) -> None:
        """A neighbour has finished, so more may be accepted without waiting for a calm spell."""
        self._accepted = self._calm_rounds * self.size

    def _try(self, step: int) -> None:
        self._before_trial = self.size if self.size < self._ceiling else None
        self.size = min(self.size + step, self._ceiling)

    def _close_to(self, size: int) -> None:
        self.size = max(1, min(self.size, size))
        self._opening = False
        self._before_trial = None
        self._accepted = 0


_OPENING_WINDOW = 16
_UNPROVEN_KEY_WAIT_S = 2.0
_SHARED_LIMIT_WITHIN_S = 2.0
_FAILURES_BEFORE_PAUSE = 32


@dataclass(order=True, slots=True)
class Pending:
    due: float
    key: str = field(compare=False)
    tries: int = field(default=0, compare=False)
    refusals: int = field(default=0, compare=False)
    blank_tries: int = field(default=0, compare=False)


class JobQueue:
    def __init__(self, workload: Workload[Any], ceiling: int) -> None:
        self.workload = workload
        self.window = Window(ceiling, start=ceiling)
        self.awaits_turn = workload.adapter.holds_model
        self.opened = False
        self.stopped: str | None = None
        self.last_error = ""
        self.in_flight = 0
        self.started = 0
        self.answered = 0
        self.given_up = 0
        self.failures_in_a_row = 0
        self.given_up_in_a_row = 0
        self.dearest_usd = 0.0
        self.held_until = 0.0
        self.refused_at = -math.inf
        self.refused_since: float | None = None
        self._fresh = deque(workload.backlog.keys)
        self._waiting: list[Pending] = []

    @property
    def live(self) -> bool:
        return not self.stopped and bool(self._fresh or self._waiting)

    def ready_at(self) -> float:
        """When it can next send, if nothing else happens first."""
        if not (self.opened and self.live) or self.in_flight >= self.window.size:
            return math.inf
        # While everything fails, finish the requests already begun rather than fail all the others too.
        paused = self.failures_in_a_row >= _FAILURES_BEFORE_PAUSE and (self._waiting or self.in_flight)
        if self._fresh and not paused:
            return self.held_until
        return max(self.held_until, self._waiting[0].due) if self._waiting else math.inf

    def take(self, now: float) -> Pending:
        if self._waiting and self._waiting[0].due <= now:
            return heapq.heappop(self._waiting)
        key = self._fresh.popleft()
        return Pending(now, key, blank_tries=self.workload.backlog.blank_tries.get(key, 0))

    def put_back(self, job: Pending, due: float) -> None:
        job.due = due
        heapq.heappush(self._waiting, job)


class Endpoint:
    """The workloads that share a host and a key, and so a ceiling."""

    def __init__(self, workloads: Sequence[Workload[Any]], concurrency: int | None) -> None:
        own = [workload.adapter.settings.concurrency for workload in workloads]
        usual = [
            mine or workload.adapter.default_concurrency
            for mine, workload in zip(own, workloads, strict=True)
        ]
        ceiling = concurrency or max(usual)
        remote = workloads[0].adapter.endpoint is not None
        self.queues = [
            JobQueue(workload, min(mine or ceiling, ceiling))
            for mine, workload in zip(own, workloads, strict=True)
        ]
        self.window = Window(ceiling, start=_OPENING_WINDOW if remote else ceiling)
        self.in_flight = 0
        self.key_proven = not remote
        self.last_start = -math.inf

    def next_queue(self, now: float) -> tuple[float, JobQueue] | None:
        """The workload that can send soonest, and when."""
        if self.in_flight >= self.window.size:
            return None
        # Until the key is known to work, requests go singly: a wrong key is refused at once.
        wary = not self.key_proven and self.in_flight
        earliest = self.last_start + _UNPROVEN_KEY_WAIT_S if wary else self.last_start
        # The workload with the fewest in flight goes first, so a slow model cannot fill every slot.
        soonest: tuple[float, JobQueue] | None = None
        for queue in sorted(self.queues, key=attrgetter("in_flight", "started")):
            when = max(queue.ready_at(), earliest)
            if when <= now:
                return when, queue
            if when < (soonest[0] if soonest else math.inf):
                soonest = when, queue
        return soonest

    def refused(self, now: float) -> None:
        """Narrow the endpoint only when all its models are being refused: else the limit is one model's."""
        busy = [queue for queue in self.queues if queue.live or queue.in_flight]
        if self.window.on_trial or all(now - queue.refused_at < _SHARED_LIMIT_WITHIN_S for queue in busy):
            self.window.refused(self.in_flight)
