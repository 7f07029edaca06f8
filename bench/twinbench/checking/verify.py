"""`twinbench.verify` and `twinbench.verify_batch`."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from twinbench.adapters.loader import Use
from twinbench.checking.checker import ready_checkers
from twinbench.checking.claim_files import Claims, GivenClaim, read_claims
from twinbench.checking.claims import Claim
from twinbench.checking.verdicts import Verdict, page_line, read_verdict
from twinbench.engine.budget import approve
from twinbench.engine.folder import locked
from twinbench.engine.journal import Entry, read_journal
from twinbench.engine.send import execute
from twinbench.engine.workload import Limits
from twinbench.fields import ValueType
from twinbench.render.documents import Document, checked_format
from twinbench.render.figures import dollars
from twinbench.render.tables import Section


@dataclass(frozen=True, repr=False, eq=False)
class Verdicts(Document):
    """One verdict for each claim, in their order. True only if every value is supported."""

    asked: Sequence[GivenClaim]
    verdicts: Sequence[Verdict]
    cost_usd: float | None

    def __iter__(self) -> Iterator[Verdict]:
        return iter(self.verdicts)

    def __len__(self) -> int:
        return len(self.verdicts)

    def __getitem__(self, index: int) -> Verdict:
        return self.verdicts[index]

    def __bool__(self) -> bool:
        return all(self.verdicts)

    def data(self) -> Mapping[str, Any]:
        rows = [
            {"verdict": verdict.verdict, "id": each.id, "field": each.claim.field, "value": each.claim.value}
            | asdict(verdict)
            for each, verdict in zip(self.asked, self.verdicts, strict=True)
        ]
        return {"rows": rows, "cost_usd": self.cost_usd}

    def sections(self) -> Sequence[Section]:
        sections = [
            Section(
                f"{verdict.verdict}: {each.claim.field} = {each.claim.value}",
                notes=[f"Reason: {verdict.reason}"] if verdict.reason else [],
                quote=verdict.evidence,
            )
            for each, verdict in zip(self.asked, self.verdicts, strict=True)
        ]
        total = f"{sum(map(bool, self)):,} of {len(self):,} supported. Cost: {dollars(self.cost_usd)}."
        return [*sections, Section(notes=[total])] if len(self) > 1 else sections

    def render(self, format: str = "table") -> str:
        """As JSON, it is one line for each claim."""
        if checked_format(format, self.formats) == "json":
            return "\n".join(map(json.dumps, self.data()["rows"]))
        return super().render(format)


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
    checker: Use = "local",
    **options: Any,
) -> Verdict:
    """Check one value against a saved `page`, or its `text` or `html`. `options` are verify_batch's."""
    record = {"page": page, "text": text, "html": html, "field": field, "value": value}
    record |= {"description": description, "type": type, "locale": locale, "unit": unit}
    return verify_batch([record], checker, **options)[0]


def verify_batch(
    claims: Claims,
    checker: Use = "local",
    *,
    out: str | Path | None = None,
    base_url: str | None = None,
    api_key_env: str | None = None,
    settings: Mapping[str, Any] | None = None,
    concurrency: int | None = None,
    budget: float | None = None,
    confirm: Callable[[float], bool] | None = None,
) -> Verdicts:
    """Check many values, each distinct one once. Nothing is kept unless `out` names a folder to resume from.

    A claim has "text", "html" or "page", with "field" and "value", and best of all a "description".
    """
    found = read_claims(claims)
    (ready,) = ready_checkers([checker], settings, base_url, api_key_env)
    limits = Limits(concurrency, budget, confirm)
    with nullcontext(out) if out else TemporaryDirectory() as name, locked(folder := Path(name)):
        workload = ready.workload((each.claim for each in found if each.claim.value), folder)
        approve([workload], limits)
        execute([workload], limits)
        entries = read_journal(workload.journal, ready.adapter.settings.price)
    verdicts = {key: _with_line(entries.get(key), claim) for key, claim in workload.jobs.items()}
    blank = Verdict("no_verdict", reason="there is no value to check")
    costs = [entries[key].cost_usd for key in workload.jobs if key in entries]
    cost = None if None in costs else sum(filter(None, costs))
    return Verdicts(found, [verdicts.get(each.claim.key, blank) for each in found], cost)


def _with_line(entry: Entry | None, claim: Claim) -> Verdict:
    verdict = read_verdict(entry, claim)
    if verdict.evidence:
        return replace(verdict, evidence=page_line(verdict.evidence, claim.text))
    # A bare "yes" quotes nothing. With several mentions, we would be guessing which it meant.
    lines = {claim.line(each) for each in claim.mentions} if verdict else set()
    return replace(verdict, evidence=lines.pop()) if len(lines) == 1 else verdict
