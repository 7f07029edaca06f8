"""Finds a person: the full name, handles made from it, and a first or last name that stands for it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cached_property

from twinbench.suites.real.data_cuts import passage_of
from twinbench.suites.real.markup import Page, Region, Span, merged
from twinbench.suites.real.spellings import Spellings, is_layout, loosely, plain
from twinbench.suites.real.target import GAP, LETTER, WORD_END, WORD_START
from twinbench.suites.real.text_cuts import line_around
from twinbench.values.free_text import DEGREES, TITLES

_TITLES = {*TITLES, *DEGREES}
_CAPITALISED = rf"(?-i:[A-ZÀ-ÖØ-Þ]){LETTER}+"
_JOINT = r"(?:[^\S\n]{1,40}|[._+'’・·-]{1,2})"
# Shorter handles turn up by chance inside words and identifiers.
_SHORTEST_HANDLE = 4
_SHORTEST_GLUED_NAME = 9
_NAME_BEFORE = re.compile(rf"{WORD_START}(?!(?:But|And|As|When|For|Auch|Und|Aber|Wie) ){_CAPITALISED}[ -]\Z")
_NAME_AFTER = re.compile(rf"[ -]{_CAPITALISED}")
_ARTICLE_BEFORE = re.compile(
    r"\b(?:the|an?|de[rmns]|die|das|zum|beim|ein\w{0,2}|l[ea]|un\w?|el) \Z", re.IGNORECASE
)
_INTRODUCTION = re.compile(
    rf"\b(?:name is[t]?|I am|I['’]m|ich bin|by|von|par|por|mrs?\.?|ms\.?|dr\.?){GAP}\Z", re.I
)
_WHOLE_BEFORE = re.compile(r"""(?:["'=/@<]|mailto:|author-)\Z""")
_WHOLE_AFTER = re.compile(r"""["'/&@?\s]|\.html|\Z""")
_MAILBOX = re.compile(r"[\w.-]{0,30}@[\w-]+(?:\.[\w-]+)+")
_MAILBOX_START = re.compile(r"(?:mailto:|(?<![\w.])@)\Z")
_CO_AUTHOR = re.compile(rf"{GAP}(?:and|und|et|y|&){GAP}{_CAPITALISED}\s{_CAPITALISED}")
_FIRST_AUTHOR = re.compile(rf"{_CAPITALISED}\s{_CAPITALISED}{GAP}(?:and|und|et|y|&){GAP}\Z")


class Names(Spellings):
    @cached_property
    def parts(self) -> list[str]:
        family, comma, given = unicodedata.normalize("NFC", self.target.value).partition(",")
        words = re.findall(r"[^\W_]+", f"{given} {family}" if comma else family)
        return [word for word in words if word.lower() not in _TITLES] or words

    def pattern(self) -> str:
        if len(self.parts) < 2:
            return super().pattern()
        first, *middle, last = map(loosely, self.parts)
        initial = loosely(self.parts[0][0])
        optional = "".join(f"(?:{word}{_JOINT}?)?" for word in middle)
        # A slug may carry a second family name that the byline leaves out.
        extra = r"(?:_[a-z]+(?=[/_]))?"
        spellings = [
            rf"{first}{_JOINT}?{optional}(?:{LETTER}(?:\. ?|[ ._-]))?{last}{extra}",
            rf"{first} {_CAPITALISED} {last}",
            rf"{optional}{last}(?:, ?|{_JOINT})?{first}",
            rf"{initial}(?:\. ?|[_-])(?:{LETTER}\. ?)?{optional}{last}",
            rf"{last}, {initial}\.",
            rf"{first} (?-i:{re.escape(self.parts[-1][0].upper())})\.",
        ]
        genitive = "s?" if self.target.locale[:2] in ("de", "sv", "da", "nb", "no", "nl") else ""
        # A digit or a capital ends a name in a handle, as in JaneDoe84 and JaneDoeWrites.
        pattern = rf"{WORD_START}(?:{'|'.join(spellings)}){genitive}(?:{WORD_END}|(?-i:(?=[A-Z\d])))"
        glued = len(self.parts[0] + self.parts[-1]) >= _SHORTEST_GLUED_NAME
        return f"{pattern}|{first}{optional}{last}" if glued else pattern

    def matches(self, text: str) -> Iterable[Span]:
        """Every spelling has the first or last name in it, and the full pattern is slow on megabytes."""
        pattern = re.compile(self.pattern(), re.IGNORECASE)
        for window in merged(Span(max(0, start - 90), end + 90) for start, end in self._part_hits(text)):
            for match in pattern.finditer(text, *window):
                yield self._with_address(text, Span(*match.span()))

    def is_distinctive(self) -> bool:
        return len(self.parts) > 1

    def in_text(self, page: Page) -> list[Span]:
        full = super().in_text(page)
        return merged([*full, *self._lone_parts_in_text(page, full)])

    def in_data(self, page: Page) -> Iterator[tuple[Span, Region]]:
        full = list(super().in_data(page))
        yield from full
        taken = {offset for span, _ in full for offset in range(*span)}
        text = page.data.text
        for hit in self._part_hits(text):
            span = _token_around(text, hit)
            region = page.region_at(page.data.to_source(span.start))
            if region and hit.start not in taken and self._is_handle(page, span, region):
                taken.update(range(*span))
                yield self._with_address(text, span), region

    def has_co_author(self, page: Page, spans: list[Span]) -> bool:
        """Whether a byline names somebody else too, who would be a right answer on the absent twin."""
        for span in spans:
            line = line_around(page, span, self.target)
            first = _FIRST_AUTHOR.search(line.text, max(0, span.start - 80), span.start)
            if first or line.after(_CO_AUTHOR, span.end):
                names = Span(first.start(), span.end) if first else span
                if line_around(page, names, self.target).with_label(names) != names:
                    return True
        return False

    def _part_hits(self, text: str) -> list[Span]:
        # An initial would match everywhere.
        ends = [part for part in (self.parts[0], self.parts[-1]) if part[1:] or not part.isascii()]
        parts = dict.fromkeys(map(loosely, ends or [self.target.value]))
        return [Span(*hit.span()) for hit in re.finditer("|".join(parts), text, re.IGNORECASE)]

    def _with_address(self, text: str, span: Span) -> Span:
        """An email address or @handle made from the name goes whole."""
        prefix = _MAILBOX_START.search(text, max(0, span.start - 7), span.start)
        mailbox = _MAILBOX.match(text, span.end)
        return Span(prefix.start() if prefix else span.start, mailbox.end() if mailbox else span.end)

    def _is_handle(self, page: Page, span: Span, region: Region) -> bool:
        """A whole value, address segment or mailbox that is one name, or one with part of the other."""
        passage = passage_of(page, region, self.target)
        token = plain(passage.text[span.start : span.end])
        first, last = plain(self.parts[0]), plain(self.parts[-1])
        whole = span.start == passage.bounds.start or passage.before(_WHOLE_BEFORE, span.start)
        if is_layout(region) or not (whole and passage.after(_WHOLE_AFTER, span.end)):
            return False
        if passage.before(_NAME_BEFORE, span.start) or passage.after(_NAME_AFTER, span.end):
            return False
        shortened = token == first[0] + last or (token.startswith(first) and (first + last).startswith(token))
        if token not in (first, last) and not (shortened and len(token) >= _SHORTEST_HANDLE):
            return False
        if passage.after(re.compile(r"\s"), span.end) and not passage.after(
            re.compile(r"\s+[|–-]"), span.end
        ):
            return passage.before(re.compile(r"author-\Z"), span.start) is not None
        context = passage.text[max(passage.bounds.start, span.start - 30) : span.start]
        address = context.endswith(("/", "@")) or passage.after(_MAILBOX, span.end)
        capitalised = passage.text[span.start].isupper() and region.kind == "attribute"
        return bool(address or capitalised or self.is_keyed(page, span, region))

    def _lone_parts_in_text(self, page: Page, full: list[Span]) -> Iterator[Span]:
        """A name that the page also gives to somebody else, or uses as a word, goes only where clear."""
        text = page.flow.text
        taken = {offset for span in full for offset in range(*span)}
        for part in {self.parts[0], self.parts[-1]} - {part for part in self.parts if len(part) < 3}:
            hits = re.finditer(rf"{WORD_START}{loosely(part)}{WORD_END}", text, re.IGNORECASE)
            spans = [Span(*hit.span()) for hit in hits if hit.start() not in taken]
            mailboxes = [span for span in spans if text.startswith("@", span.end)]
            yield from (self._with_address(text, span) for span in mailboxes)
            spans = [span for span in spans if span not in mailboxes]
            lone = [span for span in spans if not _is_another(text, span)]
            for span in lone:
                line = line_around(page, span, self.target)
                if (
                    len(lone) == len(spans)
                    or line.stands_apart(span)
                    or line.before(_INTRODUCTION, span.start)
                ):
                    yield span


def _is_another(text: str, span: Span) -> bool:
    """Whether this use of a name is a common word, or part of another name."""
    reach = max(0, span.start - 40)
    introduced = _INTRODUCTION.search(text, reach, span.start)
    before = _NAME_BEFORE.search(text, reach, span.start) or _ARTICLE_BEFORE.search(text, reach, span.start)
    return text[span.start].islower() or bool(
        _NAME_AFTER.match(text, span.end) or (before and not introduced)
    )


def _token_around(text: str, span: Span) -> Span:
    start, end = span
    while start > max(0, span.start - 20) and text[start - 1].isalpha():
        start -= 1
    while end < min(len(text), span.end + 20) and text[end].isalpha():
        end += 1
    return Span(start, end)
