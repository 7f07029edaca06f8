"""The engine's front door."""

import asyncio
import importlib
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import Future, wait
from contextlib import redirect_stdout
from typing import Any

from twinbench.engine.dispatch import Dispatcher
from twinbench.engine.progress import progress
from twinbench.engine.workload import Limits, Unanswered, Workload
from twinbench.terminal import say


def execute(
    workloads: Sequence[Workload[Any]], limits: Limits, preload: Sequence[str] = ()
) -> list[Unanswered]:
    """Send every job that has no reply, and say what is still missing.

    Call it with the folder `locked`, after `approve`. The event loop runs in a thread of its own, so
    this works inside a notebook's loop, and Ctrl-C lands here, never in the middle of storing a reply.
    `preload` names modules that are slow to import and needed next: they load while we wait.
    """
    if not any(workload.backlog.keys for workload in workloads):
        return []
    dispatcher = Dispatcher(workloads, limits)
    finished: Future[None] = Future()

    def work() -> None:
        try:
            finished.set_result(asyncio.run(dispatcher.run()))
        except BaseException as error:
            finished.set_exception(error)

    worker = threading.Thread(target=work, daemon=True)
    loader = threading.Thread(target=_import_politely, args=[preload])
    # Local adapters import the same libraries themselves, and leave no waiting to fill.
    waiting = all(queue.workload.adapter.endpoint for queue in dispatcher.queues)
    try:
        # What a user's runner prints must not end up among the results.
        with redirect_stdout(sys.stderr), progress(dispatcher.queues) as redraw:
            worker.start()
            while not wait([finished], timeout=0.2).done:
                redraw()
                if waiting and all(queue.opened for queue in dispatcher.queues):
                    waiting = False
                    loader.start()
        if loader.is_alive():
            loader.join()
    except KeyboardInterrupt:
        dispatcher.halt("interrupted")
        say("Stopping: waiting for the replies in flight. Press Ctrl-C again to abandon them.")
        if worker.is_alive():
            finished.result()
        say("Every reply received is stored. Run the same command again to resume.")
        raise
    finished.result()
    shortfalls = dispatcher.shortfalls()
    for shortfall in shortfalls:
        say(f"{shortfall.name}: {shortfall.missing:,} without a reply: {shortfall.cause}")
    return shortfalls


def _import_politely(modules: Sequence[str]) -> None:
    """The event loop needs the GIL back after every socket call, and by default waits 5 ms each time."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(0.0001)
    try:
        for module in modules:
            importlib.import_module(module)
    finally:
        sys.setswitchinterval(usual)
