"""Which request may be sent next, and when."""

import heapq
import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, NamedTuple

from twinbench.adapters.reply import Failure, Reply
from twinbench.engine.attempt import TimedOut
from twinbench.engine.limits import Crowding, Window
from twinbench.engine.workload import Workload

_OPENING_WINDOW = 16
_UNPROVEN_KEY_WAIT_S = 2.0
_SHARED_LIMIT_WITHIN_S = 2.0
_FAILURES_BEFORE_PAUSE = 32
_BLANKS_BEFORE_STOP = 48
_BLANKS_BEFORE_STOP_IF_NEVER_ANSWERED = 12


@dataclass(order=True, slots=True)
class Pending:
    due: float
    key: str = field(compare=False)
    tries: int = field(default=0, compare=False)
    refusals: int = field(default=0, compare=False)
    blank_tries: int = field(default=0, compare=False)
    adjustments: int = field(default=0, compare=False)


class Load(NamedTuple):
    """How many were in flight once a request had left, and which of the endpoint's requests it was."""

    of_queue: int
    of_endpoint: int
    number: int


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
        self.timeouts = 0
        self.has_answered = workload.backlog.has_answer
        self.blanks_in_a_row = 0
        self.kept_blanks = 0
        self.last_blank = ""
        self.dearest_usd = workload.backlog.dearest_usd
        self.cost_in_doubt = False
        """Under a budget, requests go singly until one has shown what they really cost."""
        self.hindrance = ""
        """What is slowing it, for the progress display."""
        self.held_until = 0.0
        self.refused_at = self.loading_at = -math.inf
        self.refused_since: float | None = None
        self._fresh = deque(workload.backlog.keys)
        self._waiting: list[Pending] = []
        self._blank_tries = dict(workload.backlog.blank_tries)
        self._postponed: deque[str] = deque()

    @property
    def live(self) -> bool:
        return not self.stopped and bool(self._fresh or self._waiting or self._postponed)

    @property
    def blanks_left(self) -> int:
        """How many more empty replies in a row are worth paying for."""
        most = _BLANKS_BEFORE_STOP if self.has_answered else _BLANKS_BEFORE_STOP_IF_NEVER_ANSWERED
        return most - self.blanks_in_a_row

    def ready_at(self) -> float:
        """When it can next send, if nothing else happens first."""
        if not (self.opened and self.live) or self.in_flight >= self.window.size:
            return math.inf
        if (self.cost_in_doubt and self.in_flight) or (
            self.blanks_in_a_row and self.in_flight >= self.blanks_left
        ):
            return math.inf
        # While everything fails, finish the requests already begun rather than fail all the others too.
        paused = self.failures_in_a_row >= _FAILURES_BEFORE_PAUSE and (self._waiting or self.in_flight)
        if (self._fresh or self._postponed) and not paused:
            return self.held_until
        return max(self.held_until, self._waiting[0].due) if self._waiting else math.inf

    def take(self, now: float) -> Pending:
        if self._waiting and self._waiting[0].due <= now:
            return heapq.heappop(self._waiting)
        key = (self._fresh or self._postponed).popleft()
        return Pending(now, key, blank_tries=self._blank_tries.get(key, 0))

    def postpone(self, job: Pending) -> None:
        """Try it again last."""
        self._blank_tries[job.key] = job.blank_tries
        self._postponed.append(job.key)

    def look_elsewhere(self) -> None:
        """Neighbouring jobs are alike, so what fails on these says little of the rest."""
        self._fresh.rotate(len(self._fresh) * 2 // 5)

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
        self.self_hosted = workloads[0].adapter.self_hosted
        stated = concurrency or any(own)
        self.crowding = Crowding(
            self_hosted=self.self_hosted, start=1 if self.self_hosted and not stated else math.inf
        )
        self.is_remote = remote
        self.in_flight = 0
        self.started = 0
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
            # Until the server's speed is known, each model may have one request.
            if self.in_flight >= self.crowding.limit and (self.crowding.samples or queue.in_flight):
                return soonest
            when = max(queue.ready_at(), earliest)
            if when <= now:
                return when, queue
            if when < (soonest[0] if soonest else math.inf):
                soonest = when, queue
        return soonest

    def start(self, queue: JobQueue, now: float) -> Load:
        for each in (queue, self):
            each.in_flight += 1
            each.started += 1
        self.last_start = now
        if rate := queue.workload.adapter.settings.requests_per_minute:
            queue.held_until = now + 60 / rate
        return Load(queue.in_flight, self.in_flight, self.started)

    def finish(
        self, queue: JobQueue, job: Pending, load: Load, result: Reply | Failure, seconds: float
    ) -> None:
        queue.in_flight -= 1
        self.in_flight -= 1
        served = isinstance(result, Reply) or result.billed is not None
        timed_out = isinstance(result, TimedOut)
        if served:
            queue.window.accepted(load.of_queue)
            self.window.accepted(load.of_endpoint)
            self.key_proven = True
            queue.failures_in_a_row = queue.given_up_in_a_row = 0
            queue.refused_since = None
        if isinstance(result, Reply):
            queue.has_answered, queue.blanks_in_a_row = True, 0
        queue.timeouts += timed_out
        if self.is_remote and (served or timed_out):
            alone = load.of_endpoint == 1 and load.number == self.started
            # Going singly, a server that answers nothing would take hours to use up each job's tries.
            has_tries = job.tries < queue.workload.adapter.settings.retries
            queue.given_up_in_a_row += timed_out and alone and has_tries
            timeout = self.timeout_for(queue)
            self.crowding.note(seconds, timeout, load=load.of_endpoint, alone=alone, timed_out=timed_out)
            is_crowded = self.crowding.limit < self.window.size and seconds > 2
            queue.hindrance = f"slow server, {self.crowding.limit} at a time" if is_crowded else ""

    def timeout_for(self, queue: JobQueue) -> float | None:
        settings = queue.workload.adapter.settings
        ours = self.self_hosted and "timeout" not in settings.model_fields_set
        return self.crowding.patience(settings.timeout) if ours and settings.timeout else settings.timeout

    def refused(self, now: float) -> None:
        """Narrow the endpoint only when all its models are being refused: else the limit is one model's."""
        busy = [queue for queue in self.queues if queue.live or queue.in_flight]
        if self.window.on_trial or all(now - queue.refused_at < _SHARED_LIMIT_WITHIN_S for queue in busy):
            self.window.refused(self.in_flight)
