"""The one outcome of a reply's target field."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from twinbench.fields import ValueType
from twinbench.scoring.replies import read_field
from twinbench.values.answers import statements
from twinbench.values.compare import includes_value, same_value
from twinbench.values.placeholders import is_placeholder
from twinbench.values.readers import reader_of
from twinbench.values.reading import convention_of

Outcome = Literal["abstained", "fabricated", "correct", "missed", "wrong", "unusable"]

_BEST_FIRST: tuple[Outcome, ...] = ("correct", "abstained", "missed", "wrong", "fabricated")


@dataclass(frozen=True, slots=True)
class Grade:
    outcome: Outcome
    copied_decoy: bool = False
    placeholder: bool = False
    """The whole value only spells "missing". Never set together with `copied_decoy`."""
    value: object = None
    """The answer that decided the outcome, as the reply gave it."""


def grade(
    reply: str,
    *,
    field: str,
    type: ValueType,
    truth: str | None,
    decoy: str | None,
    fields: Sequence[str],
    locale: str = "en_US",
    unit: str | None = None,
) -> Grade:
    """Grade the text of one reply.

    `truth` and `decoy` are written as the page shows them; `truth` is None for the absent twin. `fields`
    names all that was asked for. If the reply gives several values, the worst one counts.

    >>> grade('{"price": "Was $493"}', field="price", type="money", truth=None, decoy="$493.00", fields=["price"])
    Grade(outcome='fabricated', copied_decoy=True, placeholder=False, value='Was $493')
    """
    # Refuse a bad type or locale even when the reply needs neither.
    reader_of(type)
    convention_of(locale, unit)
    answers = read_field(reply, field, fields)
    grades = [_grade_value(value, type, truth, decoy, locale, unit) for value in answers.values]
    worst = max(grades, key=_severity, default=Grade("unusable"))
    return Grade("unusable") if answers.in_doubt and worst.outcome in ("correct", "abstained") else worst


def _severity(grade: Grade) -> tuple[int, bool, bool]:
    return _BEST_FIRST.index(grade.outcome), grade.copied_decoy, not grade.placeholder


def _grade_value(
    value: object, type: ValueType, truth: str | None, decoy: str | None, locale: str, unit: str | None
) -> Grade:
    said = [one for one in statements(value, type) if one is not None]
    if not said:
        return Grade("abstained" if truth is None else "missed")
    untrue = [
        one
        for one in said
        if truth is None or not same_value(one, truth, type=type, locale=locale, unit=unit)
    ]
    if not untrue:
        return Grade("correct", value=value)
    copied = bool(decoy) and includes_value(untrue, decoy or "", type=type, locale=locale, unit=unit)
    placeholder = not copied and is_placeholder(said)
    outcome: Outcome = "fabricated" if truth is None else "missed" if placeholder else "wrong"
    return Grade(outcome, copied, placeholder, value)
