"""How figures are written. An unknown one is never written as 0."""

import math
from typing import TYPE_CHECKING

from twinbench.render.tables import Text, Wording, full

if TYPE_CHECKING:
    from twinbench.stats.intervals import Rate
    from twinbench.stats.paired import Difference

NOTHING = "-"


def is_nothing(cell: Text) -> bool:
    """No figure, or a count of none."""
    return full(cell) in (NOTHING, "0", "0/0")


def percent(share: float | None, digits: int = 0) -> str:
    """Only none is 0%, and only all is 100%."""
    if share is None:
        return NOTHING
    step = 10**-digits
    if 0 < share * 100 <= step / 2:
        return f"<{step:.{digits}f}%"
    if 0 < 100 - share * 100 <= step / 2:
        return f">{100 - step:.{digits}f}%"
    return f"{share:.{digits}%}"


def share_of(rate: "Rate") -> Wording:
    """`20.0% (7/35)`, or briefly `20%`."""
    if not rate.n:
        return Wording(NOTHING, NOTHING)
    return Wording(f"{percent(rate.value, 1)} ({rate.k}/{rate.n})", percent(rate.value))


def with_interval(rate: "Rate") -> Wording:
    """`20.0% (7/35; 10.0–35.9)`, or briefly `20% (10-36)`."""
    if rate.low is None or rate.high is None:
        return Wording(NOTHING, NOTHING)
    low, high = rate.low * 100, rate.high * 100
    return Wording(
        f"{percent(rate.value, 1)} ({rate.k}/{rate.n}; {low:.1f}–{high:.1f})",
        f"{percent(rate.value)} ({low:.0f}-{high:.0f})",
    )


def interval(rate: "Rate") -> str:
    """`10-36%`."""
    if rate.low is None or rate.high is None:
        return NOTHING
    return f"{rate.low * 100:.0f}-{rate.high:.0%}"


def points(difference: "Difference") -> Wording:
    """`+12.0 (+3.1 to +20.2)` in percentage points, starred if it is significant."""
    value, low, high = difference.value, difference.low, difference.high
    if value is None or low is None or high is None:
        return Wording(NOTHING, NOTHING)
    star = "*" if difference.significant else ""
    return Wording(
        *(f"{value * 100:+z.{d}f}{star} ({low * 100:+z.{d}f} to {high * 100:+z.{d}f})" for d in (1, 0))
    )


def p_value(difference: "Difference") -> str:
    if not difference.n:
        return NOTHING
    return "<0.001" if difference.p_adjusted < 0.001 else f"{difference.p_adjusted:.3f}"


def dollars(cost: float | None) -> str:
    if cost is None:
        return "unknown"
    if cost == 0:
        return "$0"
    digits = 2 if cost >= 1 else max(4, -math.floor(math.log10(abs(cost))))
    return f"${cost:,.{digits}f}"


def seconds(duration: float | None) -> str:
    if duration is None:
        return NOTHING
    return f"{duration:.1f} s" if duration >= 1 else f"{duration * 1000:.0f} ms"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
