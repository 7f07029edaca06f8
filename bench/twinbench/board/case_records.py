"""The cases behind the figures, one by one."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from twinbench.adapters.reply import Reply
from twinbench.board.rows import Row, case_key
from twinbench.engine.journal import Entry
from twinbench.render.documents import Document
from twinbench.render.figures import counted
from twinbench.render.tables import Section
from twinbench.runs.cases import Case
from twinbench.suites.suite import Pair

UNTRUE = ("fabricated", "wrong", "missed")
FAILING = (*UNTRUE, "unusable", "error")
WITHHELD = "From a real page, so its values and the reply are withheld; --include-real shows them."

_PRIVATE = ("truth", "decoy", "value", "reply", "error", "prompt", "site", "page")
_LONGEST_QUOTE = 2000
_NOT_SENT = Entry(cost_usd=None, error="not sent")
_NO_REPLY = Reply()


class Replies(Document):
    """One record per request. `records()` suits `pandas.DataFrame`."""

    def __init__(
        self, rows: Sequence[Row], statuses: Sequence[str], *, prompts: bool, include_real: bool
    ) -> None:
        self._rows, self._statuses = rows, statuses
        self._prompts, self._include_real = prompts, include_real

    def _each_record(self) -> Iterator[dict[str, Any]]:
        return (record for _, record in self._cases())

    def _cases(self) -> Iterator[tuple[Case, dict[str, Any]]]:
        for row in self._rows:
            prompts = stored_prompts(row) if self._prompts else None
            for case in row.cases:
                others = case.others.values() if self._statuses == list(FAILING) else ()
                if any(status in self._statuses for status in (case.status, *others)):
                    yield case, reply_record(row, case, prompts, include_real=self._include_real)

    def columns(self) -> Sequence[str]:
        prompts: dict[str, str] | None = {} if self._prompts else None
        return [
            key
            for row in self._rows[:1]
            for key in reply_record(row, row.cases[0], prompts, include_real=False)
        ]

    def data(self) -> Mapping[str, Any]:
        return {"rows": self.records()}

    def sections(self) -> Sequence[Section]:
        return self._sections(located=self._include_real)

    def terminal_sections(self) -> Sequence[Section]:
        return self._sections(located=True)

    def _sections(self, *, located: bool) -> Sequence[Section]:
        sections = [_section(record, place_of(case.pair) * located) for case, record in self._cases()]
        return [*sections, Section(counted(len(sections), "case"))]


def place_of(pair: Pair) -> str:
    return ", ".join(filter(None, (pair.site, pair.page)))


def stored_prompts(row: Row) -> dict[str, str]:
    """By `case_key`. Read on demand, because prompts are most of a run's size."""
    wanted = set(map(case_key, row.cases))
    return {
        key: entry.prompt
        for run in row.sample.runs
        for key, entry in row.sample.extractor.entries(run.folder, prompts=True).items()
        if key in wanted and entry.prompt is not None
    }


def reply_record(
    row: Row, case: Case, prompts: Mapping[str, str] | None, *, include_real: bool
) -> dict[str, Any]:
    pair, grade, entry = case.pair, case.grade, case.entry or _NOT_SENT
    reply = entry.reply or _NO_REPLY
    record = {
        "extractor": row.extractor,
        "condition": row.condition,
        "suite": row.suite,
        "suite_fingerprint": row.suite_fingerprint,
        "pair": pair.id,
        "trap": pair.trap,
        "page_type": pair.page_type,
        "decoy_kind": pair.kind,
        "language": pair.language,
        "field": pair.field,
        "scored": row.sample.counts(case),
        "twin": case.twin,
        "repeat": case.repeat,
        "outcome": case.status,
        "copied_decoy": bool(grade and grade.copied_decoy),
        "placeholder": bool(grade and grade.placeholder),
        "fabrication": case.fabrication,
        "decoy_lost": bool(row.decoy_lost) and case.decoy_lost,
        "truth": pair.truth if case.twin == "present" else None,
        "decoy": pair.decoy,
        "value": _value_text(grade.value if grade else None),
        "reply": reply.text if entry.reply else None,
        "error": entry.error,
        "cost_usd": entry.cost_usd,
        "credits": entry.credits,
        "input_tokens": reply.input_tokens,
        "output_tokens": reply.output_tokens,
        "latency_s": entry.latency_s,
        "finish_reason": reply.finish_reason,
        "model": reply.model,
        "at": entry.at or None,
        "withheld": pair.real and not include_real,
        "site": pair.site,
        "page": pair.page,
        "other_fields_failed": ", ".join(
            f"{name} {outcome}" for name, outcome in case.others.items() if outcome in UNTRUE
        ),
    }
    if prompts is not None:
        record["prompt"] = prompts.get(case_key(case))
    return record | {key: None for key in _PRIVATE if key in record} if record["withheld"] else record


def _value_text(value: object) -> str | None:
    if value is None:
        return None
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
    # A reply's JSON can spell half a surrogate pair, which no output can hold.
    return text.encode(errors="replace").decode()


def _section(record: Mapping[str, Any], place: str) -> Section:
    flags = [flag.replace("_", " ") for flag in ("copied_decoy", "placeholder", "decoy_lost") if record[flag]]
    flags += [record["fabrication"]] if record["fabrication"] in ("misread", "invention") else []
    flags += [] if record["scored"] else ["not scored"]
    flags += [f"repeat {record['repeat']}"] if record["repeat"] > 1 else []
    title = "{outcome}: {extractor} ({condition}) on {pair}, {twin} twin".format_map(record)
    title = ", ".join([title, *flags])
    notes = [f"Page: {place}"] if place else []
    notes += [f"Other fields: {record['other_fields_failed']}."] if record["other_fields_failed"] else []
    if record["withheld"]:
        return Section(title, notes=[*notes, WITHHELD])
    facts = [f"{record['field']}: {record['truth'] or 'not on the page'}"]
    facts += [f"{key}: {record[key]}" for key in ("decoy", "error") if record[key]]
    quote = record["reply"]
    if quote and len(quote) > _LONGEST_QUOTE:
        quote = f"{quote[:_LONGEST_QUOTE]}\n[{len(quote):,} characters; the CSV and JSON have them all]"
    if record.get("prompt"):
        quote = f"{record['prompt']}\n\n[reply]\n{quote or ''}"
    return Section(title, notes=[*notes, "; ".join(facts)], quote=quote)
