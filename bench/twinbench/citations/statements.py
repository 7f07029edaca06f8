"""Splits an answer into statements, each with its citations. No text and no marker is dropped."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise, repeat
from typing import Literal, NamedTuple

import sentencex

from twinbench.citations.answers import Source, Statement, page_key
from twinbench.citations.markers import Marker, find_markers

BULLET = re.compile(
    r"[ \t>]*(?:(?:[-*+•◦▪]|\(?\d{1,3}(?:\[\d{1,3}\])*[.)]|[a-z][.)])[ \t]+|[・•]|\d{1,3}[．）])?"
)
CODE = re.compile(
    r"(?ms)(^[ \t]*```[^`]*?$.*?(?:^[ \t]*```|\Z)|^[ \t]*~~~.*?(?:^[ \t]*~~~|\Z)|`[^`\n]{1,500}`)"
)
_FENCE = re.compile(r"\s*(```|~~~)[^`]*")
_HEADING = re.compile(r"#{1,6}\s.*|(\*\*|__)[^*_.!?。]{1,80}\1:?")
_UNDERLINE = re.compile(r"={3,}")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[|:\-\s]+")
_CLOSED = re.compile(r"[.!?:;。！？：\])）」|*]")
_WRAPPED_AT_LEAST = 60
_EMPHASIS = re.compile(r"\*{1,3}(?=\S)|(?<=\S)\*{1,3}|(?<!\w)__|__(?!\w)|^#+ ")
# What removing a marker leaves behind: "( , )", or a space before the full stop.
_LEFTOVER = re.compile(r"[(（](?:(?i:sources?|see):?)?[ ,;]*+\0[ ,;\0]*+[)）]|\0(?:[ ,;]*+\0)*+")
_GAP = re.compile(r" ?\0(?= ?[.,;:!?。、])")
# Cuts that sentencex makes too readily: at "approx. 3 cups", and at the 」 of 「…。」と言った.
_FALSE_END = re.compile(r"(?i)\b(?:approx|ca|est|incl|max|min|nos?|pp?|vol|art|sec|ch)\.\s*\Z")
_QUOTED_ON = re.compile(r"[」』）](?:と|って|[をがはのにも、])")
# And one that it misses, since "U.S." is an abbreviation: "in the U.S.[1] Prices rose".
_CITED_END = re.compile(r"(?<=\.) ?\0[\0 ]*+(?<= )(?=[A-Z][a-z]|[a-z][A-Z])")
# "**Cost.** It was dear" opens with a label, which says nothing by itself.
_LABEL = re.compile(r"\*\*[\w-]+(?: [\w-]+)?(?:\.\*\*|\*\*\.) +")
_LONGEST_PARAGRAPH = 5000


class Block(NamedTuple):
    kind: Literal["prose", "heading", "header", "row", "code"]
    start: int
    end: int


def find_blocks(text: str) -> Iterator[Block]:
    """Every character that is not white space is in exactly one block."""
    lines = [match.span() for match in re.finditer(r"(?m)^.*$", text)]
    texts = [text[start:end].strip() for start, end in lines]
    index = 0
    while index < len(lines):
        line, first = texts[index], index
        start = lines[first][0]
        index += 1
        if not line:
            continue
        if fence := _FENCE.fullmatch(line):
            while index < len(lines) and not texts[index].startswith(fence[1]):
                index += 1
            index = min(index + 1, len(lines))
            yield Block("code", start, lines[index - 1][1])
        elif "|" in line and index < len(lines) and _TABLE_RULE.fullmatch(texts[index]):
            yield Block("header", start, lines[index][1])
            index += 1
            while index < len(lines) and "|" in texts[index]:
                yield Block("row", *lines[index])
                index += 1
        # With nothing under it, a bold line is the answer itself.
        elif index < len(lines) and (_HEADING.fullmatch(line) or _UNDERLINE.fullmatch(texts[index])):
            yield Block("heading", *lines[first])
        else:
            while index < len(lines) and _continues(texts[index - 1], texts[index]):
                index += 1
            yield Block("prose", start, lines[index - 1][1])


def body_start(line: str) -> int:
    """Where a line's words begin, after its bullet or number."""
    bullet = BULLET.match(line)
    return bullet.end() if bullet else 0


def _continues(line: str, following: str) -> bool:
    """True where a sentence was wrapped onto the next line."""
    if not following or body_start(following) or following[0] in "#|`~" or "|" in following:
        return False
    unfinished = not _CLOSED.fullmatch(line[-1])
    return following[0].islower() or (unfinished and len(line) >= _WRAPPED_AT_LEAST)


class StatementPlace(NamedTuple):
    start: int
    end: int
    block: Block
    markers: list[Marker]


def split_statements(text: str, sources: Sequence[Source]) -> list[Statement]:
    by_label = {source.label: number for number, source in enumerate(sources, 1)}
    by_label |= {alias: number for number, source in enumerate(sources, 1) for alias in source.aliases}
    by_page = {page_key(source.url): number for number, source in reversed(list(enumerate(sources, 1)))}
    statements, columns = [], list[str]()
    for span in find_statements(text, len(sources)):
        named: list[tuple[str, int | None]] = []
        for marker in span.markers:
            linked = by_page.get(page_key(marker.url)) if marker.url else None
            if marker.labels and not linked:
                named += [(f"[{label}]", by_label.get(label)) for label in marker.labels]
            elif marker.url and (linked or not marker.bare):
                named.append((marker.url, linked))
        claim, kind = _claim(text, span), span.block.kind
        if kind == "header":
            columns = _cells(claim.partition("\n")[0])
        elif kind == "row":
            cells = zip(chain(columns, repeat("")), _cells(claim), strict=False)
            claim = "; ".join(f"{column}: {cell}" if column else cell for column, cell in cells if cell)
        statements.append(
            Statement(
                text[span.start : span.end].strip(),
                " ".join(claim.split()),
                cites=frozenset(number for _, number in named if number),
                dangling=tuple(dict.fromkeys(name for name, number in named if not number)),
                heading=(kind in ("heading", "header") and not named) or not _has_words(claim),
            )
        )
    return statements


