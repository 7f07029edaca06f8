"""Widens a value to what must go with it, so that the text closes over the cut."""

import re
from dataclasses import dataclass

from twinbench.suites.real.markup import Span
from twinbench.suites.real.target import ASIDE, CURRENCY, GAP, LETTER, Target

_REACH = 100
_SEPARATOR = r"[|｜·•–—/,;:»、-]"
_EDGE = r"""[\n"<>]"""


def _ending(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{pattern})\Z", re.IGNORECASE)


_AT_BOUNDARY = _ending(rf"(?:[^\w\s]|[\d\n\x1f]){GAP}")
_COLON_LABEL = _ending(rf"(?<![^\W_])(?:{LETTER}(?:{LETTER}|[.'’-])*+ ?){{1,4}}{GAP}{ASIDE}[:：]{GAP}")
_INTENSIFIER = _ending(r"\b(?:for|at|from|now|für|ab|jetzt) ")
_AT_START = _ending(rf"(?:{_EDGE}|[(\[。]|[.!?]\s){GAP}")
_AFTER_SEPARATOR = _ending(rf"[^\S\n]*{_SEPARATOR}{GAP}")
_AFTER_BRACKET = _ending(rf"[(\[（〈【]{GAP}")
_BEFORE_BRACKET = re.compile(rf"{GAP}[)\]）〉】]")
_BEFORE_SEPARATOR = re.compile(rf"{GAP}{_SEPARATOR}(?!\d){GAP}")
_BEFORE_STOP = re.compile(rf"{GAP}[.!?。]+(?!\w){GAP}")
_BEFORE_END = re.compile(rf"{GAP}(?:{_EDGE}|[)\]]|\Z)")
_PROFILE_FOLDER = _ending(r"(?<=/)(?:aut\w{2,5}|writers?|contributors?|profiles?|people|staff|users?|in)/")
_SLUG_JOINT = re.compile(r"[._+-][^\W_]")
_SIGN = re.compile(CURRENCY, re.IGNORECASE)
_LEADING_SIGN = re.compile(rf"{CURRENCY}{GAP}(?=\d)", re.IGNORECASE)
_TRAILING_SIGN = _ending(rf"(?<![\d\s]){GAP}{CURRENCY}{GAP}")
_AMOUNT = _ending(rf"\d[\d.,\x1f]*+{GAP}")
_IN_SLUG = _ending(r"[^\W_][._+/-]")


@dataclass(frozen=True)
class Passage:
    """The part of a text that a cut may not leave: a line of the page, an attribute or a script."""

    text: str
    bounds: Span
    target: Target

    def before(self, pattern: re.Pattern[str], offset: int) -> re.Match[str] | None:
        """The longest match of a pattern that ends in `\\Z`, up to the offset."""
        return pattern.search(self.text, max(self.bounds.start, offset - _REACH), offset)

    def after(self, pattern: re.Pattern[str], offset: int) -> re.Match[str] | None:
        return pattern.match(self.text, offset, self.bounds.end)

    def is_all(self, span: Span) -> bool:
        return self._opens(span.start) and not self.text[span.end : self.bounds.end].strip()

    def with_affixes(self, span: Span) -> Span:
        prefix, suffix = self.target.affixes
        before, after = self.before(prefix, span.start), self.after(suffix, span.end)
        whole = Span(before.start() if before else span.start, after.end() if after else span.end)
        return self.without_anothers_sign(whole) if self.target.type == "money" else whole

    def without_anothers_sign(self, span: Span) -> Span:
        """In "80 € 65 €", the first sign is the first amount's. In "$80 $65" and "2 $65" it is not."""
        sign = self.after(_LEADING_SIGN, span.start)
        if not (sign and (neighbour := self.before(_AMOUNT, span.start))):
            return span
        has_own = _SIGN.search(self.text, sign.end(), span.end) or sign[0][-1].isspace()
        is_spoken_for = has_own and not self.before(_TRAILING_SIGN, neighbour.start())
        return Span(sign.end(), span.end) if is_spoken_for else span

    def with_label(self, span: Span, *, any_before_colon: bool = False) -> Span:
        """Take in a whole label where one stands before the value, or else the word that leads to it."""
        starts = [span.start]
        reach = max(self.bounds.start, span.start - _REACH)
        for word in re.finditer(r"[\u3040-\u9fff]|\w+|[©(]", self.text[reach : span.start]):
            start = reach + word.start()
            if self.target.label.fullmatch(self.text, start, span.start):
                if self._opens(start) or self.before(_AT_BOUNDARY, start):
                    starts.append(start)
                elif self.target.label_word.fullmatch(self.text[start : span.start].rstrip().rstrip(":：")):
                    leading = self.before(_INTENSIFIER, start)
                    starts.append(leading.start() if leading else start)
        if any_before_colon and (label := self.before(_COLON_LABEL, span.start)):
            whole = self._opens(label.start()) or self.before(_AT_BOUNDARY, label.start())
            starts.append(label.start() if whole else span.start)
        return Span(min(starts), span.end)

    def stands_apart(self, span: Span) -> bool:
        """Whether punctuation or an edge lies on both sides, so that no sentence needs the span."""
        left = self._starts_statement(span.start) or self.before(_AFTER_SEPARATOR, span.start)
        endings = (_BEFORE_END, _BEFORE_SEPARATOR, _BEFORE_STOP)
        return bool(left) and any(self.after(ending, span.end) for ending in endings)

    def slug_cut(self, span: Span) -> Span | None:
        """The cut for a value inside an address or identifier, with one joint. None anywhere else."""
        start, end = span
        previous = self.text[start - 1] if start > self.bounds.start else ""
        if self.after(_SLUG_JOINT, end):
            return Span(start, end + 1)
        if previous == "/":
            folder = self.before(_PROFILE_FOLDER, start)
            return Span(folder.start() if folder else start, end + self.text.startswith("/", end))
        return Span(start - 1, end) if self.before(_IN_SLUG, start) else None

    def closed_up(self, span: Span) -> Span:
        """Take in the brackets, separator or space that would be left with nothing to do."""
        start, end = span
        opening, closing = self.before(_AFTER_BRACKET, start), self.after(_BEFORE_BRACKET, end)
        if opening and closing:
            return self.closed_up(Span(opening.start(), closing.end()))
        separator = self.before(_AFTER_SEPARATOR, start)
        following, stop = self.after(_BEFORE_SEPARATOR, end), self.after(_BEFORE_STOP, end)
        if self._starts_statement(start):
            rest = following or stop
            return Span(start, rest.end() if rest else end + self.text.startswith(" ", end, self.bounds.end))
        if separator and following:
            return Span(start, following.end())
        if separator and (stop or self.after(_BEFORE_END, end)):
            return Span(separator.start(), end)
        spare_space = self.text[start - 1] in " \xa0" and not self.text[end : end + 1].isalnum()
        return Span(start - spare_space, end)

    def _opens(self, offset: int) -> bool:
        return offset - self.bounds.start < 10 * _REACH and not self.text[self.bounds.start : offset].strip()

    def _starts_statement(self, offset: int) -> bool:
        return self._opens(offset) or bool(self.before(_AT_START, offset))
