"""Jinja that reaches nothing outside the page, repeats itself exactly, and stops when it runs away."""

from collections.abc import Iterable, Iterator, MutableMapping, Sized
from itertools import islice
from typing import Any

from jinja2 import BaseLoader, StrictUndefined, nodes, pass_context
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

MAX_CHARACTERS = 1_000_000
MAX_STEPS = 100_000


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def __init__(self, loader: BaseLoader, *, autoescape: bool) -> None:
        super().__init__(loader=loader, autoescape=autoescape, undefined=StrictUndefined, auto_reload=False)
        self.steps = 0
        """Loop turns and calls. Reset it for each page."""
        # These two would give other pages for the same seed.
        del self.globals["lipsum"], self.filters["random"]
        self.filters.update(_counted=self._counted, _sized=_sized)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's ChainMap is slow to copy, and every snippet of every page copies it.
        return {**self.globals, **(d or {})}

    def _generate(self, source: nodes.Template, *args: Any, **kwargs: Any) -> str:
        for node in source.find_all((nodes.For, nodes.Assign)):
            if isinstance(node, nodes.For):
                node.iter = nodes.Filter(node.iter, "_counted", [], [], None, None, lineno=node.lineno)
            elif isinstance(node, nodes.Assign):
                node.node = nodes.Filter(node.node, "_sized", [], [], None, None, lineno=node.lineno)
        return super()._generate(source.set_environment(self), *args, **kwargs)  # type: ignore[arg-type]

    @pass_context  # So that Jinja does not run it once, while compiling.
    def _counted(self, _: Context, items: Iterable[object]) -> list[object]:
        turns = list(islice(items, MAX_STEPS + 1))
        self._take_steps(len(turns))
        return turns

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        self._take_steps(1)
        return super().call(context, function, *map(_sized, args), **kwargs)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        sizes = [len(side) if isinstance(side, Sized) else abs(side) for side in (left, right)]
        limit = MAX_CHARACTERS if isinstance(left, Sized) or isinstance(right, Sized) else 1e100
        if operator == "**" or sizes[0] * sizes[1] > limit:
            raise SecurityError(f"{operator} could outgrow the limit of {MAX_CHARACTERS:,} characters")
        return super().call_binop(context, operator, left, right)

    def _take_steps(self, count: int) -> None:
        self.steps += count
        if self.steps > MAX_STEPS:
            raise SecurityError(f"loops and calls run past the limit of {MAX_STEPS:,} steps")


def _sized(value: object) -> object:
    if isinstance(value, str | list) and len(value) > MAX_CHARACTERS:
        raise _too_long()
    return value


def joined(pieces: Iterator[str]) -> str:
    """Join a template's output, giving up as soon as it is too long."""
    kept, size = [], 0
    for piece in pieces:
        kept.append(piece)
        size += len(piece)
        if size > MAX_CHARACTERS:
            raise _too_long()
    return "".join(kept)


def _too_long() -> SecurityError:
    return SecurityError(f"the text grows past the limit of {MAX_CHARACTERS:,} characters")
