"""A report that can be printed in any text format, and shows itself in a notebook."""

import csv
import html
import io
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import orjson
from tabulate import tabulate

from twinbench.errors import InputError
from twinbench.files import suggestion
from twinbench.render.escaping import (
    csv_cell,
    json_text,
    markdown_block,
    markdown_paragraph,
    markdown_text,
    one_line,
)
from twinbench.render.tables import Section, Table, flattened, full
from twinbench.render.terminal_tables import terminal_section


class Document:
    """Subclasses give `sections` for people and `data` for programs."""

    formats: tuple[str, ...] = ("table", "md", "csv", "json")

    def sections(self) -> Sequence[Section]:
        raise NotImplementedError

    def detail_sections(self) -> Sequence[Section]:
        """Further sections, for a report that holds this one and is asked for more."""
        return ()

    def terminal_sections(self) -> Sequence[Section]:
        """A terminal is the user's own, so it may name what a report that gets passed on should not."""
        return self.sections()

    def data(self) -> Mapping[str, Any]:
        """The JSON, which may hold dataclasses. Its "rows" are also the CSV."""
        raise NotImplementedError

    def to_dict(self) -> dict[str, Any]:
        """The JSON as plain dicts and lists."""
        plain: dict[str, Any] = orjson.loads(orjson.dumps(self.data()))
        return plain

    def records(self) -> list[dict[str, object]]:
        """The CSV's rows, ready for `pandas.DataFrame`."""
        return list(self._each_record())

    def render(self, format: str = "table") -> str:
        """The whole report as text, with no line break at its end."""
        match checked_format(format, self.formats):
            case "json":
                return json_text(self.data())
            case "csv":
                return self._csv()
            case "md":
                return "\n\n".join(map(_markdown, self.sections()))
            case "table":
                return "\n\n".join(map(terminal_section, self.terminal_sections()))
        return self.page()

    def columns(self) -> Sequence[str]:
        """The CSV's header. Override it if there may be no rows."""
        return list(dict.fromkeys(key for record in self.records() for key in record))

    def page(self) -> str:
        """A whole HTML file, for the documents that add "html" to their formats."""
        raise NotImplementedError

    def _each_record(self) -> Iterator[dict[str, object]]:
        return (flattened(orjson.loads(orjson.dumps(row))) for row in self.data()["rows"])

    def _csv(self) -> str:
        columns = self.columns()
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        writer.writerow(map(csv_cell, columns))
        writer.writerows([csv_cell(record.get(key)) for key in columns] for record in self._each_record())
        return text.getvalue().removesuffix("\n")

    def __repr__(self) -> str:
        return self.render()

    def _repr_html_(self) -> str:
        # The classes keep a notebook from reading two dollar amounts as a formula.
        sections = "\n".join(map(html_section, self.sections()))
        return f'<div class="tex2jax_ignore mathjax_ignore">{sections}</div>'


def checked_format(format: str, known: Sequence[str]) -> str:
    name = format.strip().lower().replace("markdown", "md")
    if name not in known:
        raise InputError(f"no format {format!r}{suggestion(name, known)}")
    return name


def html_section(section: Section) -> str:
    """A fragment with no style of its own."""
    blocks = [f"<h4>{html.escape(one_line(section.title))}</h4>"] if section.title else []
    if section.table:
        blocks.append(_tabulated(section.table, "html"))
    blocks += [f"<p>{html.escape(one_line(full(note)))}</p>" for note in section.notes]
    if section.quote is not None:
        blocks.append(f"<pre>{html.escape(section.quote)}</pre>")
    return "\n".join(blocks)


def _markdown(section: Section) -> str:
    blocks = [f"### {markdown_text(section.title)}"] if section.title else []
    if section.table:
        blocks.append(_tabulated(section.table, "pipe"))
    blocks += [markdown_paragraph(full(note)) for note in section.notes]
    if section.quote is not None:
        blocks.append(markdown_block(section.quote))
    return "\n\n".join(blocks)


def _tabulated(table: Table, style: str) -> str:
    # tabulate escapes HTML itself, but not Markdown.
    escape = markdown_text if style == "pipe" else one_line
    alignment = ["right" if column.holds == "figures" else "left" for column in table.columns]
    return tabulate(
        [[escape(full(cell)) for cell in row] for row in table.rows],
        [escape(full(column.header)) for column in table.columns],
        tablefmt=style,
        colalign=alignment if table.rows else None,
        disable_numparse=True,
    )
