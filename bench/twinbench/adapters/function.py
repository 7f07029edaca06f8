"""A plain function as an adapter."""

import hashlib
import inspect
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from twinbench.adapters.adapter import Settings
from twinbench.adapters.calling import call
from twinbench.adapters.runner import Runner


class FunctionSettings(Settings):
    version: str | int | None = None
    """Change it when the function answers differently for a reason outside its source."""


class Function(Runner):
    """Calls a user's function, sync or async, with a request or a claim."""

    settings: FunctionSettings

    def __init__(self, function: Callable[[Any], Any], settings: Settings) -> None:
        super().__init__("", settings)
        self._function = function
        if not inspect.iscoroutinefunction(function):
            # Nothing says that it is safe in several threads, until the user sets a concurrency.
            self.default_concurrency = 1

    @property
    def source(self) -> Path | None:
        return Path(inspect.getfile(_plain(self._function)))

    async def extract(self, request: Any) -> Any:
        return await call(self._function, request)


def function_name(function: Callable[..., Any]) -> str:
    inner = function.func if isinstance(function, partial) else function
    return str(getattr(inner, "__name__", type(inner).__name__)).strip("<>")


def function_digest(function: Callable[..., Any]) -> str:
    """Covers its code and the plain values bound to it: closures differ by nothing else."""
    plain = _plain(function)
    bound = [*(plain.__defaults__ or ()), *(plain.__kwdefaults__ or {}).values()]
    bound += inspect.getclosurevars(plain).nonlocals.values()
    if isinstance(function, partial):
        bound += [*function.args, *function.keywords.values()]
    bound += getattr(getattr(function, "__self__", function), "__dict__", {}).values()
    facts = [_code_facts(plain.__code__), [value for value in bound if isinstance(value, str | int | float)]]
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


def _code_facts(code: Any) -> Any:
    if inspect.iscode(code):
        return code.co_code, code.co_names, [_code_facts(constant) for constant in code.co_consts]
    return sorted(map(repr, code)) if isinstance(code, frozenset) else code


def _plain(function: Any) -> Any:
    """The Python function behind a partial, a decorator, a method or a callable object."""
    function = inspect.unwrap(function.func if isinstance(function, partial) else function)
    return getattr(function, "__func__", function) if inspect.isroutine(function) else type(function).__call__
