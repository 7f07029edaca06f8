"""Shows how the work is going: bars at a terminal, and a line now and then in a log."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from twinbench.engine.pacing import JobQueue
from twinbench.terminal import printable, say

_LOG_EVERY_S = 15
_NAME_WIDTH = 32
_LOADING_SHOWN_S = 3


@contextmanager
def progress(queues: Sequence[JobQueue]) -> Iterator[Callable[[], None]]:
    """Yield a function to call often, which redraws."""
    with (_bars if sys.stderr.isatty() else _log_lines)(queues) as redraw:
        yield redraw


def _state(queue: JobQueue) -> str:
    if queue.stopped:
        return "stopped"
    if queue.live and not queue.opened:
        return "waiting its turn" if queue.awaits_turn else "starting"
    if time.monotonic() - queue.loading_at < _LOADING_SHOWN_S:
        return "the server is loading the model"
    if (wait := queue.held_until - time.monotonic()) > 2:
        return f"waiting {wait:.0f} s"
    counts = {"failed": queue.given_up, "timed out": queue.timeouts}
    states = [queue.hindrance, *(f"{count} {what}" for what, count in counts.items() if count)]
    return ", ".join(filter(None, states))


def _tail(name: str) -> str:
    """Models of one provider differ at the end of their names."""
    name = printable(name)
    return name if len(name) <= _NAME_WIDTH else f"…{name[1 - _NAME_WIDTH :]}"


@contextmanager
def _bars(queues: Sequence[JobQueue]) -> Iterator[Callable[[], None]]:
    from rich import progress as bars
    from rich.console import Console

    with bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        # Short of 80 columns: on a full line, the echo of Ctrl-C wraps and strands a bar.
        bars.BarColumn(bar_width=12),
        bars.MofNCompleteColumn(),
        bars.TimeRemainingColumn(),
        bars.TextColumn("{task.fields[state]}"),
        console=Console(stderr=True),
        refresh_per_second=2,
        transient=True,
    ) as display:
        tasks = [
            display.add_task(_tail(queue.workload.name), total=len(queue.workload.backlog.keys), state="")
            for queue in queues
        ]

        def redraw() -> None:
            for task, queue in zip(tasks, queues, strict=True):
                display.update(task, completed=queue.answered, state=_state(queue))

        yield redraw


@contextmanager
def _log_lines(queues: Sequence[JobQueue]) -> Iterator[Callable[[], None]]:
    total = sum(len(queue.workload.backlog.keys) for queue in queues)
    logged_at = time.monotonic()

    def redraw() -> None:
        nonlocal logged_at
        if time.monotonic() - logged_at >= _LOG_EVERY_S:
            logged_at = time.monotonic()
            states = "".join(f"; {queue.workload.name}: {_state(queue)}" for queue in queues if _state(queue))
            say(f"{sum(queue.answered for queue in queues):,} of {total:,} requests answered{states}")

    yield redraw
