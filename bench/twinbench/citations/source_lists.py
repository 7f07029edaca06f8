"""Takes the list of sources out of an answer that was pasted whole."""

import re

from twinbench.citations.answers import Source, page_address
from twinbench.citations.markers import URL, find_markers
from twinbench.citations.statements import find_blocks

_TITLE = re.compile(
    r"[#*_\s]{0,10}(?:sources?|references?|citations?|footnotes?|bibliography|works cited|learn more"
    r"|quellen|fuentes|références|参考文献|参考資料|参考|出典|引用元?)[*_:：\s]{0,10}",
    re.IGNORECASE,
)
_DEFINITION = re.compile(r" {0,3}\[(?:\^(?P<name>[\w-]+)\^?|(?P<number>\d{1,3}))\]:(?P<rest>.*)")
_ENTRY = re.compile(
    r"\s*(?:[-*+•]\s+)?(?:\\?[\[［【(]\^?(\d{1,3})\^?\\?[\]］】)](?!\()[.:]?|(\d{1,3})[.)．:](?!\d))?(.*)"
)
_URL = re.compile(URL)


def take_sources(text: str) -> tuple[str, list[Source]]:
    """Return the answer without its footnote definitions and its closing list, and the sources they give."""
    lines: list[str] = []
    defined: list[Source] = []
    for line in text.split("\n"):
        definition = _DEFINITION.fullmatch(line)
        if definition and (definition["name"] or _URL.search(line)):
            defined.append(
                _source((definition["name"] or definition["number"]).casefold(), definition["rest"])
            )
        else:
            lines.append(line)
    start, end = _list_place(lines, bool(defined))
    sources = [*_entries(lines[start:end]), *defined]
    by_label = {source.label: source for source in reversed(sources)}
    body = "\n".join(lines[:start] + lines[end:]).strip()
    return body, [source for source in sources if by_label[source.label] is source]


def linked_sources(text: str) -> list[Source]:
    """The pages that an answer links to, for an answer with no list."""
    prose = [text[block.start : block.end] for block in find_blocks(text) if block.kind != "code"]
    urls = dict.fromkeys(
        page_address(each.url) for part in prose for each in find_markers(part, 0) if each.url
    )
    # No marker can have these labels, so a stray "[1]" stays dangling.
    return [Source(f"link {number}", url) for number, url in enumerate(urls, 1)]


def _list_place(lines: list[str], has_footnotes: bool) -> tuple[int, int]:
    """The lines of the list: under the last title such as "Sources", or else closing `[1] URL` lines."""
    title = next((index for index in reversed(range(len(lines))) if _TITLE.fullmatch(lines[index])), None)
    if title is not None:
        end = title + 1
        while end < len(lines) and (_is_entry(lines[end]) or _URL.search("".join(lines[end + 1 : end + 2]))):
            end += 1
        listed = "\n".join(lines[title + 1 : end])
        if (
            _URL.search(listed)
            or re.search(r"(?m)^\s*\[\d", listed)
            or (has_footnotes and not listed.strip())
        ):
            return title, end
    start = len(lines)
    while start and (not lines[start - 1].strip() or _is_untitled_entry(lines[start - 1])):
        start -= 1
    return start, len(lines)


def _is_entry(line: str) -> bool:
    entry = _ENTRY.fullmatch(line)
    return bool(entry and (entry[3].strip() != line.strip() or not line.strip() or _URL.search(line)))


def _is_untitled_entry(line: str) -> bool:
    """Strict, since a closing list may as well be the answer's own."""
    numbered_url = re.fullmatch(rf"\s*\d{{1,3}}[.)]\s+<?{URL}>?\s*", line)
    return bool(numbered_url or (re.match(r"\s*(?:[-*] )?\[\d{1,3}\] ", line) and _URL.search(line)))


def _entries(lines: list[str]) -> list[Source]:
    entries: list[list[str]] = []
    for line in lines:
        entry = _ENTRY.fullmatch(line)
        if not entry or not line.strip() or _TITLE.fullmatch(line):
            continue
        number = entry[1] or entry[2]
        unmarked = entry[3].strip() == line.strip()
        # A URL often stands on the line below its title.
        if unmarked and entries and not _URL.search(entries[-1][1]):
            entries[-1][1] += f" {line}"
        else:
            entries.append([number or "", entry[3]])
    # Markdown lets every item of a list be numbered 1.
    counted = {number for number, _ in entries} == {"1"}
    return [
        _source(str(place if counted or not number else int(number)), rest)
        for place, (number, rest) in enumerate(entries, 1)
    ]


def _source(label: str, entry: str) -> Source:
    urls = _URL.findall(entry)
    title = _URL.sub("", entry).replace("]()", "").strip(' \t[]<>()"*-–—:')
    return Source(label, urls[-1] if urls else "", title)
