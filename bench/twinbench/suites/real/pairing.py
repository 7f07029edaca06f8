"""Makes the pairs of one saved page. Nothing here writes a file, so that it can run in any process."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from twinbench.adapters.record_schema import RecordSchema, default_description
from twinbench.errors import InputError
from twinbench.fields import Field, ValueType
from twinbench.suites.linting import check_bytes
from twinbench.suites.real.confirming import Truth, confirmed, statements_in
from twinbench.suites.real.doubts import first_doubt
from twinbench.suites.real.labels import Label
from twinbench.suites.real.proposals import proposed
from twinbench.suites.real.removal import remove_value
from twinbench.suites.real.results import RealPair, Refusal
from twinbench.suites.real.saved_pages import SavedPage
from twinbench.suites.real.soundness import ParsedTwin, check_decoy, check_twins, look_alikes
from twinbench.suites.real.target import Target, is_stock, property_name
from twinbench.suites.suite import Pair

_STOCK = ("InStock", "OutOfStock", "PreOrder", "BackOrder", "Discontinued")
_USUAL_FIELDS: dict[str, ValueType] = {
    "name": "text",
    "price": "money",
    "sku": "text",
    "gtin": "text",
    "isbn": "text",
    "brand": "text",
    "availability": "enum",
    "author": "person",
    "published_date": "date",
    "start_date": "date",
    "prep_time": "duration",
    "cook_time": "duration",
    "total_time": "duration",
    "telephone": "phone",
}
# The rest of a page gives these away, so they are graded beside a target but never cut.
_NEVER_CUT = ("priceCurrency", "url", "image", "description", "keywords", "inLanguage", "category")

Made = tuple[RealPair, dict[str, str]] | Refusal
"""A pair comes with its two pages, by their paths in the suite."""


@dataclass(frozen=True)
class Job:
    """A page, and where its labels come from: a label, a trusted record, or else its structured data."""

    page: Path
    place: str = ""
    """The line of a manifest, for messages."""
    url: str | None = None
    locale: str | None = None
    schema: RecordSchema | None = None
    label: Label | None = None
    record: Mapping[Field, Sequence[str]] | None = None
    only: str | None = None
    """The one field to cut."""


def usual_field(name: str, type: ValueType, description: str | None = None, unit: str | None = None) -> Field:
    field = Field(name, type, description or default_description(name, type), unit)
    return replace(field, options=_STOCK) if type == "enum" and is_stock(field) else field


def make_pairs(job: Job) -> list[Made]:
    try:
        page = SavedPage(job.page, job.url)
    except InputError as error:
        return [Refusal(f"{job.place}{error}", job.page)]
    try:
        return list(_from_label(job, job.label, page) if job.label else _from_record(job, page))
    except InputError as error:
        return [Refusal(f"{job.place}{job.page}: {error}", job.page, job.label.field if job.label else None)]


def _from_label(job: Job, label: Label, page: SavedPage) -> Iterator[Made]:
    locale = page.locale(job.locale)
    if job.schema:
        target = job.schema.field(label.field)
        fields, known = job.schema.fields, _confirm(proposed(job.schema.fields, page), page, locale)
    else:
        target = usual_field(label.field, label.type or "text", label.description, label.unit)
        target = replace(target, options=label.options or target.options)
        fields, known = (target, _companion(target)), {}
    yield _pair(page, Truth(target, label.value, decoy=label.decoy), fields, known, job.schema, locale)


def _from_record(job: Job, page: SavedPage) -> Iterator[Made]:
    locale = page.locale(job.locale)
    usual = [usual_field(name, type) for name, type in _USUAL_FIELDS.items()]
    given = proposed(job.schema.fields if job.schema else usual, page) if job.record is None else job.record
    known = _confirm(given, page, locale)
    wanted = [
        field
        for field, values in given.items()
        if values and job.only in (None, field.name) and property_name(field) not in _NEVER_CUT
    ]
    if not wanted:
        source = "its structured data" if job.record is None else "its record"
        is_mhtml = job.record is None and ".mht" in job.page.name.lower()
        hint = "; Chrome leaves JSON-LD out of MHTML, so save the page as HTML" if is_mhtml else ""
        raise InputError(f"{source} gives no {job.only or 'value to cut'}{hint}")
    fields = job.schema.fields if job.schema else tuple(given)
    if len(fields) == 1 and not job.schema:
        fields += (_companion(fields[0]),)
    for field in wanted:
        try:
            if field not in known:
                raise InputError(f"the text does not confirm {given[field][0][:60]!r}")
            if len(known[field]) > 1:
                raise InputError("it has several values, and with one cut the others would be right answers")
            yield _pair(page, known[field][0], fields, known, job.schema, locale)
        except InputError as error:
            yield Refusal(f"{job.place}{job.page}, {field.name}: {error}", job.page, field.name)


def _confirm(given: Mapping[Field, Sequence[str]], page: SavedPage, locale: str) -> dict[Field, list[Truth]]:
    """A record's null is a truth too. A list is known only if all of it is shown."""
    known = {field: confirmed(field, values, page, locale) for field, values in given.items()}
    return {
        field: truths
        for field, truths in known.items()
        if len(truths) == len(given[field]) or (truths and "[]" not in field.name)
    }


def _pair(
    page: SavedPage,
    truth: Truth,
    fields: tuple[Field, ...],
    known: Mapping[Field, list[Truth]],
    schema: RecordSchema | None,
    locale: str,
) -> Made:
    target = Target.shown_for(truth.field, truth.value, locale)
    absent_html, removals = remove_value(page.markup, target)
    absent = ParsedTwin(absent_html)
    check_twins(page.parsed, absent, target)
    if truth.decoy:
        check_decoy(truth.decoy, absent, target)
    doubt = truth.doubt or first_doubt(page, absent, target)
    others = {
        field.name: tuple(each.value for each in truths)
        for field, truths in known.items()
        if field != truth.field and all(_survives(each, absent, locale) for each in truths)
    }
    # A file's name is often the page's title, which is content. Digests say nothing.
    name = f"real-{'_'.join(target.name_words) or 'field'}-{_digest(page.html, truth.field.name)[:8]}"
    paths = [f"pages/{_digest(html)}.html" for html in (page.html, absent_html)]
    pair = Pair(
        id=name,
        page_type="real",
        trap=name,
        field=truth.field.name,
        type=truth.field.type,
        truth=truth.value,
        decoy=truth.decoy,
        scored=not doubt,
        why=doubt,
        present=paths[0],
        absent=paths[1],
        fields=fields,
        locale=locale,
        real=True,
        site=page.site,
        page=page.path.as_posix(),
        others=others or None,
        record_schema=schema.schema if schema else None,
    )
    check_bytes(pair, page.html, absent_html)
    made = RealPair(page.path, pair, removals, look_alikes(page.parsed, absent, target), is_new=True)
    return made, dict(zip(paths, (page.html, absent_html), strict=True))


def _survives(truth: Truth, absent: ParsedTwin, locale: str) -> bool:
    """Cutting a brand takes it out of the product's name too, whose truth is then no longer known."""
    target = Target.shown_for(truth.field, truth.value, locale)
    return not truth.doubt and bool(statements_in(absent.text, target))


def _companion(field: Field) -> Field:
    """A second field, so that a request for a real page looks like any other."""
    if {"title", "name", "headline", "heading"}.isdisjoint(Target(field, "", "").name_words):
        return Field("title", "text", "The title of the main item or article on this page")
    return Field("language", "text", "The language that the page is written in")


def _digest(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:16]
