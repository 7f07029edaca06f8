"""The one way to send requests: lock the folder, approve the cost, dispatch, and say what is missing."""

import asyncio
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager, redirect_stdout, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from twinbench.engine.budget import Estimate, approve, estimate
from twinbench.engine.dated_folders import Unfinished
from twinbench.engine.dispatch import Dispatcher
from twinbench.engine.options import SendOptions, check_options
from twinbench.engine.output import locked
from twinbench.engine.progress import progress
from twinbench.engine.recorder import count_abandoned
from twinbench.engine.workload import Unanswered, Workload
from twinbench.render.figures import counted
from twinbench.terminal import say

NOT_KEPT = "No reply was stored: give --out to keep them, so that a second run sends only the rest."
_RESUME = "Every reply received is stored. Run the same command again to resume."
_LAST_WAIT_S = 2


@dataclass(frozen=True, kw_only=True)
class Sent:
    estimates: Sequence[Estimate] = ()
    """What a dry run would send."""
    shortfalls: Sequence[Unanswered] = ()
    """Requests that still have no reply. Running again retries them."""
    kept: bool = True
    """False if the replies were stored nowhere."""


def send(
    workloads: Sequence[Workload[Any]],
    folder: Path,
    options: SendOptions,
    *,
    announce: str | None = "requests to send",
    before: Callable[[], None] = lambda: None,
    after: Callable[[], None] = lambda: None,
    kept: bool = True,
) -> Sent:
    """Send every job that has no stored reply. `before` and `after` run with the folder locked."""
    check_options(options)
    if options.get("dry_run"):
        return Sent(estimates=[estimate(workload) for workload in workloads])
    with locked(folder):
        for workload in workloads:
            count_abandoned(workload.journal)
        approve(workloads, options)
        before()
        jobs = sum(len(workload.backlog.keys) for workload in workloads)
        stored = sum(len(workload.jobs) for workload in workloads) - jobs
        if announce:
            noun, _, verb = announce.partition("s to ")
            reused = f"; {stored:,} already stored (a new --out asks afresh)" if stored else ""
            say(f"{folder}: {counted(jobs, noun)} to {verb}{reused}")
        mark = Unfinished(folder, workloads)
        mark.begin()
        unanswered = _dispatch(workloads, options, kept) if jobs else []
        mark.end(may_mend=0 < sum(each.missing for each in unanswered) < jobs)
        after()
    for each in unanswered:
        say(f"{each.name}: {each.missing:,} without a reply: {each.cause}")
    return Sent(shortfalls=unanswered, kept=kept)


def _dispatch(workloads: Sequence[Workload[Any]], options: SendOptions, kept: bool) -> list[Unanswered]:
    """The event loop has a thread of its own.

    So this works inside a notebook's loop, and Ctrl-C lands here, never in the middle of storing a reply.
    """
    dispatcher = Dispatcher(workloads, options.get("concurrency"), options.get("budget"))
    finished: Future[None] = Future()

    def work() -> None:
        try:
            finished.set_result(asyncio.run(dispatcher.run()))
        except BaseException as error:
            finished.set_exception(error)

    def watch(redraw: Callable[[], None] = lambda: None) -> None:
        while worker.is_alive() and not wait([finished], timeout=0.2).done:
            dispatcher.sync()
            redraw()

    worker = threading.Thread(target=work, daemon=True)
    # What a user's runner prints must not end up among the results.
    with _signals_as_ctrl_c(), redirect_stdout(sys.stderr):
        try:
            with progress(dispatcher.queues) as redraw:
                worker.start()
                watch(redraw)
        # A terminal that has hung up fails every write.
        except (KeyboardInterrupt, OSError):
            dispatcher.halt("interrupted")
            try:
                if kept:
                    _tell("Stopping: waiting for the replies in flight. Press Ctrl-C again to abandon them.")
                    watch()
            finally:
                dispatcher.abandon()
                wait([finished], timeout=_LAST_WAIT_S)
            _tell(_RESUME if kept else f"Stopped. {NOT_KEPT}")
            raise
    finished.result()
    for queue in dispatcher.queues:
        if queue.kept_blanks and not queue.stopped:
            say(f"{queue.workload.name}: {queue.kept_blanks:,} with no answer: {queue.last_blank}")
    return dispatcher.unanswered()


def _tell(message: str) -> None:
    with suppress(OSError):
        say(message)


@contextmanager
def _signals_as_ctrl_c() -> Iterator[None]:
    """CI cancels a job with SIGTERM, and a closed terminal sends SIGHUP. A caller's own handler stays."""
    caught: list[int] = []

    def interrupt(number: int, frame: object) -> None:
        caught.append(number)
        # Shells and `timeout` send them twice, which is no second Ctrl-C.
        if len(caught) == 1:
            raise KeyboardInterrupt

    signals = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]
    is_main = threading.current_thread() is threading.main_thread()
    taken = [each for each in signals if is_main and signal.getsignal(each) is signal.SIG_DFL]
    for each in taken:
        signal.signal(each, interrupt)
    try:
        yield
    finally:
        for each in taken:
            signal.signal(each, signal.SIG_DFL)
