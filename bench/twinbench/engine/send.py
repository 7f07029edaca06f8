"""The one way to send requests: lock the folder, approve the cost, dispatch, and say what is missing."""

import asyncio
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from twinbench.engine.budget import Estimate, approve, estimate
from twinbench.engine.dispatch import Dispatcher
from twinbench.engine.options import SendOptions, check_options
from twinbench.engine.output import locked
from twinbench.engine.progress import progress
from twinbench.engine.workload import Unanswered, Workload
from twinbench.terminal import say


@dataclass(frozen=True, kw_only=True)
class Sent:
    estimates: Sequence[Estimate] = ()
    """What a dry run would send."""
    shortfalls: Sequence[Unanswered] = ()
    """Requests that still have no reply. Running again retries them."""


def send(
    workloads: Sequence[Workload[Any]],
    folder: Path,
    options: SendOptions,
    *,
    announce: str | None = "requests to send",
    before: Callable[[], None] = lambda: None,
    after: Callable[[], None] = lambda: None,
) -> Sent:
    """Send every job that has no stored reply. `before` and `after` run with the folder locked."""
    check_options(options)
    if options.get("dry_run"):
        return Sent(estimates=[estimate(workload) for workload in workloads])
    with locked(folder):
        approve(workloads, options)
        before()
        jobs = sum(len(workload.backlog.keys) for workload in workloads)
        if announce:
            say(f"{folder}: {jobs:,} {announce}")
        unanswered = _dispatch(workloads, options) if jobs else []
        after()
    for each in unanswered:
        say(f"{each.name}: {each.missing:,} without a reply: {each.cause}")
    return Sent(shortfalls=unanswered)


def _dispatch(workloads: Sequence[Workload[Any]], options: SendOptions) -> list[Unanswered]:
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

    worker = threading.Thread(target=work, daemon=True)
    try:
        # What a user's runner prints must not end up among the results.
        with redirect_stdout(sys.stderr), progress(dispatcher.queues) as redraw:
            worker.start()
            while not wait([finished], timeout=0.2).done:
                redraw()
    except KeyboardInterrupt:
        dispatcher.halt("interrupted")
        say("Stopping: waiting for the replies in flight. Press Ctrl-C again to abandon them.")
        if worker.is_alive():
            finished.result()
        say("Every reply received is stored. Run the same command again to resume.")
        raise
    finished.result()
    return dispatcher.unanswered()
