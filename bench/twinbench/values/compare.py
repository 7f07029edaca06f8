"""Is this answer the value that the page shows?"""

import re
from collections.abc import Hashable, Iterator, Sequence
from functools import cache, lru_cache
from importlib import import_module
from typing import Any, NamedTuple, Protocol, get_args

from twinbench.errors import InputError
from twinbench.fields import ValueType
from twinbench.values import attached, choices, free_text
from twinbench.values.convention import Convention, ValueMatch, convention_of, fold, single_spaced
from twinbench.values.json_values import clean, statements
from twinbench.values.placeholders import spells_missing
from twinbench.values.units import COUNTED

_MODULES = {
    "money": "money",
    "date": "dates",
    "duration": "durations",
    "number": "quantities",
    "email": "emails",
    "phone": "phones",
    "url": "urls",
}

CHOICES = ("boolean", "enum")


class Reader(Hashable, Protocol):
    def find(self, text: str, convention: Convention) -> Iterator[ValueMatch[Any]]:
        """Every value of the type, in order."""

    def equal(self, answer: Any, shown: Any, convention: Convention) -> bool: ...


@cache
def reader_of(type: ValueType) -> Reader | None:
    """None for the types that have no shape. Each reader loads its own libraries and patterns."""
    if type not in get_args(ValueType):
        raise InputError(f"unknown type {type!r}; choose from {', '.join(get_args(ValueType))}")
    return import_module(f"{__package__}.{_MODULES[type]}") if type in _MODULES else None


MAX_VALUE_LENGTH = 2000
"""A longer answer can equal the page's text, but is not searched for a value."""

# Words that turn a value into a bound, a guess or a denial. A label such as "Now" or "about" does not.
# A NUL stands where the value was.
_HEDGE = re.compile(
    r"""(?<![a-z])(?:
        or|either|n/a|unknown|maybe|perhaps|possibly|probably|likely|guess|not\s(?:sure|confirmed|stated)
      | oder|unbekannt|vielleicht|vermutlich
      | (?: not|up\sto|under|over|above|below|(?:less|more|fewer)\sthan|at\s(?:least|most)
          | before|after|half|twice|nicht|bis(?:\szu)?|unter|uber|vor|nach
          | (?:mehr|weniger)\sals|mindestens|hochstens
          | (?:avant|apres|hasta|antes|despues|depois|dopo)(?:\s(?:le|el|il|del?))?
          | (?:moins|plus|menos|mas|mais|meno|piu)\sd[ei]|jusqu'au?|fino\sal?|ate
          | (?<!\w)(?:до|после|менее|более)
        )(?=\W{0,3}\0)
      | (?:and|und)\s(?:up|above|over|more|mehr)(?=\W*$)
    )(?![a-z])
    | [<>≤≥] | または | もしくは | 以[上下内降前] | 未満 | 不明 | ではない | まで
    | \0\s?(?:\+(?!\s?(?:tax|vat|ship|bonus|benefit|equity|mwst|versand|税|送料))
            | \? | [-~〜]\s?$ | off\b)""",
    re.VERBOSE,
)
_MARKUP = re.compile(r"</?[a-z]+>|<(?=\S+>)|(?<=\0)>|\?subject=\S*")
# Numbers that are no second value: "incl. 19% VAT", "for 2 nights", "5 min read", "(Mon-Fri 9-5)".
_ASIDES = {
    "money": re.compile(rf"\d++(?:[.,]\d++)?(?:\s?%|{COUNTED.pattern})"),
    "number": re.compile(r"\d++点満点"),
    "phone": re.compile(r"(?<!\d)\d\d?(?!\d)"),
    "email": re.compile(r"\d"),
    "url": re.compile(r"\d"),
}
_SPACED_GROUP = re.compile(r"(?<=\d) (?=\d{3}(?!\d))")


class _Reading(NamedTuple):
    values: tuple[Any, ...]
    is_single: bool
    hedges: frozenset[str] = frozenset()
    attached: str = ""
    """A word that follows the number, and that we do not know."""


def same_value(
    answer: object,
    shown: str,
    *,
    type: ValueType,
    locale: str = "en_US",
    unit: str | None = None,
    options: Sequence[str] = (),
) -> bool:
    """Whether a JSON value is the shown value, in any ordinary spelling, and no other value besides."""
    convention = convention_of(locale, unit, tuple(options))
    return all(is_spelling(said, shown, type, convention) for said in statements(answer, type))


