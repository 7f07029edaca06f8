"""Finds citations that lost their superscript, as in Gemini's reports: "It opened in 1932.4 Its arch"."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from twinbench.citations.evidence import content_words
from twinbench.citations.markers import URL, find_markers
from twinbench.citations.statements import CODE, Block, body_start, find_blocks

_NUMBER = r"[1-9]\d{0,2}"
_NUMBERS = (
    rf"(?P<numbers>{_NUMBER}(?:(?:, ?|[-–]){_NUMBER}|(?: {_NUMBER}){{1,9}}(?= [A-Z][a-z]+ |\s*\Z)){{0,9}})"
)
_YEAR = r"(?<![\d.,$€£])(?:1\d|20)\d\d"
_AFTER_PUNCTUATION = re.compile(
    rf"(?P<stop>[.!?,;:。])[\"”’)*_]{{0,4}}(?P<space> ?){_NUMBERS}(?=[\s|]|\*+(?:\s|\Z)|\Z|(?<=\d)[ぁ-龥])"
)
# Newer reports put the number straight after the word, and before the full stop.
_AFTER_WORD = re.compile(
    rf"(?:(?<=[a-z]{{4}})|(?<=[a-z%][)”\"])|(?<=\d%)|(?<=[a-z]\*\*)|(?<=\s(?:19|20)\d\d)){_NUMBERS}"
    r"(?=[.,;:]?(?:\s|\Z))"
)
_NOT_PROSE = re.compile(rf"{CODE.pattern}|{URL}")
_NUMBERED_THING = re.compile(
    r"(?i)\b(?:figs?|nos?|pp?|vol|art|sec|ch|eq|v|ver|rs|ca|approx|max|min)\.\Z"
    r"|\b(?:an?|the|version|section|chapter|table|figure) [\d.]+\Z"
)
_UNIT = re.compile(r"Celsius|Fahrenheit|Kelvin|[MBT]r?illion|[KMGT]bps|Watts?|Volts?|Euros?|Dollars?")
_SOURCE_COLUMN = re.compile(r"(?i)[\s*]*(?:sources?(?:\(s\))?|references?|citations?)[\s*]*")
_NEARBY = 30


class _Found(NamedTuple):
    start: int
    end: int
    sure: bool
    """It can be nothing but a citation. Doubtful ones count only beside a sure one."""


def bracket_bare_numbers(text: str, labels: Collection[str]) -> str:
    """Only for an answer that has numbered sources and no other marker, where such numbers are expected."""
    if "1" not in labels or any(marker.labels for marker in find_markers(text, len(labels))):
        return text
    masked = _NOT_PROSE.sub(lambda match: "`" * len(match[0]), text)
    blocks = [block for block in find_blocks(text) if block.kind in ("prose", "row", "header")]

    def listed(found: _Found) -> bool:
        return all(number in labels for number in re.findall(r"\d+", text[found.start : found.end]))

    # A report keeps to one of the two styles.
    best = max(
        (
            [found for block in blocks for found in style(masked, block)]
            for style in (_after_stops, _after_words)
        ),
        key=lambda found: sum(each.sure and listed(each) for each in found),
    )
    if not any(each.sure and listed(each) for each in best):
        best = []
    places = {*(each[:2] for each in best if each.sure or listed(each)), *_in_source_columns(masked, blocks)}
    pieces, done = [], 0
    for start, end in sorted(places):
        if start >= done:
            pieces.append(f"{text[done:start]}[{text[start:end]}]")
            done = end
    return "".join([*pieces, text[done:]])


def _after_stops(text: str, block: Block) -> Iterator[_Found]:
    body = block.start + body_start(text[block.start : block.end])
    for match in _AFTER_PUNCTUATION.finditer(text, body, block.end):
        before = text[max(match.start() - _NEARBY, body) : match.start() + 1]
        after = text[match.end() : min(match.end() + _NEARBY, block.end)].lstrip(' *"“')
        after_digit, at_end = before[-2:-1].isdigit(), not after.strip() or after[0] in "|\n"
        is_stop, goes_on = match["stop"] in ".!?。", after[:1].islower()
        if _NUMBERED_THING.search(before) or len(before) < 3 or before[-2] in " .":
            continue
        if match["space"]:
            cites, sure = is_stop and (at_end or _opens_sentence(after)), False
        elif not after_digit:
            cites, sure = not (goes_on and re.search(r"\b\w\.\Z", before)), is_stop and not goes_on
        elif re.search(rf"{_YEAR}\.\Z", before):
            cites = sure = not goes_on and not _UNIT.match(after)
        else:
            # "12.3" is a decimal, unless the sentence would otherwise have no full stop.
            paragraph = block.kind == "prose" and body == block.start and len(before.split()) > 3
            cites, sure = is_stop and (paragraph if at_end else _opens_sentence(after, before)), False
        if cites:
            yield _Found(*match.span("numbers"), sure)


def _opens_sentence(after: str, before: str = "") -> bool:
    """True for "The" and "However,". Any other capital may go with a name or a unit: "Gemini 2.5 Pro"."""
    word = re.match(r"([A-Z][a-z]*)\b(?!-)(,?)", after)
    if not word or _UNIT.match(after):
        return False
    if not content_words(word[1]):
        return len(word[1]) > 1 or bool(re.match(r"A [a-z]", after))
    return len(word[1]) > 3 and bool(re.search(r"\b[a-z]+ [$€£]?[\d,.]+\Z", before))


def _after_words(text: str, block: Block) -> Iterator[_Found]:
    for match in _AFTER_WORD.finditer(text, block.start, block.end):
        after_letter = not text[match.start() - 1].isdigit()
        yield _Found(*match.span(), after_letter and text.startswith(".", match.end()) and len(match[0]) < 3)


def _in_source_columns(text: str, blocks: list[Block]) -> Iterator[tuple[int, int]]:
    columns: list[str] = []
    for block in blocks:
        if block.kind == "header":
            columns = text[block.start : block.end].partition("\n")[0].split("|")
        elif block.kind == "row":
            start = block.start
            for column, cell in zip(columns, text[block.start : block.end].split("|"), strict=False):
                if _SOURCE_COLUMN.fullmatch(column) and (only := re.fullmatch(rf"\s*{_NUMBERS}\s*", cell)):
                    yield start + only.start("numbers"), start + only.end("numbers")
                start += len(cell) + 1
