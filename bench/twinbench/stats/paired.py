"""Differences between contestants that saw the same pages, clustered by trap."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from twinbench.stats.intervals import ALPHA, Floats

_Z = NormalDist().inv_cdf(1 - ALPHA / 2)
# Gaps are counted in these parts of a pair, which is exact for up to six repeats.
_STEPS = 60


@dataclass(frozen=True, slots=True)
class Difference:
    """One rate minus another, on the `n` pairs that count in both. The figures are None when `n` is 0."""

    value: float | None
    n: int
    low: float | None
    high: float | None
    p: float
    p_adjusted: float
    """By the Holm-Šidák method, over the differences that were worked out together."""
    significant: bool

    @property
    def sign(self) -> int:
        """1 or -1 if it is significant, else 0."""
        return int(np.sign(self.value or 0)) if self.significant else 0


def differences(gaps: Floats, sizes: Floats) -> list[Difference]:
    """Test a family of differences: a line for each, and a column per trap.

    `sizes` counts a trap's pairs that count on both sides, and `gaps` adds up their differences.
    """
    if not len(gaps):
        return []
    totals = sizes.sum(axis=1)
    values = gaps.sum(axis=1) / np.maximum(totals, 1)
    low, high = _bounds(gaps, sizes)
    p = np.array([_p_value(line) for line in np.rint(gaps * _STEPS).astype(int).tolist()])
    adjusted = _corrected(p)
    columns = (values, totals, np.minimum(low, values), np.maximum(high, values), p, adjusted)
    return [
        Difference(value, int(n), lower, upper, raw, corrected, corrected < ALPHA)
        if n
        else Difference(None, 0, None, None, 1.0, 1.0, False)
        for value, n, lower, upper, raw, corrected in zip(
            *(column.tolist() for column in columns), strict=True
        )
    ]


def rank_ranges(count: int, tested: Sequence[tuple[int, int, Difference]]) -> list[tuple[int, int]]:
    """Each contestant's best and worst possible rank, from (first, second, first minus second)."""
    if not tested:
        return [(1, count)] * count
    p = np.array([difference.p for *_, difference in tested])
    winners, losers = np.array(
        [(first, second) if (gap.value or 0) > 0 else (second, first) for first, second, gap in tested]
    ).T

    def significant(counted: NDArray[np.bool_], ignored: NDArray[np.bool_]) -> int:
        # A row's wins would ease the correction of its losses, so that losing a win could raise its rank.
        return int(np.count_nonzero((_corrected(np.where(ignored, 1, p)) < ALPHA) & counted))

    return [
        (1 + significant(losers == row, winners == row), count - significant(winners == row, losers == row))
        for row in range(count)
    ]


def _corrected(p: Floats) -> Floats:
    from statsmodels.stats.multitest import multipletests

    with np.errstate(divide="ignore"):
        adjusted: Floats = multipletests(p, alpha=ALPHA, method="holm-sidak")[1]
    return adjusted


def _p_value(gaps: list[int]) -> float:
    """The exact two-sided test that flips each trap's sign. With a pair per trap it is McNemar's."""
    unit = math.gcd(*gaps) or 1
    lesser_side = (sum(map(abs, gaps)) - abs(sum(gaps))) // 2 // unit
    chances = np.ones(1)
    for size, traps in Counter(map(abs, gaps)).items():
        if size:
            spread = np.zeros(traps * size // unit + 1)
            spread[:: size // unit] = _coin_tosses(traps)
            chances = np.convolve(chances, spread[: lesser_side + 1])[: lesser_side + 1]
    return min(2 * float(chances.sum()), 1.0)


@lru_cache(maxsize=1024)
def _coin_tosses(count: int) -> Floats:
    """The chance of each number of heads."""
    return np.array([math.comb(count, heads) / 2**count for heads in range(count + 1)])


def _bounds(gaps: Floats, sizes: Floats) -> tuple[Floats, Floats]:
    """Bonett and Price's interval, by trap: one pseudo-trap each way keeps it open when none differ."""
    traps = np.maximum(np.count_nonzero(sizes, axis=1), 1)
    size = np.maximum(sizes.sum(axis=1) / traps, 1)
    gap = np.maximum(_typical_gap(gaps), np.sqrt(size))
    gaps, sizes = np.column_stack([gaps, gap, -gap]), np.column_stack([sizes, size, size])
    total = sizes.sum(axis=1)
    centre = gaps.sum(axis=1) / total
    margin = _Z * np.sqrt(((gaps - centre[:, None] * sizes) ** 2).sum(axis=1)) / total
    return np.maximum(centre - margin, -1), np.minimum(centre + margin, 1)


def _typical_gap(gaps: Floats) -> Floats:
    """The size at which equal gaps would have the same sum and the same variance as these."""
    spread = np.abs(gaps).sum(axis=1)
    typical: Floats = np.divide((gaps**2).sum(axis=1), spread, out=np.ones_like(spread), where=spread > 0)
    return typical
