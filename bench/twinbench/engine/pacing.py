"""Finds how many requests a service takes at once, and stays near that."""

import random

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
