"""`twinbench.verify` and `twinbench.verify_batch`."""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Unpack, overload

from pydantic import BaseModel

from twinbench.adapters.loader import Use
from twinbench.adapters.record_schema import SchemaSource
from twinbench.checking.checker import Verdict, page_line, read_verdict, ready_checkers
from twinbench.checking.claim_files import Given, read_claims
from twinbench.checking.claims import Claim
from twinbench.checking.records import with_nulls
from twinbench.engine.journal import Entry, total_cost
from twinbench.engine.options import SendOptions
from twinbench.engine.send import Sent, send
from twinbench.errors import InputError
from twinbench.fields import ValueType
from twinbench.files import Records
from twinbench.render.documents import Document, checked_format
from twinbench.render.figures import dollars
from twinbench.render.tables import Section

_WORST_FIRST = ("unsupported", "no_verdict", "unchecked", "supported")
_COLUMNS = ("verdict", "id", "field", "value", "evidence", "reason", "score")

RecordSource = str | os.PathLike[str] | Mapping[str, Any] | BaseModel
"""A record, or its JSON file."""


@dataclass(frozen=True, repr=False, eq=False)
class Verdicts(Document, Sent):
    """A verdict for each claim, and for each value of a record that is not null, in their order.

    True only if something was given, and every value is supported.
    """

    verdicts: Sequence[Verdict]
    cleaned: Sequence[dict[str, Any]]
    """Each record that was given, with its unsupported values made null."""
    cost_usd: float | None

    @property
    def record(self) -> dict[str, Any]:
        """The one record that was given, with its unsupported values made null."""
        if len(self.cleaned) != 1:
            raise InputError(f"{len(self.cleaned):,} records were given, not one; they are in `cleaned`")
        return self.cleaned[0]

    def __iter__(self) -> Iterator[Verdict]:
        return iter(self.verdicts)

    def __len__(self) -> int:
        return len(self.verdicts)

    def __getitem__(self, which: int | str) -> Verdict:
        """By its position, or the first for a field such as `offers[0].price`."""
        if isinstance(which, str):
            return {verdict.field: verdict for verdict in reversed(self.verdicts)}[which]
        return self.verdicts[which]

    def __bool__(self) -> bool:
        return bool(self.verdicts or self.cleaned) and all(self.verdicts)

    def columns(self) -> Sequence[str]:
        return _COLUMNS

    def data(self) -> Mapping[str, Any]:
        rows = [{column: getattr(verdict, column) for column in _COLUMNS} for verdict in self.verdicts]
        return {"rows": rows, "cost_usd": self.cost_usd}

    def sections(self) -> Sequence[Section]:
        sections = [
            Section(
                f"{each.verdict}: {'' if each.id is None else f'{each.id}: '}{each.field} = {each.value}",
                notes=[f"Reason: {each.reason}"] if each.reason else [],
                quote=each.evidence,
            )
            for each in self.verdicts
        ]
        total = f"{sum(map(bool, self)):,} of {len(self):,} supported. Cost: {dollars(self.cost_usd)}."
        if len(self) == 1:
            return sections
        return [*sections, Section(notes=[total if sections else "There is no value to check."])]

    def render(self, format: str = "table") -> str:
        """As JSON, it is one line for each verdict."""
        if checked_format(format, self.formats) == "json":
            return "\n".join(map(json.dumps, self.data()["rows"]))
        return super().render(format)


@overload
def verify(
    page: str | Path | None = None,
    *,
    field: str,
    value: object,
    text: str | None = None,
    html: str | None = None,
    description: str | None = None,
    type: ValueType | None = None,
    locale: str | None = None,
    unit: str | None = None,
    schema: SchemaSource | None = None,
    checker: Use = "local",
    **options: Unpack[SendOptions],
) -> Verdict: ...


