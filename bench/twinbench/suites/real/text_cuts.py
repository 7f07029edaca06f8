"""Cuts statements out of what a reader sees, and then the elements that they leave empty."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from twinbench.suites.real.markup import Element, Page, Span, merged
from twinbench.suites.real.phrases import Passage
from twinbench.suites.real.target import Target

_LONGEST_SENTENCE = 400
_LONGEST_LABEL = 40
_SENTENCE_END = re.compile(r"(?<!\b\w)(?<!\bDr)(?<!\bMr)[.!?]+[\"”’)]?(?:\s+|\Z)|。")
_CLAUSE_END = re.compile(rf"[,;]\s+|\s(?:and|but|und)\s+|、|{_SENTENCE_END.pattern}")
_TEXT_RUN = re.compile(r"[^\n\x1f]+")
_WORDING = re.compile(r"[^\s|·•–—~→›»/,;:：.*()\[\]-]")
_OTHER_CONTENT = re.compile(
    r"<(?:img|input|script|style|iframe|video|audio|select|textarea|meta|link)\b", re.I
)
_LINK = re.compile(r"<a\s", re.IGNORECASE)
_COLUMN_HEADINGS = re.compile(r"</th>\s*<th\b", re.IGNORECASE)
_LINE_BREAK = re.compile(r"<br\s*/?>", re.IGNORECASE)
_FRAME = frozenset({"", "html", "head", "body", "title"})
_HEADINGS = frozenset({"title", "h1"})
_CELLS = frozenset({"td", "th"})


def line_around(page: Page, span: Span, target: Target) -> Passage:
    """The line that holds a span of the flow, short of any other link: a menu entry is no label."""
    text = page.flow.text
    start = max(text.rfind("\n", 0, span.start) + 1, span.start - _LONGEST_SENTENCE)
    end = text.find("\n", span.end, span.end + _LONGEST_SENTENCE)
    for offset in range(start, span.start):
        if text[offset] == "\x1f" and page.source.startswith(("</a>", "</A>"), page.flow.to_source(offset)):
            start = offset + 1
    return Passage(
        text, Span(start, end if end >= 0 else min(len(text), span.end + _LONGEST_SENTENCE)), target
    )


def statement_around(page: Page, span: Span, target: Target) -> Span:
    """Widen a value in the flow to its sign, its label and its punctuation, or to its sentence."""
    line = line_around(page, span, target)
    value = line.with_affixes(span)
    if slug := line.slug_cut(value):
        return slug
    in_heading = any(element.name in _HEADINGS for element in page.element_at(span.start).lineage())
    # In "Desk lamp: $40" as a heading, the words before the colon are the page's subject.
    labelled = line.with_label(value, any_before_colon=not in_heading)
    if labelled == value and not in_heading and not line.stands_apart(value):
        labelled = _sentence_around(page.flow.text, value) or value
    statement = line.closed_up(labelled)
    if labelled == value and line.is_all(statement) and _line_break_at(page, line.bounds.start - 1):
        above = line_around(page, Span(line.bounds.start - 1, line.bounds.start - 1), target)
        label = above.with_label(Span(above.bounds.end, above.bounds.end), any_before_colon=True)
        return Span(label.start, statement.end) if above.is_all(label) else statement
    return statement


def _line_break_at(page: Page, offset: int) -> Span | None:
    found = offset >= 0 and _LINE_BREAK.match(page.source, page.flow.to_source(offset))
    return Span(*found.span()) if found else None


def _sentence_around(text: str, span: Span) -> Span | None:
    """The sentence, or failing that the clause, if it can go without taking another figure along."""
    start = max(text.rfind("\n", 0, span.start) + 1, span.start - _LONGEST_SENTENCE)
    rest = text[span.end : span.end + _LONGEST_SENTENCE].partition("\n")[0]
    if not _SENTENCE_END.search(rest):
        return None
    for boundary in (_SENTENCE_END, _CLAUSE_END):
        first = max((match.end() for match in boundary.finditer(text, start, span.start)), default=start)
        last = next(boundary.finditer(rest))
        whole = first > span.start - _LONGEST_SENTENCE
        if whole and not re.search(r"\d", text[first : span.start] + rest[: last.start()]):
            return Span(first, span.end + (last.end() if last[0].strip().isalpha() else last.start()))
    return None


class TextCutter:
    """Turns spans of the flow into spans of the source."""

    def __init__(self, page: Page, statements: list[Span], target: Target) -> None:
        self._page = page
        self._target = target
        self._statements = merged(statements)
        remaining = list(page.flow.text)
        for start, end in self._statements:
            remaining[start:end] = " " * (end - start)
        self._remaining = "".join(remaining)
        # Many statements share their outer elements, which are long to search.
        self._says = cache(lambda element: bool(_WORDING.search(self._remaining, *page.flow_span(element))))
        self._holds_more = cache(lambda element: bool(_OTHER_CONTENT.search(page.source, *element.span)))

    def cuts(self) -> Iterator[Span]:
        for statement in self._statements:
            runs = list(_TEXT_RUN.finditer(self._page.flow.text, *statement))
            # Longer blanks are the indentation between tags.
            yield from (
                self._page.flow.source_span(Span(*run.span()))
                for run in runs
                if run[0].strip() or not run[0][1:]
            )
            holders = [self._page.element_at(run.start()) for run in runs if run[0].strip()]
            if holders and (label := self._label_before(holders[0], statement)):
                yield from self._page_text_of(label) if label.name in _CELLS else [label.span]
            yield from (emptied.span for holder in holders if (emptied := self._emptied(holder)))

            yield from self._spare_line_breaks(statement)

    def _spare_line_breaks(self, statement: Span) -> Iterator[Span]:
        """The <br> tags inside a statement, and one more if it had a line to itself."""
        line = line_around(self._page, statement, self._target)
        yield from filter(None, (_line_break_at(self._page, offset) for offset in range(*statement)))
        if line.is_all(statement):
            edges = (
                _line_break_at(self._page, offset) for offset in (line.bounds.end, line.bounds.start - 1)
            )
            yield from islice(filter(None, edges), 1)

    def _page_text_of(self, element: Element) -> list[Span]:
        runs = _TEXT_RUN.finditer(self._page.flow.text, *self._page.flow_span(element))
        return [self._page.flow.source_span(Span(*run.span())) for run in runs]

    def _label_before(self, holder: Element, statement: Span) -> Element | None:
        """A label in an element of its own, just before one that the statement opens."""
        for element in holder.lineage():
            start = self._page.flow_span(element).start
            if element.name in _FRAME or _WORDING.search(self._remaining, start, statement.start):
                break
            if element.name == "dd" and element.next and element.next.name == "dd":
                break
            if element.previous and self._labels(element.previous, element):
                return element.previous
        return None

    def _emptied(self, holder: Element) -> Element | None:
        """The outermost element left with nothing to show, or with only a label."""
        outermost = inner = None
        for element in holder.lineage():
            if element.name in _FRAME or self._holds_more(element):
                break
            if self._says(element) and not (inner and self._only_labels(element, inner)):
                break
            inner = element
            # A cell goes only with its row, or the cells after it would move under the wrong heading.
            outermost = outermost if element.name in _CELLS else element
        return outermost

    def _only_labels(self, parent: Element, emptied: Element) -> bool:
        """Whether all that is left in the parent is a label for its emptied child."""
        start, end = self._page.flow_span(parent)
        label = emptied.previous
        if label and self._labels(label, emptied):
            first, last = self._page.flow_span(label)
            return not (
                _WORDING.search(self._remaining, start, first) or _WORDING.search(self._remaining, last, end)
            )
        wording = _WORDING.search(self._remaining, start, end)
        speaker = self._page.element_at(wording.start()) if wording else parent
        is_another_link = any(one.name == "a" and one.start > parent.start for one in speaker.lineage())
        return not is_another_link and self._reads_as_label(Span(start, end))

    def _labels(self, label: Element, emptied: Element) -> bool:
        span = self._page.flow_span(label)
        if not self._says(label) or _WORDING.search(
            self._remaining, span.end, self._page.flow_span(emptied).start
        ):
            return False
        if self._holds_more(label) or label.name in _HEADINGS | {"li"}:
            return False
        if _LINK.search(self._page.source, *label.span):
            return False
        first_of_two = label.name in _CELLS and not (
            label.previous or emptied.next or self._has_headings(label)
        )
        classed = re.search(r"(?<![a-z-])label|[_-]label(?!=)", self._page.start_tag(label), re.IGNORECASE)
        by_markup = (
            label.name == "dt"
            or first_of_two
            or ((classed or self._is_fact_row(label, emptied)) and self._is_short(span))
        )
        return bool(by_markup) or self._reads_as_label(span)

    def _has_headings(self, cell: Element) -> bool:
        """Under column headings, the first cell of a row is data."""
        table = next((element for element in cell.lineage() if element.name == "table"), cell)
        return bool(_COLUMN_HEADINGS.search(self._page.source, table.start, cell.start))

    def _is_fact_row(self, label: Element, emptied: Element) -> bool:
        """Two like elements in one of several like rows. Beside a price or a name, the first is no label."""
        row = label.parent
        if not row or self._target.type in ("money", "person") or label.previous or emptied.next:
            return False
        rows = (self._page.start_tag(other) for other in (row.previous, row.next) if other)
        return label.name == emptied.name != "p" and self._page.start_tag(row) in rows

    def _is_short(self, span: Span) -> bool:
        wording = " ".join(self._remaining[span.start : span.end].split())
        return len(wording) <= _LONGEST_LABEL and not re.search(r"\d", wording)

    def _reads_as_label(self, span: Span) -> bool:
        if not self._is_short(span):
            return False
        wording = " ".join(self._remaining[span.start : span.end].split())
        names_field = wording.lower().endswith(" ".join(self._target.name_words)) and wording.count(" ") < 4
        return wording.endswith((":", "：")) or names_field or bool(self._target.label.fullmatch(wording))
