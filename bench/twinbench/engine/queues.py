"""Which request may be sent next: the state of each lane and each endpoint."""

import heapq
import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

from twinbench.engine.jobs import Lane
from twinbench.engine.pacing import Window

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


class LaneQueue:
    def __init__(self, lane: Lane[Any], ceiling: int) -> None:
        self.lane = lane
        self.window = Window(ceiling, start=ceiling)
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
        self._fresh = deque(lane.backlog.keys)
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
        return Pending(now, key, blank_tries=self.lane.backlog.blank_tries.get(key, 0))

    def put_back(self, job: Pending, due: float) -> None:
        job.due = due
        heapq.heappush(self._waiting, job)


class Endpoint:
    """The lanes that share a host and a key, and so a ceiling."""

    def __init__(self, lanes: Sequence[Lane[Any]], concurrency: int | None) -> None:
        own = [lane.adapter.settings.concurrency for lane in lanes]
        usual = [mine or lane.adapter.default_concurrency for mine, lane in zip(own, lanes, strict=True)]
        ceiling = concurrency or max(usual)
        remote = lanes[0].adapter.endpoint is not None
        self.queues = [
            LaneQueue(lane, min(mine or ceiling, ceiling)) for mine, lane in zip(own, lanes, strict=True)
        ]
        self.window = Window(ceiling, start=_OPENING_WINDOW if remote else ceiling)
        self.in_flight = 0
        self.key_proven = not remote
        self.last_start = -math.inf

    def next_queue(self, now: float) -> tuple[float, LaneQueue] | None:
        """The lane that can send soonest, and when."""
        if self.in_flight >= self.window.size:
            return None
        # Until the key is known to work, requests go singly: a wrong key is refused at once.
        wary = not self.key_proven and self.in_flight
        earliest = self.last_start + _UNPROVEN_KEY_WAIT_S if wary else self.last_start
        # The lane with the fewest in flight goes first, so a slow model cannot fill every slot.
        soonest: tuple[float, LaneQueue] | None = None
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
