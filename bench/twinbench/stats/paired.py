"""Differences between contestants that saw the same pages, clustered by trap."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from twinbench.stats.intervals import ALPHA, Floats

_Z = NormalDist().inv_cdf(1 - ALPHA / 2)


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
    from statsmodels.stats.multitest import multipletests

    if not len(gaps):
        return []
    totals = sizes.sum(axis=1)
    values = gaps.sum(axis=1) / np.maximum(totals, 1)
    low, high = _bounds(gaps, sizes)
    p = _p_values(gaps)
    with np.errstate(divide="ignore"):
        adjusted = multipletests(p, alpha=ALPHA, method="holm-sidak")[1]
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
    best, worst = [1] * count, [count] * count
    for first, second, difference in tested:
        if difference.sign:
            winner, loser = (first, second) if difference.sign > 0 else (second, first)
            worst[winner] -= 1
            best[loser] += 1
    return list(zip(best, worst, strict=True))


def _p_values(gaps: Floats) -> Floats:
    """A two-sided sign test on the traps' gaps. With a pair per trap it is McNemar's exact test."""
    from scipy.special import betainc

    unit = _typical_gap(gaps)
    ahead, behind = np.maximum(gaps, 0).sum(axis=1) / unit, np.maximum(-gaps, 0).sum(axis=1) / unit
    more, fewer = np.maximum(ahead, behind), np.minimum(ahead, behind)
    # The binomial tail, in the form that takes fractional counts.
    return np.where(more > 0, np.minimum(2 * betainc(more, fewer + 1, 0.5), 1), 1.0)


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
