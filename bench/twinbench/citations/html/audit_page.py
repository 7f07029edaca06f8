"""What the audit's page says about each statement and source."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from twinbench.citations.answers import CitedAnswer, Source, Statement
from twinbench.citations.evidence import Evidence
from twinbench.citations.metrics import METRICS, Ratio, Scorecard, Scored, caveats, shown, summary
from twinbench.render.html.shell import render_page

_EXCERPT_SIZE = 500


class Tag(NamedTuple):
    text: str
    tone: str = ""


class Mark(NamedTuple):
    """How a statement and a source stand to each other."""

    sign: str
    meaning: str
    tone: str = ""


_BOTH = Mark("●", "cited, and supports it", "good")
_WRONG = Mark("✕", "cited, but does not support it", "bad")
_UNCITED = Mark("○", "supports it, but is not cited", "good")
_UNJUDGED = Mark("?", "not judged")
_UNREADABLE = Mark("–", "unreadable")
_NEITHER = Mark("", "not cited, and does not support it")


def audit_page(cards: Sequence[Scorecard], scored: Sequence[Scored], notes: Sequence[str]) -> str:
    return render_page(
        Path(__file__).parent,
        cards=cards,
        scored=scored,
        notes=notes,
        metrics=METRICS,
        tones={"acceptable": "good", "borderline": "warn", "problematic": "bad"},
        legend=(_BOTH, _WRONG, _UNCITED, _UNJUDGED, _UNREADABLE),
        caveats=caveats,
        shown=shown,
        summary=summary,
        is_ratio=lambda score: isinstance(score, Ratio),
        is_link=_is_link,
        verdict=_verdict,
        citations=_citations,
        citation_marks=_citation_marks,
        support_marks=_support_marks,
        grounds=partial(_grounds, lru_cache(maxsize=256)(Evidence)),
    )


def _verdict(answer: CitedAnswer, statement: Statement) -> Tag:
    if statement.relevant is False:
        return Tag("filler")
    if supporters := sorted(statement.supported_by & answer.readable):
        return Tag(f"supported by {' '.join(f'[{answer.sources[n - 1].label}]' for n in supporters)}", "good")
    if not answer.readable and (answer.sources or answer.citations_unread):
        return Tag("no readable source")
    judged = statement.relevant and answer.readable <= statement.support.keys()
    return Tag("unsupported", "bad") if judged else Tag("not judged")


def _citations(answer: CitedAnswer, statement: Statement) -> list[Tag]:
    tags = []
    for number in sorted(statement.cites):
        cites, mark = f"cites [{answer.sources[number - 1].label}]", _mark(answer, statement, number)
        words = {_WRONG: ": no support", _UNREADABLE: ": unreadable"}.get(mark, "")
        tags.append(Tag(cites + words, mark.tone))
    return tags + [Tag(f"cites {name}: not listed", "warn") for name in statement.dangling]


def _mark(answer: CitedAnswer, statement: Statement, number: int) -> Mark:
    if answer.sources[number - 1].unreadable:
        return _UNREADABLE
    if statement.relevant is False or number not in statement.support:
        return _UNJUDGED
    if number in statement.cites:
        return _BOTH if statement.support[number] else _WRONG
    return _UNCITED if statement.support[number] else _NEITHER


def _marks(answer: CitedAnswer, statement: Statement) -> list[Mark]:
    return [_mark(answer, statement, number) for number in range(1, len(answer.sources) + 1)]


def _citation_marks(answer: CitedAnswer, statement: Statement) -> list[Mark | None]:
    return [mark if n in statement.cites else None for n, mark in enumerate(_marks(answer, statement), 1)]


def _support_marks(answer: CitedAnswer, statement: Statement) -> list[Mark | None]:
    return [None if mark in (_WRONG, _NEITHER) else mark for mark in _marks(answer, statement)]


def _grounds(evidence_in: Callable[[str], Evidence], answer: CitedAnswer) -> dict[str, Any]:
    """For the page's script: why each statement got its verdict from each source."""
    return {
        "sources": [
            {"label": each.label, "name": _name(each), "url": each.url if _is_link(each.url) else None}
            for each in answer.sources
        ],
        "statements": [
            [_ground(evidence_in, answer, statement, n) for n in range(1, len(answer.sources) + 1)]
            for statement in answer.sentences
        ],
    }


def _ground(
    evidence_in: Callable[[str], Evidence], answer: CitedAnswer, statement: Statement, number: int
) -> dict[str, Any]:
    mark, reading = _mark(answer, statement, number), statement.readings.get(number)
    ground: dict[str, Any] = {"verdict": mark.meaning, "tone": mark.tone, "cited": number in statement.cites}
    if unreadable := answer.sources[number - 1].unreadable:
        return ground | {"said": f"It could not be read: {unreadable}."}
    if statement.relevant is False:
        return ground | {"said": "Filler needs no support."}
    if reading is None:
        given = number in statement.support
        return ground | {"said": "This label came with the answer." if given else "No judge has read it."}
    passage, caption = reading.passage, "The passage that the judge read"
    if reading.is_long:
        caption = f"The closest sentences in the {len(passage):,} characters that the judge read"
        passage = evidence_in(passage).passage(statement.claim, _EXCERPT_SIZE, context=False)
    return ground | {"said": reading.said, "score": reading.score, "passage": passage, "caption": caption}


def _is_link(url: str) -> bool:
    return url.lower().startswith(("http://", "https://"))


def _name(source: Source) -> str:
    return source.title or source.url or "Untitled source"
