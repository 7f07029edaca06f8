"""Fills a trap with seeded values, giving a pair of twins."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Any

from markupsafe import Markup, escape

from twinbench.errors import InputError
from twinbench.fields import Field
from twinbench.files import suggestion
from twinbench.suites.suite import Pair
from twinbench.suites.synthetic.drawing import Drawn, Value
from twinbench.suites.synthetic.generators import draw_values
from twinbench.suites.synthetic.invariants import UnsoundDraw, check_draw, find_whole, shown_spelling, visible
from twinbench.suites.synthetic.page_types import Trap
from twinbench.suites.synthetic.templates import Templates

MAX_DRAWS = 60
LINE = "\x00"
"""Holds the line's place while the page is rendered, so both twins come from one rendering."""


@dataclass(frozen=True, slots=True)
class Twins:
    pair: Pair
    present: str
    absent: str


@dataclass(frozen=True, slots=True)
class Draft:
    """A sound draw of a trap, with its page still open at the line."""

    templates: Templates
    trap: Trap
    number: int
    key: str
    values: Drawn
    before: str
    line: str
    absent_line: str
    after: str
    shown_truth: str
    shown_decoy: str | None

    def plain(self) -> Twins:
        lines = (self.line, self.absent_line)
        return self.twins(*(self.before + (line and f"{line}\n") + self.after for line in lines))

    def twins(self, present: str, absent: str, /, **changes: Any) -> Twins:
        trap, entry = self.trap, self.trap.entry
        details: dict[str, Any] = {"truth": self.shown_truth, "fields": self.fields(), **changes}
        pair = Pair.model_construct(
            id=f"{trap.id}/{self.number}",
            page_type=trap.page_type.name,
            trap=trap.id,
            field=entry.field,
            type=trap.target.type,
            decoy=self.shown_decoy,
            scored=entry.scored,
            present=_path(present),
            absent=_path(absent),
            kind=entry.kind,
            locale=trap.page_type.file.locale,
            why=entry.why,
            **details,
        )
        return Twins(pair, present, absent)

    def fields(self, descriptions: Mapping[str, str] | None = None) -> tuple[Field, ...]:
        """A description may use the page's values, to say which row of a table it asks about."""
        fields = self.trap.page_type.fields
        if not (descriptions or any("{" in asked.description for asked in fields)):
            return fields
        texts = [(descriptions or {}).get(asked.name, asked.description) for asked in fields]
        return tuple(
            replace(asked, description=self.templates.text(text, self.values))
            for asked, text in zip(fields, texts, strict=True)
        )


def render_pair(
    templates: Templates,
    trap: Trap,
    seed: int | str,
    number: int,
    finish: Callable[[Draft], Twins] = Draft.plain,
) -> Twins:
    """Draw until no value collides with the truth by chance. A fault that every draw has is the trap's."""
    faults = []
    try:
        for attempt in range(MAX_DRAWS):
            try:
                return finish(_draft(templates, trap, number, f"{seed}/{trap.id}/{number}/{attempt}"))
            except UnsoundDraw as fault:
                faults.append(str(fault))
    except InputError as error:
        raise InputError(f"{trap.place}: {error}") from None
    raise InputError(f"{trap.place}: {faults[0]}")


def _draft(templates: Templates, trap: Trap, number: int, key: str) -> Draft:
    entry, page_type = trap.entry, trap.page_type
    values = draw_values(trap.recipes, key, page_type.file.locale, templates.text)
    truth = values[entry.field]
    assert isinstance(truth, Value)
    page = _Page(trap, truth, lambda source: templates.markup(source, values))
    before, after = page.around_the_line(templates.page(page_type.name, values | page.helpers()))

    shown = str(truth) if trap.target.type == "boolean" else shown_spelling(truth, visible(page.line))
    if shown is None:
        raise InputError(f"the line does not show the value {entry.field!r}: {page.line[:120]!r}")
    absent_line = "" if entry.blank is None else _blanked(page.line, shown, page.fill(entry.blank))
    absent = before + absent_line + after
    absent_text = visible(absent)
    shown_decoy = None
    if entry.decoy:
        decoy = values.get(entry.decoy) or Value.of({"text": templates.text(entry.decoy, values)})
        if isinstance(decoy, list):
            raise InputError(
                f'the decoy {entry.decoy!r} is a list; name one, as "{{{{ {entry.decoy}[0] }}}}"'
            )
        in_markup = entry.kind == "markup"
        places = (page.decoy_line, absent) if in_markup else (visible(page.decoy_line), absent_text)
        shown_decoy = shown_spelling(decoy, places[0]) or shown_spelling(decoy, places[1])
        if shown_decoy is None:
            place = "markup" if in_markup else "text"
            raise InputError(f"the decoy {decoy!r} is not in the {place} of the absent twin")
    check_draw(trap, values, shown_decoy, absent, absent_text)
    return Draft(
        templates, trap, number, key, values, before, page.line, absent_line, after, shown, shown_decoy
    )