@overload
def verify(
    page: str | Path | None = None,
    *,
    record: RecordSource,
    text: str | None = None,
    html: str | None = None,
    locale: str | None = None,
    schema: SchemaSource | None = None,
    checker: Use = "local",
    **options: Unpack[SendOptions],
) -> Verdicts: ...


def verify(
    page: str | Path | None = None,
    *,
    field: str | None = None,
    value: object = None,
    record: RecordSource | None = None,
    text: str | None = None,
    html: str | None = None,
    description: str | None = None,
    type: ValueType | None = None,
    locale: str | None = None,
    unit: str | None = None,
    schema: SchemaSource | None = None,
    checker: Use = "local",
    **options: Unpack[SendOptions],
) -> Verdict | Verdicts:
    """Check one value, or a whole `record`, against a saved `page` or its `text` or `html`.

    `schema` and `options` are verify_batch's.
    """
    claim = {"field": field, "value": value, "description": description, "type": type, "unit": unit}
    if record is not None and any(given is not None for given in claim.values()):
        raise InputError("give a record or a field, not both; a schema describes a record's fields")
    if isinstance(page, str) and ("\n" in page or page.lstrip().startswith("<")):
        raise InputError("page: expected a file's path; give the page itself as html= or text=")
    line = claim | {"page": page, "text": text, "html": html, "locale": locale, "record": record}
    verdicts = verify_batch([line], checker, schema=schema, **options)
    return verdicts[0] if record is None else verdicts


def verify_batch(
    claims: Records,
    checker: Use = "local",
    *,
    schema: SchemaSource | None = None,
    **options: Unpack[SendOptions],
) -> Verdicts:
    """Check many values, each distinct one once. Nothing is kept unless `out` names a folder to resume from.

    A claim has "text", "html" or "page", and either "field" and "value" or a whole "record". `schema`, a
    JSON Schema or a pydantic model, gives the fields' descriptions and types.
    """
    (ready,) = ready_checkers([checker], options)
    lines = read_claims(claims, schema, with_markup=ready.reads_markup)
    asked = (each.claim for line in lines for each in line.values if each.settled is None)
    out = options.get("out")
    with nullcontext(out) if out else TemporaryDirectory() as folder:
        workload = ready.workload(asked, Path(folder))
        sent = send([workload], Path(folder), options, announce=None, kept=bool(out))
        entries = workload.entries()
    answers = {key: _with_line(entries.get(key), claim) for key, claim in workload.jobs.items()}
    verdicts, cleaned = [], []
    for line in lines:
        own = _verdicts(line, answers)
        if line.record is None:
            # A list stands or falls as one claim.
            worst = min(own, key=lambda each: _WORST_FIRST.index(each.verdict))
            verdicts.append(replace(worst, value=", ".join(each.claim.value for each in line.values)))
        else:
            pairs = zip(line.values, own, strict=True)
            nulled = {each.leaf.steps for each, verdict in pairs if verdict.verdict == "unsupported"}
            verdicts += own
            cleaned.append(with_nulls(line.record, nulled))
    cost = total_cost(entries[key] for key in workload.jobs if key in entries)
    return Verdicts(verdicts, cleaned, cost, **vars(sent))


def _verdicts(line: Given, answers: Mapping[str, Verdict]) -> list[Verdict]:
    return [
        replace(
            answers[each.claim.key] if each.settled is None else each.settled,
            id=line.id,
            field=each.leaf.path,
            value=each.claim.value,
        )
        for each in line.values
    ]


def _with_line(entry: Entry | None, claim: Claim) -> Verdict:
    verdict = read_verdict(entry, claim)
    if verdict.evidence:
        return replace(verdict, evidence=page_line(verdict.evidence, claim.text))
    # A bare "yes" quotes nothing. With several mentions, we would be guessing which it meant.
    lines = {claim.line(each) for each in claim.mentions} if verdict else set()
    return replace(verdict, evidence=lines.pop()) if len(lines) == 1 else verdict