def find_statements(text: str, sources: int) -> list[StatementPlace]:
    """Where each statement is, and the markers in it."""
    spans: list[StatementPlace] = []
    for block in find_blocks(text):
        found = () if block.kind == "code" else find_markers(text[block.start : block.end], sources)
        markers = [
            each._replace(start=each.start + block.start, end=each.end + block.start) for each in found
        ]
        cuts = list(_cuts(text, block, markers)) if block.kind == "prose" else []
        starts = [marker.start for marker in markers]
        for start, end in pairwise([block.start, *cuts, block.end]):
            span = StatementPlace(
                start, end, block, markers[bisect_left(starts, start) : bisect_left(starts, end)]
            )
            # Markers on a line of their own cite what came before.
            if spans and (span.markers or start > block.start) and not _has_words(_claim(text, span)):
                spans[-1].markers.extend(span.markers)
                spans[-1] = spans[-1]._replace(end=end)
            else:
                spans.append(span)
    return spans


def with_markers(text: str, cited: Sequence[tuple[int, int, str]], sources: int) -> str:
    """Put each marker on every statement that its stretch of text, from start to end, has words of."""
    if not cited:
        return text
    spans = find_statements(text, sources)
    ends = [span.end for span in spans]
    markers: dict[int, dict[str, None]] = {}
    for start, end, marker in cited:
        first = min(bisect_right(ends, start), len(spans) - 1)
        touched = [
            span
            for span in spans[first : bisect_right(ends, end) + 1]
            if re.search(r"\w", text[max(start, span.start) : min(end, span.end)])
        ]
        for span in touched or spans[first : first + 1]:
            words = text[span.start : span.end].rstrip().removesuffix("|").rstrip()
            markers.setdefault(span.start + len(words), {})[marker] = None
    for place in sorted(markers, reverse=True):
        # A closing fence must stay alone on its line.
        gap = "\n" if text.endswith(("```", "~~~"), 0, place) else " "
        text = f"{text[:place]}{gap}{''.join(markers[place])}{text[place:]}"
    return text


def _cuts(text: str, block: Block, markers: Sequence[Marker]) -> Iterator[int]:
    """The splitter sees no markers, so each cut falls after those that follow a full stop."""
    start = block.start + body_start(text[block.start : block.end])
    masked = list(text[start : block.end].replace("\n", " "))
    for marker in markers:
        if marker.start >= start:
            filler = "X" if marker.words else "\0"
            masked[marker.start - start : marker.end - start] = filler * (marker.end - marker.start)
    plain = _LEFTOVER.sub(lambda match: " " * len(match[0]), "".join(masked)).replace("*", " ")
    cited_ends = [match.end() for match in _CITED_END.finditer("".join(masked))]
    label = _LABEL.match(text, start) if start > block.start else None
    for position in sorted({*_sentence_ends(plain), *cited_ends} - {len(label[0]) if label else 0}):
        ended, rest = plain[max(position - 20, 0) : position], plain[position : position + 20]
        if rest.strip() and not _is_false_end(ended, rest):
            # An opening "**" belongs to the next sentence, a closing one to this.
            opening = re.search(r"(?<=\s)\*+\Z", text[max(start + position - 4, 0) : start + position])
            yield start + position - (len(opening[0]) if opening else 0)


def _sentence_ends(plain: str) -> Iterator[int]:
    """The start of every sentence but the first."""
    # Runs of spaces, where markers were, would hide what follows an abbreviation.
    places = [match.start() for match in re.finditer(r"\S|(?<=\S)\s(?!\s*[.,;:!?。、])", plain)]
    squeezed = "".join(plain[place] for place in places).encode(errors="replace").decode()
    done = 0
    while done < len(squeezed):
        # In pieces, since the splitter's time grows faster than a paragraph does.
        piece = squeezed[done : done + _LONGEST_PARAGRAPH]
        starts = [each["start_index"] for each in sentencex.get_sentence_boundaries("en", piece)]
        starts = [done + start for start in starts if 0 < start < len(piece)]
        yield from (places[start] for start in starts)
        last_piece = done + len(piece) == len(squeezed)
        done = starts[-1] if starts and not last_piece else done + len(piece)


def _is_false_end(ended: str, rest: str) -> bool:
    return bool(
        (_FALSE_END.search(ended) and re.match(r"[\d$€£]", rest)) or _QUOTED_ON.match(ended[-1:] + rest)
    )


def _claim(text: str, span: StatementPlace) -> str:
    pieces, position = [], span.start
    if span.start == span.block.start and span.block.kind == "prose":
        position += body_start(text[span.start : span.end])
    for marker in span.markers:
        if marker.start >= position:
            pieces += [text[position : marker.start], marker.words or "\0"]
            position = marker.end
    claim = "".join([*pieces, text[position : span.end]]).strip()
    if span.block.kind == "code":
        return claim
    claim = "\n".join(" ".join(line.split()) for line in _EMPHASIS.sub("", claim).split("\n"))
    return _GAP.sub("", _LEFTOVER.sub("\0", claim)).replace("\0", "")


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in re.split(r"(?<!\\)\|", row.strip().removeprefix("|"))]


def _has_words(text: str) -> bool:
    return any(map(str.isalnum, text))