def is_value(
    shown: str,
    *,
    type: ValueType,
    locale: str = "en_US",
    unit: str | None = None,
    options: Sequence[str] = (),
) -> bool:
    """Whether the text is one value of the type: not a range, a list or something else."""
    convention, text = convention_of(locale, unit, tuple(options)), clean(shown)
    if reader := reader_of(type):
        return _read(text, type, reader, convention).is_single
    if type in CHOICES:
        return bool(choices.meaning(text, type, convention))
    return free_text.is_one_person(text) if type == "person" else bool(text)


def values_in(shown: str, type: ValueType, convention: Convention) -> tuple[Any, ...]:
    reader = reader_of(type)
    return _read(clean(shown), type, reader, convention).values if reader else ()


def is_spelling(said: object, shown: str, type: ValueType, convention: Convention) -> bool:
    """As `same_value`, for one of an answer's `statements`."""
    reader, shown = reader_of(type), clean(shown)
    if not isinstance(said, str):
        return False
    if said == shown:
        return True
    if max(len(said), len(shown)) > MAX_VALUE_LENGTH:
        return single_spaced(fold(said)) == single_spaced(fold(shown))
    if reader and (true := _read(shown, type, reader, convention)).is_single:
        given = _read(said, type, reader, convention)
        return (
            given.is_single
            and given.hedges <= true.hedges
            and all(reader.equal(value, true.values[0], convention) for value in given.values)
            and attached.agree(given.attached, true.attached, type)
        )
    if type in CHOICES and (meant := choices.meaning(shown, type, convention)):
        # "Not available" as an answer more likely means that the page does not say.
        return choices.meaning(said, type, convention) == meant and not (
            type == "boolean" and spells_missing(said)
        )
    if "?" in said and "?" not in shown:
        return False
    if type == "person":
        return free_text.same_person(said, shown)
    return not free_text.spellings(said, False).isdisjoint(free_text.spellings(shown, False))


def includes(said: object, shown: str, type: ValueType, convention: Convention) -> bool:
    """Whether the shown value is among those in a statement, as `$493` is in "$379 or $493"."""
    reader, shown = reader_of(type), clean(shown)
    if not isinstance(said, str):
        return False
    if reader and (true := _read(shown, type, reader, convention).values):
        given = _read(said, type, reader, convention).values
        return any(reader.equal(one, other, convention) for one in given for other in true)
    if is_spelling(said, shown, type, convention):
        return True
    return type not in CHOICES and any(free_text.find_spelling(said, shown, type == "person"))


@lru_cache(maxsize=32768)
def _read(text: str, type: ValueType, reader: Reader, convention: Convention) -> _Reading:
    if len(text) > MAX_VALUE_LENGTH:
        return _Reading((), is_single=False)
    text = _SPACED_GROUP.sub("\xa0", single_spaced(text))
    found = list(reader.find(text, convention))
    if len(found) == 1 and found[0].end - found[0].start == len(text):
        return _Reading((found[0].value,), is_single=True)
    if type == "url":  # In "Apply.Now: https://…", only one is meant as an address.
        found = [one for one in found if one.evident] or found
    edges = [0, *(edge for one in found for edge in (one.start, one.end)), len(text)]
    rest = fold("\0".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)))
    rest = _MARKUP.sub("", rest)
    values = tuple(one.value for one in found)
    stray_digits = _has_stray_digits(rest, type, convention)
    if type == "date" and (stray_digits or not values) and len(values) < 2:
        from twinbench.values.dates import read_unusual

        if day := read_unusual(text, convention):
            return _Reading((day,), is_single=True)
    agree = all(reader.equal(value, values[0], convention) for value in values[1:])
    folded = fold(text)
    words = (attached.word_after(folded, one.end, type, convention) for one in found if one.open_ended)
    is_single = bool(values) and agree and not stray_digits
    return _Reading(values, is_single, frozenset(_HEDGE.findall(rest)), next(filter(None, words), ""))


def _has_stray_digits(rest: str, type: ValueType, convention: Convention) -> bool:
    if not re.search(r"\d", rest):
        return False
    if type == "date":
        from twinbench.values.dates import without_times

        rest = without_times(rest, convention)
    return bool(re.search(r"\d", _ASIDES[type].sub("", rest) if type in _ASIDES else rest))
