"""How long a request took: all of its time, unless it queued in this process and says what part was work."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field


@dataclass
class Stopwatch:
    began: float = field(default_factory=time.monotonic)
    worked: float | None = None

    @property
    def seconds(self) -> float:
        return time.monotonic() - self.began if self.worked is None else self.worked


_CURRENT: ContextVar[Stopwatch] = ContextVar("stopwatch")


@contextmanager
def stopwatch() -> Iterator[Stopwatch]:
    token = _CURRENT.set(Stopwatch())
    try:
        yield _CURRENT.get()
    finally:
        _CURRENT.reset(token)


def count_work(seconds: float) -> None:
    """Add to the latency of the request being answered, which is then the sum of what was added."""
    if watch := _CURRENT.get(None):
        watch.worked = (watch.worked or 0) + seconds
