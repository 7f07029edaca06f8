"""Tells whether a function or class given from Python is the one that answered before."""

import dis
import hashlib
import inspect
import logging
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date, timedelta
from decimal import Decimal
from enum import Enum
from functools import cached_property, partial
from pathlib import Path, PurePath
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any, NamedTuple

from twinbench.adapters.own_code import OwnCode, is_own

_PLAIN = (type(None), int, float, complex, str, bytes, range, PurePath, Enum, date, timedelta, Decimal)
_CHANGE_NO_ANSWER = (logging.Logger,)
_CLASS_MACHINERY = re.compile(r"__(?!init__|call__)\w+__|_abc_impl")


class Digest(NamedTuple):
    text: str
    doubt: str | None
    """Why it may stay the same though the answers change."""


def digest_of(code: Callable[..., Any]) -> Digest:
    """Covers the code as it is in memory, every value that it can reach, and what its files load."""
    walk = _Walk()
    try:
        facts = walk.facts(code)
    except RecursionError:
        facts, walk.doubt = None, "it reaches values that are nested too deeply"
    loaded = OwnCode(walk.files).facts(besides=walk.files)
    return Digest(hashlib.sha256(ascii([facts, loaded]).encode()).hexdigest()[:16], walk.doubt)


class _Walk:
    def __init__(self) -> None:
        self.doubt: str | None = None
        self.files: set[Path] = set()
        # The values are kept, so that no id is used twice.
        self._seen: dict[int, tuple[int, object]] = {}

    def facts(self, value: Any) -> object:
        if isinstance(value, _PLAIN):
            return repr(value)
        if id(value) in self._seen:
            return f"seen {self._seen[id(value)][0]}"
        self._seen[id(value)] = len(self._seen), value
        if isinstance(value, set | frozenset):
            return sorted(ascii(self.facts(item)) for item in value)
        if isinstance(value, FunctionType) and self._is_own(_file_of(value)):
            return self._function(value)
        if isinstance(value, type) and self._is_own(_file_of(value)):
            members = {
                name: each for name, each in vars(value).items() if not _CLASS_MACHINERY.fullmatch(name)
            }
            return self.facts([value.__name__, value.__bases__, members, _declared_fields(value)])
        if (parts := _parts(value)) is not None:
            return [self.facts(part) for part in parts]
        return self._other(value)

    def _other(self, value: Any) -> object:
        if isinstance(value, ModuleType):
            return value.__name__
        if isinstance(value, type) or inspect.isroutine(value):
            # A library's factory may have made it from the user's settings.
            made_from = _closed_over(value) if isinstance(value, FunctionType) else []
            return self.facts(
                [getattr(value, "__module__", ""), getattr(value, "__qualname__", ""), made_from]
            )
        if self._is_own(_file_of(type(value))) and hasattr(value, "__dict__"):
            return self.facts([type(value), vars(value)])
        if not isinstance(value, _CHANGE_NO_ANSWER):
            self.doubt = self.doubt or f"it uses a {type(value).__name__}, whose state cannot be compared"
        return type(value).__name__

    def _function(self, function: FunctionType) -> object:
        names = sorted(set(_names(function.__code__)))
        reached = [function.__globals__[name] for name in names if name in function.__globals__]
        reached += _closed_over(function)
        modules = [each for each in reached if isinstance(each, ModuleType)]
        # What it imports for itself may be older in memory than on disk.
        modules += [sys.modules[name] for name in _imported(function.__code__) if name in sys.modules]
        for module in modules:
            if (file := _file_of(module)) and self._is_own(file):
                members = [vars(module)[name] for name in names if name in vars(module)]
                reached += members
                modules += [each for each in members if isinstance(each, ModuleType) and each not in modules]
        own = {name: each for name, each in vars(function).items() if not name.startswith("__")}
        return self.facts([function.__code__, function.__defaults__, function.__kwdefaults__, own, reached])

    def _is_own(self, file: str | None) -> bool:
        if file and (file.startswith("<frozen") or file == "built-in"):
            return False
        if file and Path(file).is_file():
            if own := is_own(Path(file)):
                self.files.add(Path(file))
            return own
        self.doubt = "it has no source file, as in a notebook"
        return True


def _parts(value: Any) -> Iterable[object] | None:
    """What a container, or a wrapper around a function, is made of."""
    if isinstance(value, Mapping):
        return [part for item in value.items() for part in item]
    if isinstance(value, list | tuple):
        return value
    if isinstance(value, CodeType):
        return value.co_code, value.co_names, value.co_consts
    if isinstance(value, re.Pattern):
        return value.pattern, value.flags
    if isinstance(value, partial):
        return value.func, value.args, value.keywords
    if isinstance(value, MethodType):
        return value.__func__, value.__self__
    if isinstance(value, property):
        return [value.fget]
    if isinstance(value, cached_property):
        return [value.func]
    if inspect.isbuiltin(value) and not isinstance(value.__self__, ModuleType):
        return value.__name__, value.__self__
    wrapped = inspect.getattr_static(value, "__wrapped__", None)
    return None if wrapped is None or isinstance(value, type) else [value.__wrapped__]


def _declared_fields(model: type) -> str:
    """A pydantic model keeps its fields, which a prompt may be made from, out of its namespace."""
    return repr(vars(model).get("__pydantic_fields__", ""))


def _closed_over(function: FunctionType) -> list[object]:
    values = []
    for cell in function.__closure__ or ():
        with suppress(ValueError):
            values.append(cell.cell_contents)
    return values


def _imported(code: CodeType) -> list[str]:
    return [step.argval for step in dis.get_instructions(code) if step.opname == "IMPORT_NAME"]


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)
        elif isinstance(constant, str) and constant.isidentifier():
            # For `getattr` and `globals()`.
            yield constant


def _file_of(code: type | ModuleType | FunctionType) -> str | None:
    if isinstance(code, FunctionType):
        # A dataclass's methods are compiled from text, in the namespace of its module.
        compiled = code.__code__.co_filename
        return code.__globals__.get("__file__") if compiled == "<string>" else compiled
    module = inspect.getmodule(code)
    if module and module.__name__ != "__main__" and not hasattr(module, "__file__"):
        return "built-in"
    return getattr(module, "__file__", None)
