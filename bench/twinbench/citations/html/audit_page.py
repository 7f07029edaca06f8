"""What the audit's page says about each statement and source."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from twinbench.citations.answers import CitedAnswer, Statement
from twinbench.citations.metrics import METRICS, Ratio, Scorecard, Scored, caveats, shown, summary
from twinbench.render.html.shell import render_page


class Tag(NamedTuple):
    text: str
    tone: str = ""


_EMPTY = Tag("")
_BOTH, _WRONG, _ALONE = Tag("●", "both"), Tag("✕", "wrong"), Tag("○", "alone")


def audit_page(cards: Sequence[Scorecard], scored: Sequence[Scored], notes: Sequence[str]) -> str:
    return render_page(
        Path(__file__).parent,
        cards=cards,
        scored=scored,
        notes=notes,
        metrics=METRICS,
        tones={"acceptable": "good", "borderline": "warn", "problematic": "bad"},
        caveats=caveats,
        shown=shown,
        summary=summary,
        is_ratio=lambda score: isinstance(score, Ratio),
        verdict=_verdict,
        citations=_citations,
        citation_cells=_citation_cells,
        support_cells=_support_cells,
    )


def _verdict(answer: CitedAnswer, statement: Statement) -> Tag:
    if statement.relevant is False:
        return Tag("filler")
    if supporters := sorted(statement.supported_by & answer.readable):
        return Tag(f"supported by {', '.join(answer.sources[n - 1].label for n in supporters)}", "good")
    if answer.sources and not answer.readable:
        return Tag("no readable source")
    judged = statement.relevant and answer.readable <= statement.support.keys()
    return Tag("unsupported", "bad") if judged else Tag("not judged")


def _citations(answer: CitedAnswer, statement: Statement) -> list[Tag]:
    tags = []
    for number in sorted(statement.cites):
        source = answer.sources[number - 1]
        if source.unreadable:
            tags.append(Tag(f"{source.label}: unreadable"))
        elif statement.relevant and number in statement.support:
            tags.append(Tag(source.label, "good" if statement.support[number] else "bad"))
        else:
            tags.append(Tag(source.label))
    return tags + [Tag(f"{name}: not listed", "warn") for name in statement.dangling]


def _citation_cells(answer: CitedAnswer, statement: Statement) -> Iterator[Tag]:
    for number, source in enumerate(answer.sources, 1):
        supports = None if source.unreadable else statement.support.get(number)
        yield {True: _BOTH, False: _WRONG, None: _ALONE}[supports] if number in statement.cites else _EMPTY


def _support_cells(answer: CitedAnswer, statement: Statement) -> Iterator[Tag]:
    for number, source in enumerate(answer.sources, 1):
        if source.unreadable or number not in statement.support:
            yield Tag("-" if source.unreadable else "?")
        elif statement.support[number]:
            yield _BOTH if number in statement.cites else _ALONE
        else:
            yield _EMPTY
