"""Finds the limit of a server that never refuses a request, but answers them all more slowly."""

import math

_TRUSTED_AFTER_SAMPLES = 8
_TIMEOUTS_OF_A_PILE_UP = 8
_LONGEST_TIMEOUT_S = 900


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
