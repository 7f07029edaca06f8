"""Decides what follows a failure. All retrying happens here."""

import random
import time

from twinbench.adapters.reply import (
    Adjusted,
    BadKey,
    Failure,
    Loading,
    NoAnswer,
    Overloaded,
    Retry,
    Stop,
    Throttled,
)
from twinbench.engine.pacing import Endpoint, JobQueue, Pending

_BLANK_TRIES = 3
_MOST_ADJUSTMENTS = 20
_GIVEN_UP_BEFORE_STOP = 24
# Longer than a minute, so that a per-minute limit is waited out.
_LONGEST_THROTTLE_S = 90
_LONGEST_RETRY_AFTER_S = 300
_LONGEST_LOADING_S = 600
_LONGEST_BACKOFF_S = 30.0


def backoff(tries: int) -> float:
    return min(0.25 * 2.0 ** min(tries, 10), _LONGEST_BACKOFF_S) * random.uniform(0.75, 1.25)


def try_again(endpoint: Endpoint, queue: JobQueue, job: Pending, failure: Failure) -> bool:
    """Queue a failed job again if it should be, and draw the consequences for its workload."""
    now, message = time.monotonic(), queue.last_error
    if isinstance(failure, Stop):
        for stopped in endpoint.queues if isinstance(failure, BadKey) else [queue]:
            stopped.stopped = stopped.stopped or message
        return False
    endpoint.key_proven = True
    if isinstance(failure, NoAnswer):
        return _try_blank_again(queue, job, failure, now)
    if isinstance(failure, Adjusted):
        job.adjustments += 1
        wait = 0.0 if job.adjustments <= _MOST_ADJUSTMENTS else None
    elif isinstance(failure, Retry) and (failure.after or 0) > _LONGEST_RETRY_AFTER_S:
        queue.stopped, wait = f"asked to wait {failure.after:.0f} s: {message}", None
    elif isinstance(failure, Loading):
        wait = _wait_for_loading(queue, failure, now)
    elif isinstance(failure, Throttled):
        wait = _slow_down(endpoint, queue, job, failure, now)
    else:
        wait = _back_off(queue, job, failure) if isinstance(failure, Retry) else None
    if wait is not None:
        queue.put_back(job, now + wait)
    return wait is not None


def _try_blank_again(queue: JobQueue, job: Pending, blank: NoAnswer, now: float) -> bool:
    job.blank_tries += 1
    queue.blanks_in_a_row += not queue.workload.adapter.free
    queue.last_blank = queue.last_error
    if not queue.has_answered:
        queue.look_elsewhere()
    if blank.lasting or job.blank_tries >= _BLANK_TRIES:
        queue.kept_blanks += 1
        return False
    if queue.has_answered:
        queue.put_back(job, now)
    else:
        queue.postpone(job)
    return True


def _wait_for_loading(queue: JobQueue, loading: Loading, now: float) -> float | None:
    queue.refused_since = queue.refused_since or now
    waited = now - queue.refused_since
    if waited > _LONGEST_LOADING_S:
        queue.stopped = f"still not ready after {waited:.0f} s: {queue.last_error}"
        return None
    wait = loading.after or min(0.25 + waited / 4, 2)
    queue.held_until, queue.loading_at = now + wait, now
    return wait


def _slow_down(
    endpoint: Endpoint, queue: JobQueue, job: Pending, refusal: Throttled, now: float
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


def _back_off(queue: JobQueue, job: Pending, failure: Retry) -> float | None:
    job.tries += 1
    queue.failures_in_a_row += 1
    if isinstance(failure, Overloaded):
        queue.window.refused(queue.in_flight)
    again = job.tries <= queue.workload.adapter.settings.retries
    queue.given_up_in_a_row += not again
    if queue.given_up_in_a_row >= _GIVEN_UP_BEFORE_STOP:
        queue.stopped = f"every request is failing: {queue.last_error}"
    return max(failure.after or 0, backoff(job.tries)) if again else None
