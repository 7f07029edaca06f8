"""The fewest sources that together support every supported statement: an exact minimum set cover."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

TIME_LIMIT_S = 10.0


class Cover(NamedTuple):
    size: int
    exact: bool = True
    """False if time ran out, which leaves an upper bound."""


def smallest_cover(supporters: Iterable[frozenset[int]], time_limit: float = TIME_LIMIT_S) -> Cover:
    """`supporters` has the sources that support each statement. One that has none needs no cover."""
    rows = set(filter(None, supporters))
    forced = {source for row in rows if len(row) == 1 for source in row}
    left = sorted(sorted(row) for row in rows if forced.isdisjoint(row))
    if not left:
        return Cover(len(forced))
    columns = sorted({source for row in left for source in row})
    from scipy.optimize import Bounds, LinearConstraint, milp

    ones = np.ones(len(columns))
    result = milp(
        ones,
        constraints=LinearConstraint([np.isin(columns, row) for row in left], lb=1),
        integrality=ones,
        bounds=Bounds(0, 1),
        options={"time_limit": time_limit},
    )
    size = min(len(columns), len(left)) if result.fun is None else round(result.fun)
    return Cover(len(forced) + size, bool(result.success))
