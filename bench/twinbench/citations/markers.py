"""Finds the citations in an answer's text: numbered markers, footnotes and links."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

URL = r"https?://(?:[^\s<>()\[\]\"`|、。「」（）]|\([^\s<>()]{0,200}\)){1,2000}(?<![.,;:!?*'])"
_LINK_TEXT = r"(?:[^\[\]\n]|\[[^\[\]\n]{0,100}\]){0,300}"
_TARGET = r"\(<?(?P<{}>https?://(?:[^\s<>()]|\([^\s<>()]{{0,200}}\)){{1,2000}})>?(?: \"[^\"\n]{{0,300}}\")?\)"
_TOKEN = re.compile(
    "|".join(
        [
            r"(?P<code>`[^`\n]{1,500}`)",
            rf"(?P<image>!\[{_LINK_TEXT}\]{_TARGET.format('picture')})",
            rf"\[(?P<words>{_LINK_TEXT})\]{_TARGET.format('target')}",
            rf"<?(?P<bare>{URL})>?",
            r"\\?[\[［【]{1,2}(?P<inside>[^\[\]［］【】\n]{1,200})[\]］】]{1,2}",
            r"<sup>\[?(?P<raised>[\d,–\- \[\]]{1,60}?)\]?</sup>",
            # Only after punctuation: anywhere else it is as likely an exponent.
            r"(?<=[.,;:!?。、”\"])(?P<superscript>[⁰¹²³⁴⁵⁶⁷⁸⁹]{1,3}(?:[,˒][⁰¹²³⁴⁵⁶⁷⁸⁹]{1,3}){0,20})",
        ]
    )
)
_DECORATION = re.compile(r"\b(?:sources?|refs?|web|cite|doc)[:.]?|†.*|[\^\\]", re.IGNORECASE)
_SEPARATOR = re.compile(r"(?:[,;、&\s\[\]]|and)+")
_DASH = re.compile(r"\s*[-–—~〜]\s*")
_RANGE = re.compile(r"0?([1-9]\d{0,2})(?:-([1-9]\d{0,2}))?", re.ASCII)
_FOOTNOTE = re.compile(r"\^([^\W\d][\w-]*)\^?")
_SITE = re.compile(r"(?:https?://\S+|[\w-]+(?:\.[\w-]+)+|sources?|link)?", re.IGNORECASE)
# `x[1]` and `row_ids[1]` index an array; "5 g[1]", "Japan's[1]" and "vitamin C[1]" cite.
_ARRAY = re.compile(r"(?:(?<![\w'’/.°-])(?<!\d )(?:[a-z]|arr|args|argv)|[a-z]_[a-z]+)\Z")
_WIDEST_RANGE = 20


class Marker(NamedTuple):
    start: int
    end: int
    labels: tuple[str, ...] = ()
    url: str | None = None
    words: str = ""
    """The part of it that belongs to the sentence, such as a link's text."""
    bare: bool = False
    """A URL that is written out, which need not be meant as a citation."""


def find_markers(text: str, sources: int) -> Iterator[Marker]:
    """`sources` is how many are listed, which tells a long run of citations from a range of values."""
    array_ended_at = aside_ended_at = -3
    for match in _TOKEN.finditer(text):
        start, end = match.span()
        if match["target"]:
            words = match["words"]
            # Links alone in parentheses are citations, and their text is no part of the sentence.
            opens = text[max(start - 1, 0) : start] == "(" or start <= aside_ended_at + 2
            aside = opens and text[end : end + 1] in (")", ",", ";")
            aside_ended_at = end if aside else aside_ended_at
            labels = _labels(words.strip("[]"), sources)
            silent = aside or labels or _SITE.fullmatch(words)
            yield Marker(start, end, labels, match["target"], "" if silent else words)
        elif match["bare"]:
            yield Marker(start, end, url=match["bare"], words=match["bare"], bare=True)
        elif inside := match["inside"] or match["raised"] or match["superscript"]:
            indexes = start == array_ended_at or _ARRAY.search(text, max(start - 12, 0), start)
            if indexes and match[0].startswith("[") and not inside.startswith("^"):
                array_ended_at = end
            elif not _is_exponent(text, match) and (labels := _labels(inside, sources)):
                yield Marker(start, end, labels)


def _is_exponent(text: str, match: re.Match[str]) -> bool:
    before = text[max(match.start() - 3, 0) : match.start()]
    return bool(match["raised"] and "[" not in match[0] and re.search(r"(?:\d|\b[a-z]{1,2})\Z", before))


def _labels(inside: str, sources: int) -> tuple[str, ...]:
    """Empty for brackets that cite nothing: `[2024]`, `[0, 1]`, `[sic]`."""
    if footnote := _FOOTNOTE.fullmatch(inside):
        return (footnote[1].casefold(),)
    plain = _DECORATION.sub("", unicodedata.normalize("NFKC", inside.replace("˒", ",")))
    labels: list[str] = []
    for part in filter(None, _SEPARATOR.split(_DASH.sub("-", plain))):
        if not (numbers := _RANGE.fullmatch(part)):
            return ()
        first, last = int(numbers[1]), int(numbers[2] or numbers[1])
        if last < first or (last > sources and last - first > _WIDEST_RANGE):
            return ()
        labels += map(str, range(first, last + 1))
    return tuple(labels)
