"""Wilson intervals on the effective sample size, for observations that come in clusters."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from twinbench.errors import InputError

ALPHA = 0.05

Counts = NDArray[np.int64]
Floats = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class Rate:
    """`k` of `n`, with a 95% interval as fractions. The bounds are None when `n` is 0."""

    k: int
    n: int
    low: float | None
    high: float | None

    @property
    def value(self) -> float | None:
        return self.k / self.n if self.n else None


def interval(counts: Iterable[tuple[int, int]]) -> tuple[float, float]:
    """The 95% interval of a rate, from one `(k, n)` per trap.

    With one observation per trap it is Wilson's. Repeating the same answers does not narrow it.
    With no observations it is (0, 1).
    """
    found = rate(counts)
    return (0.0, 1.0) if found.low is None or found.high is None else (found.low, found.high)


def rate(counts: Iterable[tuple[int, int]]) -> Rate:
    """Add up one `(k, n)` per trap, or per whatever else makes observations alike."""
    try:
        table = np.array([(k, n) for k, n in counts], dtype=np.float64).reshape(-1, 2)
    except (TypeError, ValueError, OverflowError):
        raise InputError("counts: expected one (k, n) per trap, as in [(1, 5), (0, 5)]") from None
    k, n = table.T
    valid = (k >= 0) & (k <= n) & (n < 2**53) & (k == np.floor(k)) & (n == np.floor(n))
    if not valid.all():
        at = int(np.argmin(valid))
        raise InputError(f"counts, trap {at + 1}: ({k[at]:g}, {n[at]:g}) is not a whole k from 0 to n")
    return rates([k], [n])[0]


def rates(k: ArrayLike, n: ArrayLike) -> list[Rate]:
    """Many rates at once: a line per rate, and a column per trap."""
    hits, sizes = np.asarray(k, dtype=np.int64), np.asarray(n, dtype=np.int64)
    hit_totals, totals = hits.sum(axis=1), sizes.sum(axis=1)
    seen = totals > 0
    bounds = np.zeros((2, len(totals)))
    if seen.any():
        bounds[:, seen] = _wilson(hit_totals[seen], totals[seen], _effective_size(hits[seen], sizes[seen]))
    return [
        Rate(hit, total, low, high) if total else Rate(0, 0, None, None)
        for hit, total, low, high in zip(hit_totals.tolist(), totals.tolist(), *bounds.tolist(), strict=True)
    ]


def expected_half_width(traps: int, observations_per_trap: int, at_rate: float = 0.2) -> tuple[float, float]:
    """Half an interval's width if a trap's observations prove unrelated, and if they prove all alike."""
    total = traps * observations_per_trap
    telling = traps * (1 - max(at_rate, 1 - at_rate) ** observations_per_trap)
    sizes = total / (1 + (observations_per_trap - 1) * _shrunk(np.array([0.0, 1.0]), telling))
    low, high = _wilson(np.array(at_rate), np.array(1), sizes)
    narrowest, widest = ((high - low) / 2).tolist()
    return narrowest, widest


def _effective_size(k: Counts, n: Counts) -> Floats:
    """How many independent observations would say as much: the total over Kish's design effect."""
    # Counts that are all multiples of r cannot be told from one set of answers given r times.
    copies = np.gcd.reduce(np.hstack([k, n]), axis=1, keepdims=True)
    hits, sizes = k / copies, n / copies
    traps, total = np.count_nonzero(sizes, axis=1), sizes.sum(axis=1)
    share = hits.sum(axis=1) / total
    # Fleiss and Cuzick's correlation: 1 - the variance within traps over what chance would give.
    within = (hits * (sizes - hits) / np.maximum(sizes, 1)).sum(axis=1)
    by_chance = (total - traps) * share * (1 - share)
    correlation = 1 - np.divide(within, by_chance, out=np.zeros_like(within), where=by_chance > 0)
    typical_size = (sizes**2).sum(axis=1) / total
    telling = np.minimum(np.count_nonzero(hits, axis=1), np.count_nonzero(sizes - hits, axis=1))
    effective: Floats = total / (1 + (typical_size - 1) * _shrunk(np.maximum(correlation, 0), telling))
    return effective


def _shrunk(correlation: Floats, telling: float | Counts) -> Floats:
    """Shrink an estimate towards 1 by one pseudo-trap of identical answers.

    Only the traps that show the rarer outcome tell of the correlation. Weighing the estimate by all
    of them instead would cover 91% of the time at rates near 5%.
    """
    freedom = np.maximum(telling - 1, 0)
    shrunk: Floats = (freedom * correlation + 1) / (freedom + 1)
    return shrunk


def _wilson(k: Counts | Floats, n: Counts, effective: Floats) -> tuple[Floats, Floats]:
    from statsmodels.stats.proportion import proportion_confint

    low, high = proportion_confint(k * effective / n, effective, alpha=ALPHA, method="wilson")
    # Rounding must not leave 0% or 100% outside its own interval.
    return np.where(k == 0, 0.0, low), np.where(k == n, 1.0, high)
