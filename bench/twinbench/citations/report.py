"""An audit's results, in every format."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from twinbench.citations.answers import CitedAnswer, Statement
from twinbench.citations.judging import JudgeWork
from twinbench.citations.metrics import (
    METRICS,
    Figure,
    Metric,
    Ratio,
    Scorecard,
    Scored,
    caveats,
    score_answer,
    scorecards,
    shown,
    summary,
)
from twinbench.render.documents import Document
from twinbench.render.figures import NOTHING, counted, dollars
from twinbench.render.tables import Column, Section, Table

_MOST_UNREADABLE_SHOWN = 20
_COLUMNS = (
    Column("Metric", "words"),
    Column("Mean"),
    Column("95% interval"),
    Column("Answers"),
    Column("Band", "words"),
    Column("Goal"),
)


class Audit(Document):
    """`rows` has a scorecard for each system, and `scored` every answer with its labels and metrics."""

    formats = (*Document.formats, "html")

    def __init__(self, answers: Sequence[CitedAnswer], work: JudgeWork | None = None) -> None:
        self.work = work
        self.scored = [Scored(answer, score_answer(answer)) for answer in answers]
        self.rows = scorecards(self.scored)

    def data(self) -> Mapping[str, Any]:
        return {
            "rows": [_row(card) for card in self.rows],
            "judge": self.work and self.work.judge,
            "requests": self.work.requests if self.work else 0,
            "cost_usd": self.work.cost_usd if self.work else 0,
            "unreadable_replies": self.work.unreadable_replies if self.work else 0,
            "answers": [_answer_record(each) for each in self.scored],
        }

    def sections(self) -> list[Section]:
        return [*map(_scorecard_section, self.rows), *self._unreadable(), Section(notes=self.notes())]

    def page(self) -> str:
        from twinbench.citations.html.audit_page import audit_page

        return audit_page(self.rows, self.scored, self.notes())

    def notes(self) -> list[str]:
        work, notes = self.work, []
        if work and work.requests:
            notes.append(
                f"Judged by {work.judge}: {counted(work.requests, 'request')}, cost {dollars(work.cost_usd)}."
            )
        if work and work.unreadable_replies:
            notes.append(f"No verdict could be read in {work.unreadable_replies:,} of the judge's replies.")
        if any(each.answer.relevance_assumed for each in self.scored):
            notes.append(
                "This judge covers support alone, from the likeliest passages of each source, and takes "
                "every statement as relevant. It is a rough guide: on real answers it often misses support."
            )
        if not work and any(figure.unjudged for card in self.rows for figure in card.figures.values()):
            notes.append(
                "What is not measured needs labels or a judge: add --judge local (offline, support only) "
                "or --judge PROVIDER/MODEL."
            )
        return [*notes, "The bands are DeepTRACE's. No metric says whether an answer is true."]

    def _unreadable(self) -> Iterator[Section]:
        causes = {
            source.url or f"source {source.label} of {each.answer.question!r}": source.unreadable
            for each in self.scored
            for source in each.answer.sources
            if source.unreadable
        }
        lines = [f"{name}: {cause}" for name, cause in causes.items()]
        if len(lines) > _MOST_UNREADABLE_SHOWN:
            lines[_MOST_UNREADABLE_SHOWN:] = [f"The JSON and HTML reports list all {len(lines):,}."]
        if lines:
            yield Section("Unreadable sources", notes=lines)


def _scorecard_section(card: Scorecard) -> Section:
    def line(metric: Metric, figure: Figure) -> list[str]:
        return [metric.title, *shown(figure), f"{figure.n:,}", figure.band or NOTHING, metric.goal]

    table = Table(_COLUMNS, [line(metric, card.figures[metric.key]) for metric in METRICS])
    return Section(f"{card.system}: {summary(card)}", table, caveats(card))


def _row(card: Scorecard) -> dict[str, Any]:
    facts = asdict(card)
    return {"system": card.system, **facts.pop("figures"), **facts.pop("counts"), **facts}


def _answer_record(scored: Scored) -> dict[str, Any]:
    answer = scored.answer
    readable = answer.readable

    def statement_record(statement: Statement) -> dict[str, Any]:
        return {
            "text": statement.text,
            "heading": statement.heading,
            "relevant": None if answer.relevance_assumed else statement.relevant,
            "stance": statement.stance,
            "cites": sorted(statement.cites),
            "dangling": statement.dangling,
            "supported_by": sorted(statement.supported_by) if statement.support or not readable else None,
            "unjudged_against": sorted(readable - statement.support.keys()),
            "judge_said": {str(number): each.said for number, each in sorted(statement.readings.items())},
        }

    return {
        "system": answer.system,
        "question": answer.question,
        "debate": answer.debate,
        "confidence": answer.confidence,
        "citations_unread": answer.citations_unread,
        "metrics": {
            key: score._asdict() if isinstance(score, Ratio) else None for key, score in scored.scores.items()
        },
        "statements": list(map(statement_record, answer.statements)),
        "sources": [
            {"number": each.label, "url": each.url, "title": each.title, "unreadable": each.unreadable}
            for each in answer.sources
        ],
    }
