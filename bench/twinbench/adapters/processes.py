"""Ends a user's program."""

from contextlib import suppress

import psutil


def kill_with_children(pid: int) -> None:
    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(pid)
        for each in [*parent.children(recursive=True), parent]:
            # One that has just ended must not spare the others.
            with suppress(psutil.NoSuchProcess):
                each.kill()
