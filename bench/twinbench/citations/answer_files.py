"""Reads saved answers: JSON lines, one pasted Markdown answer, or records in memory."""

import os
import re
import unicodedata
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, PositiveInt, model_validator

from twinbench.citations.answers import CitedAnswer, Source, SourceList, Stance, Statement, page_key
from twinbench.citations.exports import with_plain_markers, without_trimmings
from twinbench.citations.responses import normalise
from twinbench.citations.source_lists import linked_sources, take_sources
from twinbench.citations.statements import split_statements
from twinbench.errors import InputError
from twinbench.files import AnyCase, Record, Records, read_records, read_text

MAX_ANSWER_CHARACTERS = 200_000
MAX_SOURCES = 999
_PASTED = (".md", ".markdown", ".txt")


class _SourceRecord(Record):
    url: str | None = None
    title: str | None = None
    text: str | None = None
    number: str | None = None
    readable: bool = True

    @model_validator(mode="before")
    @classmethod
    def _bare_url(cls, data: Any) -> Any:
        return {"url": data} if isinstance(data, str) else data


class _StatementRecord(Record):
    text: str = Field(max_length=MAX_ANSWER_CHARACTERS)
    relevant: bool | None = None
    stance: Annotated[Stance | None, AnyCase] = None
    cites: list[PositiveInt] | None = None
    supported_by: list[PositiveInt] | None = None


class _AnswerRecord(Record):
    system: str = Field(min_length=1)
    question: str = ""
    debate: bool = False
    answer: str | None = None
    sources: list[_SourceRecord] | None = Field(None, max_length=MAX_SOURCES)
    source_list: Annotated[SourceList, AnyCase] = "shown"
    response: dict[str, Any] | None = None
    confidence: int | None = Field(None, ge=1, le=5)
    statements: list[_StatementRecord] | None = None


def read_answers(records: Records, *, question: str | None = None, debate: bool = False) -> list[CitedAnswer]:
    """Read answers and split them into statements. `question` and `debate` describe a pasted answer."""
    path = Path(records) if isinstance(records, str | os.PathLike) else None
    if path and path.suffix.lower() in _PASTED:
        if debate and not question:
            raise InputError(f"{path}: a stance is taken towards a question, so --debate needs --question")
        pasted = _AnswerRecord(
            system=path.stem, question=question or "", debate=debate, answer=read_text(path)
        )
        if (pasted.answer or "").lstrip().startswith('{"'):
            raise InputError(f"{path}: this is JSON, not a pasted answer; name the file .jsonl")
        found = [(str(path), pasted)] if (pasted.answer or "").strip() else []
    elif question or debate:
        raise InputError("--question and --debate describe a pasted answer (.md); each JSON line has its own")
    else:
        found = list(read_records(records, _AnswerRecord))
    if not found:
        raise InputError(f"{path or 'the list'}: has no answers")
    answers, spellings = [], dict[str, str]()
    for place, record in found:
        name = " ".join(record.system.split())
        system = spellings.setdefault(unicodedata.normalize("NFKC", name).casefold(), name)
        try:
            answers.append(_answer(system, record))
        except ValueError as error:
            raise InputError(f"{place}: {error}") from None
    return answers


def _answer(system: str, record: _AnswerRecord) -> CitedAnswer:
    text, source_list = record.answer, record.source_list
    sources = [_source(number, source) for number, source in enumerate(record.sources or (), 1)]
    if text is None and record.response is not None:
        try:
            answer = normalise(record.response)
        except ValueError as error:
            raise ValueError(f"response: {error}") from None
        text, sources, source_list = answer.text, answer.sources, answer.source_list
    if record.statements or (record.statements is not None and not text):
        statements = [_labelled(number, each, sources) for number, each in enumerate(record.statements, 1)]
    elif text is None:
        raise ValueError("answer: is missing")
    else:
        text, listed = take_sources(_tidied(text))
        sources = _merged(sources, listed)
        text = with_plain_markers(text, sources)
        if not sources and (sources := linked_sources(text)):
            source_list = "cited"
        statements = split_statements(text, sources)
    labelled = any(each.cites is not None for each in record.statements or ())
    return CitedAnswer(
        system,
        record.question,
        record.debate,
        statements,
        sources,
        source_list,
        record.confidence,
        citations_unread=not labelled and _has_unread_citations(statements, sources),
    )


def _tidied(text: str) -> str:
    # An export's embedded pictures can outweigh its words many times over.
    text = re.sub(r"(?<=;base64,)[\w+/=]+", "", text)
    if len(text) > MAX_ANSWER_CHARACTERS:
        raise ValueError(f"the answer is longer than the limit of {MAX_ANSWER_CHARACTERS:,} characters")
    return without_trimmings(text.replace("\r\n", "\n").replace("\r", "\n"))


def _has_unread_citations(statements: list[Statement], sources: list[Source]) -> bool:
    """A stray `[9]` or link is the answer's own mistake. `[turn0search1]` is only a name that we lack."""
    dangling = [name for each in statements for name in each.dangling]
    if any(each.cites for each in statements) or any(re.match(r"\[\d+\]|http", name) for name in dangling):
        return False
    return bool(statements and (sources or dangling))


def _merged(given: list[Source], in_text: list[Source]) -> list[Source]:
    """The given list stands. The text's own list says, by URL or else by place, what its markers mean."""
    by_page = {page_key(source.url): source for source in reversed(given) if source.url}
    for place, entry in enumerate(in_text):
        same_place = given[place] if len(given) == len(in_text) else None
        if same_place and page_key(same_place.url) in ("", page_key(entry.url)):
            same_place.aliases += (entry.label,)
        elif source := by_page.get(page_key(entry.url)):
            source.aliases += (entry.label,)
    return given or in_text


def _source(place: int, record: _SourceRecord) -> Source:
    return Source(
        record.number or str(place),
        (record.url or "").strip(),
        record.title or "",
        record.text if record.text and record.text.strip() else None,
        unreadable=None if record.readable else "marked as unreadable",
    )


def _labelled(place: int, record: _StatementRecord, sources: list[Source]) -> Statement:
    listed = range(1, len(sources) + 1)
    complete = record.cites is not None and record.supported_by is not None
    parts = [] if complete else split_statements(without_trimmings(record.text), sources)
    claim = " ".join(part.claim for part in parts) or record.text
    statement = Statement(record.text, claim, relevant=record.relevant, stance=record.stance)
    if record.cites is None:
        statement.cites = frozenset(number for part in parts for number in part.cites)
        statement.dangling = tuple(dict.fromkeys(name for part in parts for name in part.dangling))
    else:
        statement.cites = frozenset(number for number in record.cites if number in listed)
        statement.dangling = tuple(f"[{number}]" for number in sorted(set(record.cites) - statement.cites))
    if record.supported_by is not None:
        for number in set(record.supported_by).difference(listed):
            raise ValueError(f"statements.{place}.supported_by: there is no source {number}")
        statement.support = {number: number in record.supported_by for number in listed}
    return statement
