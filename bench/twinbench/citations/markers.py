"""Finds the citations in an answer's text: numbered markers, footnotes and links."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

URL = r"https?://(?:[^\s<>()\[\]\"`|、。「」（）]|\([^\s<>()]{0,200}\)){1,2000}(?<![.,;:!?*'])"
_LINK_TEXT = r"(?:[^\[\]\n]|\[[^\[\]\n]{0,100}\]){0,300}"
_TARGET = r"\(<?(?P<{}>https?://(?:[^\s<>()]|\([^\s<>()]{{0,200}}\)){{1,2000}})>?(?: \"[^\n]{{0,300}}?\")?\)"
_TOKEN = re.compile(
    "|".join(
        [
            r"(?P<code>`[^`\n]{1,500}`)",
            rf"(?P<image>!\[{_LINK_TEXT}\]{_TARGET.format('picture')})",
            rf"\[(?P<words>{_LINK_TEXT})\]{_TARGET.format('target')}",
            rf"<?(?P<bare>{URL})>?",
            # The outer bracket of `[[site](URL)]` opens no marker.
            rf"(?P<wrapper>\[(?=\[{_LINK_TEXT}\]\(http))",
            r"\\?[\[［【]{1,2}(?P<inside>[^\[\]［］【】\n]{1,200})[\]］】]{1,2}",
            r"<sup>\[?(?P<raised>[\d,–\- \[\]]{1,60}?)\]?</sup>",
            # Only after punctuation: anywhere else it is as likely an exponent.
            r"(?<=[.,;:!?。、”\"])(?P<superscript>[⁰¹²³⁴⁵⁶⁷⁸⁹]{1,3}(?:[,˒][⁰¹²³⁴⁵⁶⁷⁸⁹]{1,3}){0,20}"
            r"|\^[\d,]{1,20}\^)",
        ]
    )
)
_DECORATION = re.compile(r"\b(?:sources?|refs?|web|cite|citation|doc)[:.]?|†.*|[\^\\]", re.IGNORECASE)
_SEPARATOR = re.compile(r"(?:[,;、&\s\[\]]|and)+")
_DASH = re.compile(r"\s*[-–—~〜]\s*")
_RANGE = re.compile(r"0?([1-9]\d{0,2})(?:-([1-9]\d{0,2}))?", re.ASCII)
_FOOTNOTE = re.compile(r"\^(?!\d+(?:-\d+)?\^?\Z)(\w[\w-]*)\^?")
# `x[1]` and `row_ids[1]` index an array; "5 g[1]", "Japan's[1]" and "vitamin C[1]" cite.
_ARRAY = re.compile(r"(?:(?<![\w'’/.°-])(?<!\d )(?:[a-z]|arr|args|argv)|[a-z]_[a-z]+)\Z")
_WIDEST_RANGE = 20

# The text of a link that only names where it leads: "who.int", "source", ChatGPT's "Reuters+2".
_SITE = re.compile(r"(?i)(?:https?://\S+|[\w-]+(?:\.[\w-]+)+|sources?|link|oai_citation.*|.*\w\+\d+)?")
_BETWEEN_LINKS = re.compile(r"[\s,;·•]*|,? and ")
_OPENING = re.compile(r"(?i)(?P<bracket>[(\[（] ?)?(?:[*_]*(?:sources?|see(?: also)?|via)[*_]*:?[*_]* )?\Z")
_CLOSING = re.compile(r"[*_]* ?[)\]）]")
_FULL_STOP = re.compile(r"(?s)[^\W\d]{2}.*[.!?。！？][\"'”’)）」*_]*\s*[*_]*\Z")
_ABBREVIATION = re.compile(r"\b(?:e\.g|i\.e|vs|cf|Dr|Mrs?|Ms|Prof|St)\.\s*\Z")
_GOES_ON = re.compile(r"[*_]*\s*(?:[a-zà-öø-ÿа-я]+\b|[ぁ-ん])")
_NEW_SENTENCE = re.compile(r"[*_]*(?:\s*\Z|\s*\[|\s+(?![-–—:]|\((?![\[A-Z])))")
_LONGEST_NAME = 4
_NEARBY = 60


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
    stop_reaches = -1
    for run in _runs(text, _tokens(text, sources)):
        if any(marker.words for marker in run):
            run = _read_links(text, run, stop_reaches)
        if not run[-1].words and _follows_full_stop(text, run[0].start, stop_reaches):
            stop_reaches = run[-1].end
        yield from run


def _tokens(text: str, sources: int) -> Iterator[Marker]:
    array_ended_at, name = -1, None
    for match in _TOKEN.finditer(text):
        start, end = match.span()
        if match["target"]:
            labels = _labels(match["words"].strip("[]"), sources)
            yield Marker(start, end, labels, match["target"], "" if labels else match["words"])
        elif match["bare"]:
            yield Marker(start, end, url=match["bare"], words=match["bare"], bare=True)
        elif inside := match["inside"] or match["raised"] or match["superscript"]:
            indexes = start == array_ended_at or _ARRAY.search(text, max(start - 12, 0), start)
            labels = () if _is_exponent(text, match) else _labels(inside, sources)
            if indexes and match[0].startswith("[") and not inside.startswith("^"):
                array_ended_at = end
            elif labels and name and name.end() == start:
                # A reference link: `[Museum][1]`.
                yield Marker(name.start(), end, labels, words=name["inside"])
            elif labels:
                yield Marker(start, end, labels)
            elif match["inside"] and any(map(str.isalpha, inside)):
                name = match


def _runs(text: str, markers: Iterator[Marker]) -> Iterator[list[Marker]]:
    """Markers that stand side by side."""
    run: list[Marker] = []
    for marker in markers:
        if run and not _BETWEEN_LINKS.fullmatch(text, run[-1].end, marker.start):
            yield run
            run = []
        run.append(marker)
    if run:
        yield run


def _read_links(text: str, run: list[Marker], stop_reaches: int) -> list[Marker]:
    """Links that stand apart, in brackets or between two sentences, are citations and nothing more."""
    # Copilot links a sentence's own words, and then gives the same link a number.
    if any(
        link.words and after.labels and after.url and after.url == link.url for link, after in pairwise(run)
    ):
        return run
    opening = _OPENING.search(text, max(run[0].start - _NEARBY, 0), run[0].start)
    start = opening.start() if opening else run[0].start
    after_stop = _follows_full_stop(text, start, stop_reaches)
    if opening and opening["bracket"]:
        closing = _CLOSING.match(text, run[-1].end)
        if closing and (after_stop or not any(marker.bare for marker in run)):
            return _without_words(run, start, closing.end())
    elif after_stop:
        # The last of them may be the next sentence's subject.
        for count in range(len(run), 0, -1):
            if _ends_here(text, run[:count]):
                end = run[count - 1].end + text.startswith(".", run[count - 1].end)
                return [*_without_words(run[:count], start, end), *run[count:]]
    elif _stands_alone(text[:start], text[run[-1].end :]) and not any(map(_is_sentence, run)):
        return _without_words(run, start, run[-1].end)
    return [
        marker._replace(words="")
        if not marker.bare and _SITE.fullmatch(marker.words) and not _GOES_ON.match(text, marker.end)
        else marker
        for marker in run
    ]


def _stands_alone(before: str, after: str) -> bool:
    """In a paragraph of its own. An item of a list is a statement, even if it is only a link."""
    return bool(re.fullmatch(r"[\s>]*[*_]*", before) and re.fullmatch(r"[\s*_.]*", after))


def _follows_full_stop(text: str, position: int, stop_reaches: int) -> bool:
    """`stop_reaches` is the end of the last markers that followed one."""
    before = text[max(position - _NEARBY, 0) : position]
    if stop_reaches == position - (len(before) - len(before.rstrip())):
        return True
    return bool(_FULL_STOP.search(before)) and not _ABBREVIATION.search(before)


def _ends_here(text: str, run: list[Marker]) -> bool:
    end = run[-1].end
    if _is_sentence(run[-1]):
        return False
    if text.startswith(".", end):
        return all(len(marker.words.split()) <= _LONGEST_NAME for marker in run)
    return bool(_NEW_SENTENCE.match(text, end)) and not _GOES_ON.match(text, end)


def _is_sentence(link: Marker) -> bool:
    return len(link.words.split()) > _LONGEST_NAME and link.words.endswith(".") and "..." not in link.words


def _without_words(run: list[Marker], start: int, end: int) -> list[Marker]:
    """Each reaches to the next, so that the brackets and commas between them go too."""
    starts = [start, *(marker.start for marker in run[1:])]
    return [
        marker._replace(start=first, end=last, words="")
        for marker, first, last in zip(run, starts, [*starts[1:], end], strict=True)
    ]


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
