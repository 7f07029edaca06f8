"""The fewest sources that together support every supported statement: an exact minimum set cover."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

TIME_LIMIT_S = 10.0
# Nodes times cells: about a second.
_SEARCH_WORK = 2e9
_BATCH = 256
_REWEIGHTINGS = 4

Matrix = NDArray[np.bool_]
Weights = NDArray[np.floating]


class Cover(NamedTuple):
    size: int
    exact: bool = True
    """False if time ran out, which leaves an upper bound."""


class _TooHard(Exception):
    pass


def smallest_cover(supporters: Iterable[frozenset[int]], time_limit: float = TIME_LIMIT_S) -> Cover:
    """`supporters` has the sources that support each statement. One that has none needs no cover."""
    rows = set(filter(None, supporters))
    forced = {source for row in rows if len(row) == 1 for source in row}
    left = sorted(sorted(row) for row in rows if forced.isdisjoint(row))
    if not left:
        return Cover(len(forced))
    columns = sorted({source for row in left for source in row})
    matrix = np.array([np.isin(columns, row) for row in left])
    size, exact = _greedy(matrix), True
    # The MILP solver proves sparse matrices at once, but takes seconds on dense ones, which have small
    # covers. Searching those directly is some thirty times faster.
    search = _Search(matrix)
    try:
        while size > 1 and search.has_cover(size - 1):
            size -= 1
    except _TooHard:
        size, exact = _solved(matrix, size, time_limit)
    return Cover(len(forced) + size, exact)


def _greedy(matrix: Matrix) -> int:
    size = 0
    while len(matrix):
        matrix = matrix[~matrix[:, matrix.sum(axis=0).argmax()]]
        size += 1
    return size


def _solved(matrix: Matrix, known: int, time_limit: float) -> Cover:
    from scipy.optimize import Bounds, LinearConstraint, milp

    ones = np.ones(matrix.shape[1])
    result = milp(
        ones,
        constraints=LinearConstraint(matrix, lb=1),
        integrality=ones,
        bounds=Bounds(0, 1),
        options={"time_limit": time_limit},
    )
    return Cover(known if result.fun is None else min(known, round(result.fun)), bool(result.success))


class _Search:
    """Branch and bound, many nodes at a time. A node has rows still `open` and columns still `free`."""

    def __init__(self, matrix: Matrix) -> None:
        self._matrix = matrix
        self._cells = matrix.astype(np.float32)
        self._work = 0

    def has_cover(self, size: int) -> bool:
        rows, columns = self._matrix.shape
        stack = [(np.ones((1, rows), bool), np.ones((1, columns), bool), size)]
        while stack:
            open_rows, free, picks = stack.pop()
            if not open_rows.any(axis=1).all():
                return True
            if picks:
                open_rows, free = self._branches(*self._promising(open_rows, free, picks))
                parts = [slice(start, start + _BATCH) for start in range(0, len(free), _BATCH)]
                stack += [(open_rows[part], free[part], picks - 1) for part in parts]
        return False

    def _promising(self, open_rows: Matrix, free: Matrix, picks: int) -> tuple[Matrix, Matrix, Weights]:
        """However the open rows are weighted, the `picks` heaviest columns must weigh as much as they do."""
        weights = open_rows / np.maximum(free @ self._cells.T, 0.01)
        for _ in range(_REWEIGHTINGS):
            gains = (weights @ self._cells) * free
            best = np.sort(gains, axis=1)[:, -picks:]
            # The margin keeps rounding from ever cutting off a real cover.
            slack = best.sum(axis=1) - weights.sum(axis=1) * 0.999
            free = free & (gains >= (best[:, 0] - slack)[:, None])
            alive = slack >= 0
            open_rows, free, weights, gains = open_rows[alive], free[alive], weights[alive], gains[alive]
            # Shift weight to the rows that the heaviest columns miss.
            heavy = np.square(np.square(np.square(gains / best[alive, -1:])))
            weights /= np.sqrt(np.sqrt(heavy @ self._cells.T + 0.001))
        return open_rows, free, gains

    def _branches(self, open_rows: Matrix, free: Matrix, gains: Weights) -> tuple[Matrix, Matrix]:
        """Try each column of the row that has fewest, ruling out those that a sibling tries first."""
        hardest = np.where(open_rows, free @ self._cells.T, np.inf).argmin(axis=1)
        choices = self._matrix[hardest] & free
        node, column = choices.nonzero()
        self._work += len(node) * self._matrix.size
        if self._work > _SEARCH_WORK:
            raise _TooHard
        turns = np.argsort(-gains, axis=1).argsort(axis=1)
        tried = choices[node] & (turns[node] <= turns[node, column][:, None])
        return open_rows[node] & ~self._matrix.T[column], free[node] & ~tried
