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
    rf"(?:(?<=[a-z]{{3}}|[A-Z]{{3}})|(?<=[a-z%][)”\"])|(?<=\d%)|(?<=[a-z]\*\*)|(?<=\s(?:19|20)\d\d))"
    rf"{_NUMBERS}(?=[.,;:]?(?:\s|\Z))"
)
# Older ones put a space before it in mid-sentence. A quantity would go on with what it counts.
_MID_SENTENCE = re.compile(
    r"(?<![\w'’])(?P<subject>(?i:it|they|he|she|we|which|that|who) )?"
    r"(?P<word>[^\W\d_][\w'’]*+|[\d.]{1,9}%)(?P<closed>[)”\"])?(?P<bold>\*\*)?"
    rf" (?P<numbers>{_NUMBER})(?=[,;:](?![\d*]| \d+\b)|[—)]| *(?:\||\Z)"
    r"| (?:and|or|but|to|that|which|while|with|for|by|as|is|are|was|were|has|have|can|could|should|may|will)"
    r"\b(?! [$€£]?\d))"
)
_TAKES_A_NUMBER = re.compile(
    r"(?i)version|section|chapter|table|figure|page|part|article|item|number|step|stage|phase|level|tier"
    r"|type|class|grade|group|category|option|round|line|lane|layer|zone|age|day|week|month|year|size|route"
    r"|rule|room|area|channel|highway|resolution|index|equation|example|case"
    r"|top|first|last|next|least|another|around|near|under|over|just|only|plus|minus|got|took|won|lost|rose"
    r"|(?:rank|score|total|count|cost|need|take|hold|seat|equal|average|include|contain|require|get)s?"
    r"|fell|\w+(?:ed|ly)"
)
# Products and missions seldom count this high, but a report's sources do.
_HIGHEST_IN_A_NAME = 20
_PLAINLY_BARE = re.compile(rf"\.(?<=[a-z]{{4}}\.){_NUMBER}(?= [A-Z]|\s*$)", re.MULTILINE)
_HABIT = 3
_NOT_PROSE = re.compile(rf"{CODE.pattern}|{URL}|\[[^\[\]\n]{{0,300}}\]")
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
    """Only for an answer with numbered sources. If it has other markers, bare ones must be its habit too."""
    is_habit = len(_PLAINLY_BARE.findall(text)) >= _HABIT
    if "1" not in labels or (not is_habit and any(each.labels for each in find_markers(text, len(labels)))):
        return text
    masked = _NOT_PROSE.sub(lambda match: "`" * len(match[0]), text)
    blocks = [block for block in find_blocks(text) if block.kind in ("prose", "row", "header")]

    def listed(found: _Found) -> bool:
        return all(number in labels for number in re.findall(r"\d+", text[found.start : found.end]))

    # A report keeps to one of the two styles.
    older, newer = list(_older_style(masked, blocks)), list(_newer_style(masked, blocks))
    best = max(older, newer, key=lambda found: sum(each.sure and listed(each) for each in found))
    if not any(each.sure and listed(each) for each in best):
        best = []
    places = {*(each[:2] for each in best if each.sure or listed(each)), *_in_source_columns(masked, blocks)}
    pieces, done = [], 0
    for start, end in sorted(places):
        if start >= done:
            pieces.append(f"{text[done:start]}[{text[start:end]}]")
            done = end
    return "".join([*pieces, text[done:]])


def _older_style(text: str, blocks: list[Block]) -> Iterator[_Found]:
    unnumbered = _words_without_numbers(text)
    for block in blocks:
        found = list(_after_stops(text, block))
        yield from found
        cited = {text[each.start : each.end] for each in found}
        for match in _MID_SENTENCE.finditer(text, block.start, block.end):
            word, number = match["word"], match["numbers"]
            if match["closed"] or word.endswith("%"):
                cites = True
            elif match["subject"] or not content_words(word) or _TAKES_A_NUMBER.fullmatch(word):
                cites = False
            else:
                # "Nevada 2" reads like "Python 2", so after a name the number needs other evidence.
                is_name = word != word.lower() and not match["bold"] and int(number) <= _HIGHEST_IN_A_NAME
                cites = not is_name or (number in cited and word in unnumbered)
            if cites:
                yield _Found(*match.span("numbers"), sure=False)


def _words_without_numbers(text: str) -> set[str]:
    return set(re.findall(r"\b\w+\b(?! \d)", text))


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


def _newer_style(text: str, blocks: list[Block]) -> Iterator[_Found]:
    unnumbered = _words_without_numbers(text)
    for block in blocks:
        for match in _AFTER_WORD.finditer(text, block.start, block.end):
            before = text[max(match.start() - _NEARBY, 0) : match.start()]
            word = re.split(r"[^A-Za-z]", before)[-1]
            ends_sentence = text.startswith(".", match.end())
            if len(word) != 3 and not word.isupper():
                yield _Found(*match.span(), ends_sentence and not before[-1].isdigit() and len(match[0]) < 3)
            # "GPU2" cites if the answer also speaks of a "GPU". Otherwise it is a name, like "SHA1".
            elif word in unnumbered or (word.islower() and ends_sentence):
                yield _Found(*match.span(), sure=False)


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