def _blanked(line: str, truth: str, blank: str) -> str:
    start = find_whole(escape(truth), line)
    return line if start < 0 else line[:start] + blank + line[start + len(escape(truth)) :]


def trimmed(html: str) -> str:
    """Without indents or empty lines, no gap shows where a line was."""
    return "\n".join(filter(None, map(str.strip, html.split("\n")))) + "\n"


def _path(html: str) -> str:
    """Named by its content, a page says nothing of its trap or of which twin it is."""
    return f"pages/{sha256(html.encode()).hexdigest()[:16]}.html"


@dataclass(slots=True)
class _Page:
    """What a template calls to place the trap's lines."""

    trap: Trap
    truth: Value
    fill: Callable[[str], str]
    line: str = ""
    decoy_line: str = ""
    slots: list[str] = field(default_factory=list)

    def helpers(self) -> dict[str, object]:
        return {
            "field": self.statement,
            "slot": self.slot,
            "json_ld": self.json_ld,
            "target": self.trap.entry.field,
            "trap": self.trap.name,
            "lang": self.trap.page_type.language,
        }

    def statement(self, name: str, caller: Callable[[], str]) -> Markup:
        """`{% call field(name) %}`: how the page states a field, unless the trap has its own line."""
        entry, fields = self.trap.entry, self.trap.page_type.file.fields
        if name not in fields:
            raise LookupError(f"no field is named {name!r}{suggestion(name, list(fields))}")
        if name != entry.field:
            return Markup(f"\n{caller()}\n")
        return Markup(
            "" if entry.line_at else self._place_line(self.fill(entry.line) if entry.line else caller())
        )

    def slot(self, name: str) -> Markup:
        entry = self.trap.entry
        self.slots.append(name)
        line = self._place_line(self.fill(entry.line or "")) if name == entry.line_at else ""
        return Markup(line + self._decoy_if_at(name))

    def json_ld(self, data: Mapping[str, object]) -> Markup:
        """Structured data for the other fields: an entry that holds the truth is left out."""
        text = json.dumps({"@context": "https://schema.org", **self._without_truth(data)}, ensure_ascii=False)
        return Markup('<script type="application/ld+json">{}</script>').format(
            Markup(text.replace("<", "\\u003c"))
        )

    def _without_truth(self, data: Any) -> Any:
        spellings = self.truth._spellings
        if isinstance(data, dict):
            return {key: self._without_truth(value) for key, value in data.items() if value not in spellings}
        if isinstance(data, list):
            return [self._without_truth(item) for item in data if item not in spellings]
        return data

    def _place_line(self, markup: str) -> str:
        self.line = " ".join(filter(None, map(str.strip, str(markup).split("\n"))))
        return f"{self._decoy_if_at('before')}\n{LINE}\n{self._decoy_if_at('after')}"

    def _decoy_if_at(self, place: str) -> str:
        entry = self.trap.entry
        if place != entry.decoy_at or not entry.decoy_line:
            return ""
        self.decoy_line = self.fill(entry.decoy_line)
        return f"\n{self.decoy_line}\n"

    def around_the_line(self, html: str) -> tuple[str, str]:
        entry = self.trap.entry
        for wanted in (entry.line_at, entry.decoy_at):
            if wanted and wanted not in ("before", "after", *self.slots):
                known = suggestion(wanted, self.slots) if self.slots else ""
                raise InputError(f"the template has no slot({wanted!r}){known}")
        parts = trimmed(html).split(LINE + "\n")
        if len(parts) == 1:
            raise InputError(
                f"the template has no `call field({entry.field!r})`, and the trap has no line_at"
            )
        if len(parts) > 2:
            raise InputError(f"the template places the line {len(parts) - 1} times, not once")
        return parts[0], parts[1]
