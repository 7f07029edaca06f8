"""Fills page templates and trap files' snippets, in a Jinja that reaches nothing and cannot run away."""

import re
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping, Sized
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from jinja2 import (
    BaseLoader,
    FunctionLoader,
    StrictUndefined,
    Template,
    TemplateNotFound,
    TemplateSyntaxError,
    nodes,
    pass_context,
)
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import escape

from twinbench.content import content_files, only
from twinbench.errors import InputError
from twinbench.files import MB, read_text

MAX_CHARACTERS = 1_000_000
MAX_STEPS = 100_000
_VALUE_TAG = re.compile(r"\{\{ *(\w+)(?:\.([a-z]\w*))? *\}\}")
_SUFFIXES = re.compile(r"(\.html|\.jinja|\.j2)+$", re.IGNORECASE)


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


def template_files() -> dict[str, list[Path]]:
    return content_files("page_templates", ".html", ".jinja", ".j2", key=lambda path: _stem(path.name))


def _stem(name: str) -> str:
    return _SUFFIXES.sub("", name)


@lru_cache(maxsize=4096)
def _split_at_values(source: str) -> list[str] | None:
    """Text, name, attribute, text and so on. None if the snippet does more than show values."""
    parts = _VALUE_TAG.split(source.removesuffix("\n"))
    return None if any("{" in text for text in parts[::3]) else parts


def _substituted(source: str, values: Mapping[str, object], show: Callable[[str], str]) -> str | None:
    """Most snippets only show values, and this is many times quicker than compiling them."""
    if not (parts := _split_at_values(source)):
        return None
    pieces = [parts[0]]
    for name, attribute, text in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        value = values.get(name)
        shown = getattr(value, attribute, None) if attribute else value
        if not isinstance(shown, str):
            return None
        pieces += show(shown), text
    return "".join(pieces) if sum(map(len, pieces)) <= MAX_CHARACTERS else None


class Templates:
    def __init__(self) -> None:
        self._files = template_files()
        self._snippets: dict[tuple[Sandbox, str], Template] = {}
        self._markup = Sandbox(FunctionLoader(self._source), autoescape=True)
        self._plain = Sandbox(FunctionLoader(self._source), autoescape=False)

    def page(self, name: str, values: Mapping[str, object]) -> str:
        self._markup.steps = 0
        try:
            return joined(self._markup.get_template(name).generate(values))
        except Exception as error:
            raise self._explained(error) from None

    def markup(self, source: str, values: Mapping[str, object]) -> str:
        """Fill a part of the page that is being rendered."""
        return self._snippet(self._markup, source, values)

    def text(self, source: str, values: Mapping[str, object]) -> str:
        """Fill plain text, which is escaped later, where a page shows it."""
        self._plain.steps = 0
        return self._snippet(self._plain, source, values)

    def _snippet(self, sandbox: Sandbox, source: str, values: Mapping[str, object]) -> str:
        if "{" not in source:
            return source
        if (filled := _substituted(source, values, escape if sandbox.autoescape else str)) is not None:
            return filled
        try:
            if (sandbox, source) not in self._snippets:
                self._snippets[sandbox, source] = sandbox.from_string(source)
            return joined(self._snippets[sandbox, source].generate(values))
        except Exception as error:
            raise self._explained(error, source) from None

    def _source(self, name: str) -> tuple[str, str, None]:
        if _stem(name) not in self._files:
            raise TemplateNotFound(name, f"there is no template page_templates/{_stem(name)}.html")
        path = only(name, self._files[_stem(name)])
        return read_text(path, MB), str(path), None

    def _explained(self, error: Exception, snippet: str = "") -> InputError:
        """Whatever a template raises is its author's to fix. Jinja puts its lines in the traceback."""
        if isinstance(error, InputError):
            return error
        cause = error.message if isinstance(error, TemplateSyntaxError) else str(error)
        if isinstance(error, RecursionError):
            cause = "it includes or calls itself without end, or is nested too deeply"
        files = {str(path) for paths in self._files.values() for path in paths}
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in files]
        if frames:
            return InputError(f"{frames[-1].filename}, line {frames[-1].lineno}: {cause}")
        return InputError(f"in {snippet[:80]!r}: {cause}" if snippet else str(cause))
