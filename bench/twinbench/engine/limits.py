"""Finds how many requests a server takes at once: from its refusals, or from its slowing down."""

import math

_LONGEST_CALM_ROUNDS = 16
_TRUSTED_AFTER_SAMPLES = 8
_TIMEOUTS_OF_A_PILE_UP = 8
_LONGEST_TIMEOUT_S = 900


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


class Crowding:
    """Allows as many in flight as could be served one after another, well within the timeout.

    If the server works on them side by side, its rate rises with each one added, and so does the limit.
    A hosted service is taken to do that until it shows otherwise, since its models can be slow at any load.
    """

    def __init__(self, *, self_hosted: bool, start: float) -> None:
        self.limit = start
        self.samples = 0
        self._watched = self_hosted
        self._timeouts_in_a_row = 0
        self._load = self._seconds = 0.0
        self._seconds_alone = 0.0

    def note(self, seconds: float, timeout: float | None, *, load: int, alone: bool, timed_out: bool) -> None:
        """Note a request that left as one of `load` in flight."""
        self.samples += 1
        self._timeouts_in_a_row = self._timeouts_in_a_row + 1 if timed_out else 0
        self._watched |= self._timeouts_in_a_row >= _TIMEOUTS_OF_A_PILE_UP
        if alone:
            self._seconds_alone += (seconds - self._seconds_alone) * (0.25 if self._seconds_alone else 1)
        weight = max(1 / self.samples, 0.2)
        self._load += (load - self._load) * weight
        # It would have taken longer than we waited.
        self._seconds += (seconds * (2 if timed_out else 1) - self._seconds) * weight
        if not (self._watched and timeout and self._seconds):
            self.limit = math.inf
            return
        aim = min(max(timeout / 3, 2 * self._seconds_alone), timeout * 0.75)
        trust = min(1, self.samples / _TRUSTED_AFTER_SAMPLES)
        self.limit = max(1, math.floor(self._load / self._seconds * aim * trust))

    def patience(self, timeout: float) -> float:
        """Our default timeout, or a longer one if the server is slow even with one request."""
        return max(timeout, min(4 * self._seconds_alone, _LONGEST_TIMEOUT_S))
