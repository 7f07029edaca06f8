"""Jinja, sandboxed, autoescaped, repeatable and bounded."""

import traceback
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from jinja2 import FunctionLoader, StrictUndefined, Template, TemplateNotFound, TemplateSyntaxError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment, SecurityError

from twinbench.content import content_files, only
from twinbench.errors import InputError
from twinbench.files import MB, read_text

MAX_PAGE_CHARACTERS = 1_000_000
MAX_RANGE_STEPS = 100_000


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        sizes = [abs(side) if isinstance(side, int | float) else len(side) for side in (left, right)]
        repeats = not all(isinstance(side, int | float) for side in (left, right))
        if operator == "**" or (repeats and sizes[0] * sizes[1] > MAX_PAGE_CHARACTERS):
            raise SecurityError(f"{operator} could outgrow the limit of {MAX_PAGE_CHARACTERS:,} characters")
        return super().call_binop(context, operator, left, right)


def template_files() -> dict[str, list[Path]]:
    return content_files("page_templates", ".html", ".jinja", ".j2", key=lambda path: _stem(path.name))


class Templates:
    """The page templates in reach, built-in and the user's, and the snippets of Jinja in trap files."""

    def __init__(self) -> None:
        self._files = template_files()
        self._snippets: dict[tuple[str, bool], Template] = {}
        self._range_steps = 0
        self._markup = _Sandbox(
            loader=FunctionLoader(self._source), autoescape=True, undefined=StrictUndefined, auto_reload=False
        )
        # Jinja's own globals and its `random` filter would give other pages for the same seed.
        self._markup.globals = {"range": self._range}
        self._markup.filters = {name: call for name, call in self._markup.filters.items() if name != "random"}
        self._plain = self._markup.overlay(autoescape=False)

    def page(self, name: str, values: Mapping[str, object]) -> str:
        self._range_steps = 0
        try:
            return _joined(self._markup.get_template(name).generate(values))
        except Exception as error:
            raise self._explained(error) from None

    def markup(self, source: str, values: Mapping[str, object]) -> str:
        return self._snippet(source, values, escaped=True)

    def text(self, source: str, values: Mapping[str, object]) -> str:
        """Fill plain text, which is escaped later, where a page shows it."""
        return self._snippet(source, values, escaped=False)

    def _snippet(self, source: str, values: Mapping[str, object], *, escaped: bool) -> str:
        if "{" not in source:
            return source
        try:
            if (source, escaped) not in self._snippets:
                self._snippets[source, escaped] = (self._markup if escaped else self._plain).from_string(
                    source
                )
            return _joined(self._snippets[source, escaped].generate(values))
        except Exception as error:
            raise self._explained(error, source) from None

    def _source(self, name: str) -> tuple[str, str, None]:
        if _stem(name) not in self._files:
            raise TemplateNotFound(name, f"there is no template page_templates/{_stem(name)}.html")
        path = only(name, self._files[_stem(name)])
        return read_text(path, MB), str(path), None

    def _range(self, *bounds: int) -> range:
        steps = range(*bounds)
        self._range_steps += len(steps)
        if self._range_steps > MAX_RANGE_STEPS:
            raise SecurityError(f"loops run past the limit of {MAX_RANGE_STEPS:,} steps")
        return steps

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


def _stem(name: str) -> str:
    return Path(name).name.partition(".")[0]


def _joined(pieces: Iterator[str]) -> str:
    kept, size = [], 0
    for piece in pieces:
        kept.append(piece)
        size += len(piece)
        if size > MAX_PAGE_CHARACTERS:
            raise InputError(f"the page grows past the limit of {MAX_PAGE_CHARACTERS:,} characters")
    return "".join(kept)
