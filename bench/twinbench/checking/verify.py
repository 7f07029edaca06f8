"""`twinbench.verify` and `twinbench.verify_batch`."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Unpack

from twinbench.adapters.loader import Use
from twinbench.checking.checker import Verdict, page_line, read_verdict, ready_checkers
from twinbench.checking.claim_files import GivenClaim, read_claims
from twinbench.checking.claims import Claim
from twinbench.engine.journal import Entry, total_cost
from twinbench.engine.options import SendOptions
from twinbench.engine.send import Sent, send
from twinbench.fields import ValueType
from twinbench.files import Records
from twinbench.render.documents import Document, checked_format
from twinbench.render.figures import dollars
from twinbench.render.tables import Section


@dataclass(frozen=True, repr=False, eq=False)
class Verdicts(Document, Sent):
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
    **options: Unpack[SendOptions],
) -> Verdict:
    """Check one value against a saved `page`, or its `text` or `html`. `options` are verify_batch's."""
    record = {"page": page, "text": text, "html": html, "field": field, "value": value}
    record |= {"description": description, "type": type, "locale": locale, "unit": unit}
    return verify_batch([record], checker, **options)[0]


def verify_batch(claims: Records, checker: Use = "local", **options: Unpack[SendOptions]) -> Verdicts:
    """Check many values, each distinct one once. Nothing is kept unless `out` names a folder to resume from.

    A claim has "text", "html" or "page", with "field" and "value", and best of all a "description".
    """
    found = read_claims(claims)
    (ready,) = ready_checkers([checker], options)
    out = options.get("out")
    with nullcontext(out) if out else TemporaryDirectory() as folder:
        workload = ready.workload((each.claim for each in found if each.claim.value), Path(folder))
        sent = send([workload], Path(folder), options, announce=None, kept=bool(out))
        entries = workload.entries()
    verdicts = {key: _with_line(entries.get(key), claim) for key, claim in workload.jobs.items()}
    blank = Verdict("no_verdict", reason="there is no value to check")
    cost = total_cost(entries[key] for key in workload.jobs if key in entries)
    return Verdicts(found, [verdicts.get(each.claim.key, blank) for each in found], cost, **vars(sent))


def _with_line(entry: Entry | None, claim: Claim) -> Verdict:
    verdict = read_verdict(entry, claim)
    if verdict.evidence:
        return replace(verdict, evidence=page_line(verdict.evidence, claim.text))
    # A bare "yes" quotes nothing. With several mentions, we would be guessing which it meant.
    lines = {claim.line(each) for each in claim.mentions} if verdict else set()
    return replace(verdict, evidence=lines.pop()) if len(lines) == 1 else verdict
