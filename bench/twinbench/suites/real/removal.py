"""Makes the absent twin: a page less every statement of one value."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from twinbench.fields import ValueType
from twinbench.suites.real.amounts import Amounts
from twinbench.suites.real.data_cuts import DataCutter, Edit, passage_of
from twinbench.suites.real.markup import Page, Region, Span, merged
from twinbench.suites.real.people import Names
from twinbench.suites.real.soundness import UnsoundPairError
from twinbench.suites.real.spellings import (
    Choices,
    Codes,
    Emails,
    Flags,
    Phones,
    ProperNames,
    Spellings,
    Urls,
)
from twinbench.suites.real.target import Target
from twinbench.suites.real.text_cuts import TextCutter, statement_around
from twinbench.suites.real.times import Dates, Durations

MAX_STATEMENTS = 5_000
MAX_AMBIGUOUS_STATEMENTS = 12
_LONGEST_RESTATEMENT = 60
_LINK_TYPES = ("email", "phone", "url")

_SPELLINGS: dict[ValueType, type[Spellings]] = {
    "text": Spellings,
    "boolean": Flags,
    "enum": Choices,
    "person": Names,
    "money": Amounts,
    "number": Amounts,
    "date": Dates,
    "duration": Durations,
    "email": Emails,
    "phone": Phones,
    "url": Urls,
}


@dataclass(frozen=True, slots=True)
class Removal:
    """One statement of the value. It holds the value's spelling and nothing else of the page."""

    line: int
    place: str
    """text, title, meta tag, attribute, JSON-LD, script, style, textarea or comment."""
    spelling: str


def spellings_of(target: Target) -> Spellings:
    if target.is_code:
        return Codes(target)
    return ProperNames(target) if target.is_proper_name else _SPELLINGS[target.type](target)


def remove_value(page: Page, target: Target) -> tuple[str, tuple[Removal, ...]]:
    if not target.is_valid:
        raise UnsoundPairError(f"{target.value!r} is not one value of the type {target.type}")
    spellings = spellings_of(target)
    in_text, in_data = spellings.in_text(page), list(dict.fromkeys(spellings.in_data(page)))
    _refuse_hopeless(page, spellings, in_text, in_data)

    shown = [*in_text, *_restatements(page, in_data, target)]
    text_cutter = TextCutter(page, [statement_around(page, span, target) for span in shown], target)
    data_cutter = DataCutter(page, target)
    for span, region in in_data:
        data_cutter.add(span, region)
    edits = [*(_keeping_apart(page, cut) for cut in merged(text_cutter.cuts())), *data_cutter.edits()]
    return _edited(page.source, edits), _removals(page, in_text, in_data)


def _refuse_hopeless(
    page: Page, spellings: Spellings, in_text: list[Span], in_data: list[tuple[Span, Region]]
) -> None:
    target = spellings.target
    if not (in_text or in_data):
        raise UnsoundPairError(
            f"the page does not state {target.value!r} (read as {target.type}, {target.locale})"
        )
    linked = target.type in _LINK_TYPES and any(region.element.name == "a" for _, region in in_data)
    if not (linked or any(_is_shown(page, span) for span in in_text)):
        raise UnsoundPairError(
            "the value is only in the page's markup, so a reader of its text would rightly miss it; "
            "if a script shows it, save the page from a browser after it has loaded"
        )
    if len(in_text) + len(in_data) > MAX_STATEMENTS:
        raise UnsoundPairError(f"the value is stated more than the limit of {MAX_STATEMENTS:,} times")
    ambiguous = target.type == "number" and not spellings.is_distinctive()
    if ambiguous and len(in_text) > MAX_AMBIGUOUS_STATEMENTS:
        raise UnsoundPairError(
            f"the number stands {len(in_text)} times in the text, too often to tell which are the field"
        )


def _is_shown(page: Page, span: Span) -> bool:
    return all(element.name not in ("template", "svg") for element in page.element_at(span.start).lineage())


def _restatements(page: Page, in_data: list[tuple[Span, Region]], target: Target) -> Iterator[Span]:
    """Text that an attribute declares to be the value: "3 days ago" in a <time>, "Call us" in a tel: link."""
    carriers = {"datetime", "content"}
    if target.type in _LINK_TYPES:
        carriers |= {"href", "data-cfemail"}
    for span, region in in_data:
        if region.attribute and region.attribute.name in carriers:
            passage = passage_of(page, region, target)
            start, end = page.flow_span(region.element)
            text = page.flow.text[start:end]
            if passage.is_all(passage.with_affixes(span)) and 0 < len(text.strip()) <= _LONGEST_RESTATEMENT:
                yield Span(end - len(text.lstrip()), start + len(text.rstrip()))


def _keeping_apart(page: Page, cut: Span) -> Edit:
    """A cut leaves a space where it would run two numbers together."""
    start, end = map(page.flow.from_source, cut)
    before, after = page.flow.text[max(0, start - 20) : start], page.flow.text[end : end + 20]
    return Edit(cut, " " if re.search(r"\d[.,]?\x1f*\0\x1f*[.,]?\d", f"{before}\0{after}") else "")


def _edited(html: str, edits: list[Edit]) -> str:
    pieces: list[str] = []
    done = 0
    for (start, end), replacement in sorted(edits, key=lambda edit: (edit.span.start, -edit.span.end)):
        if start >= done:
            pieces += html[done:start], replacement
        done = max(done, end)
    return "".join(pieces) + html[done:]


def _removals(page: Page, in_text: list[Span], in_data: list[tuple[Span, Region]]) -> tuple[Removal, ...]:
    found = {}
    for start, end in in_text:
        place = "title" if page.element_at(start).name == "title" else "text"
        found[page.flow.to_source(start)] = place, page.flow.text[start:end].replace("\x1f", "")
    for (start, end), region in in_data:
        found[page.data.to_source(start)] = _place(page, region), page.data.text[start:end]
    newlines = [match.start() for match in re.finditer("\n", page.source)]
    return tuple(
        Removal(bisect_right(newlines, offset) + 1, place, " ".join(spelling.split()))
        for offset, (place, spelling) in sorted(found.items())
    )


def _place(page: Page, region: Region) -> str:
    if region.kind == "attribute" and region.element.name == "meta":
        return "meta tag"
    if region.kind == "script" and "ld+json" in page.start_tag(region.element).lower():
        return "JSON-LD"
    return region.kind
