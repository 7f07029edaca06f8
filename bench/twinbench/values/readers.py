"""Which module reads which type."""

from collections.abc import Hashable, Iterator
from functools import cache
from importlib import import_module
from typing import Any, Protocol, get_args

from twinbench.errors import InputError
from twinbench.fields import ValueType
from twinbench.values.reading import Convention, Found

_MODULES = {
    "money": "money",
    "date": "dates",
    "duration": "durations",
    "number": "numbers",
    "email": "emails",
    "phone": "phones",
    "url": "urls",
}


class Reader(Hashable, Protocol):
    def find(self, text: str, convention: Convention) -> Iterator[Found[Any]]:
        """Every value of the type, in order."""

    def equal(self, answer: Any, shown: Any, convention: Convention) -> bool: ...


@cache
def reader_of(type: ValueType) -> Reader | None:
    """None for text and person, which have no shape. Each reader loads its own libraries and patterns."""
    if type not in get_args(ValueType):
        raise InputError(f"unknown type {type!r}; choose from {', '.join(get_args(ValueType))}")
    return import_module(f"{__package__}.{_MODULES[type]}") if type in _MODULES else None
