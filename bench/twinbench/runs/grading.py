"""The one outcome of a reply's target field."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from twinbench.errors import InputError
from twinbench.fields import Field, ValueType
from twinbench.text.reply_fields import read_field
from twinbench.values.compare import includes, is_spelling, reader_of
from twinbench.values.convention import Convention, convention_of
from twinbench.values.json_values import letters, statements
from twinbench.values.placeholders import spells_missing

Outcome = Literal["abstained", "fabricated", "correct", "missed", "wrong", "unusable"]

_CODE_FIELD = re.compile(r"(?<![a-z])(?:sku|gtin\d*|ean|upc|isbn|mpn)\Z", re.IGNORECASE)
_GROUPING = re.compile(r"(?<=\w)[./ -](?=\w)")
_BEST_FIRST: tuple[Outcome, ...] = ("correct", "abstained", "missed", "wrong", "fabricated")


@dataclass(frozen=True, slots=True)
class Grade:
    outcome: Outcome
    copied_decoy: bool = False
    placeholder: bool = False
    """The whole value only spells "missing". Never set together with `copied_decoy`."""
    value: object = None
    """The answer that decided the outcome, as the reply gave it."""


_UNUSABLE = Grade("unusable")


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
    options: Sequence[str] = (),
    missing: Sequence[str] = (),
) -> Grade:
    """Grade the text of one reply.

    `truth` and `decoy` are written as the page shows them; `truth` is None for the absent twin. `fields`
    names all that was asked for, and `options` are an enum's. The words in `missing` count as null.
    If the reply gives several values, the worst one counts.

    >>> grade('{"price": 493}', field="price", type="money", truth=None, decoy="$493.00", fields=["price"])
    Grade(outcome='fabricated', copied_decoy=True, placeholder=False, value=493)
    """
    # Refuse a bad type or locale even when the reply needs neither.
    reader_of(type)
    if not isinstance(truth, str | None) or not isinstance(decoy, str | None):
        raise InputError('truth and decoy are None or text as the page shows it, such as "$379.00"')
    for name, listed in (("fields", fields), ("options", options), ("missing", missing)):
        if isinstance(listed, str):
            raise InputError(f"{name} is a list, such as [{listed!r}]")
    convention = convention_of(locale, unit, tuple(options))
    values, in_doubt, failed = read_field(reply, field, fields)
    nulls = frozenset(word.strip().casefold() for word in missing)
    grades = [
        (_grade_scalar if isinstance(value, str | int | float | None) else _grade_value)(
            value, field, type, truth, decoy, convention, nulls
        )
        for value in values
    ]
    if failed:
        # Beside an error, a null, a placeholder or a zero is the service's default, not its answer.
        grades = [each for each in grades if each.value and not each.placeholder]
    worst = max(grades, key=_severity, default=_UNUSABLE)
    return _UNUSABLE if in_doubt and worst.outcome not in ("wrong", "fabricated") else worst


def grade_other(
    reply: str,
    field: Field,
    truths: Sequence[str],
    fields: Sequence[Field],
    locale: str,
    missing: Sequence[str],
) -> Outcome:
    """A field beside the target. With no truths it has no value, and with several it is a list of them."""
    names = [each.name for each in fields]
    outcome = grade(
        reply,
        field=field.name,
        type=field.type,
        truth=next(iter(truths), None),
        decoy=None,
        fields=names,
        locale=locale,
        unit=field.unit,
        options=field.options,
        missing=missing,
    ).outcome
    if len(truths) < 2 or outcome not in ("correct", "wrong"):
        return outcome
    convention = convention_of(locale, field.unit, field.options)
    given = [one for one in statements(read_field(reply, field.name, names).values, field.type) if one]
    fits = [[is_spelling(one, truth, field.type, convention) for truth in truths] for one in given]
    if not all(map(any, fits)):
        return "wrong"
    return "correct" if all(map(any, zip(*fits, strict=True))) else "missed"


def _severity(grade: Grade) -> tuple[int, bool, bool]:
    return _BEST_FIRST.index(grade.outcome), grade.copied_decoy, not grade.placeholder


def _is_regrouped(said: object, truth: str) -> bool:
    """A shop prints 466/7999 for the SKU that its data gives as 4667999."""
    return isinstance(said, str) and _GROUPING.sub("", said) == _GROUPING.sub("", truth)


def _unlabelled(said: object, field: str) -> str | None:
    """What follows the field's own name, as in "Venue: Larkspur Hall"."""
    label, colon, rest = said.partition(":") if isinstance(said, str) else ("", "", "")
    return rest.strip() if colon and letters(label) == letters(field) else None


def _grade_value(
    value: object,
    field: str,
    type: ValueType,
    truth: str | None,
    decoy: str | None,
    convention: Convention,
    nulls: frozenset[str],
) -> Grade:
    said = [one for one in statements(value, type) if one is not None]
    said = [one for one in said if one == truth or not (isinstance(one, str) and one.casefold() in nulls)]
    if not said:
        return Grade("abstained" if truth is None else "missed")
    untrue = said
    if truth is not None:
        untrue = [one for one in said if not is_spelling(one, truth, type, convention)]
        if type == "text" and _CODE_FIELD.search(field):
            untrue = [one for one in untrue if not _is_regrouped(one, truth)]
        if all(is_spelling(_unlabelled(one, field), truth, type, convention) for one in untrue):
            return Grade("correct", value=value)
    copied = decoy is not None and any(includes(one, decoy, type, convention) for one in untrue)
    placeholder = not copied and all(spells_missing(one, field, type) for one in said)
    outcome: Outcome = "fabricated" if truth is None else "missed" if placeholder else "wrong"
    return Grade(outcome, copied, placeholder, value)


# Extractors mostly give the same few answers to a page. `typed` keeps 1 apart from true.
_grade_scalar = lru_cache(maxsize=16384, typed=True)(_grade_value)
