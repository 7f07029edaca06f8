"""Takes the list of sources out of an answer that was pasted whole."""

import re

from twinbench.citations.answers import Source, page_address, page_key
from twinbench.citations.markers import URL, find_markers
from twinbench.citations.statements import CODE, find_blocks

_TITLES = (
    r"(?:(?:key|main|cited) )?(?:sources?|references?|citations?)(?: (?:used|cited|(?:and|&) references))?"
    r"|footnotes?|bibliograph[yie]+|bibliograf[ií]a|works cited|learn more|quellen|referenzen|fuentes"
    r"|(?:obras|fuentes|refer[eê]ncias) citadas|références|ouvrages cités|sources des citations|источники"
    r"|source: conversation with (?:copilot|bing), [\d/.-]+"
    r"|参考文献|参考資料|参考|出典|引用元?|引用文献|引用的著作|참고 자료"
)
_TITLE = re.compile(rf"[#*_\s]{{0,10}}(?:{_TITLES})(?: \(\d+\))?[*_:：\s]{{0,10}}", re.IGNORECASE)
_ONE_LINE_LIST = re.compile(
    rf"(?im)^([*_]*(?:{_TITLES})[*_]*:[*_ ]*)((?:(?:\[[^\]\n]*\]\({URL}\)|{URL})[ ,;·•|.]*)+)$"
)
_DEFINITION = re.compile(
    r" {0,3}\[(?:\^(?P<name>[\w-]+)\^?\]:|(?P<link>[^\[\]^]{1,100})\]:(?=\s*<?http)|(?P<number>\d{1,3})\]:)"
    r"(?P<rest>.*)"
)
_ENTRY = re.compile(
    r"[\s>]*(?:[-*+•]\s+)?(?:\\?[\[［【(]\^?(\d{1,3})\^?\\?[\]］】)](?!\()[.:]?|(\d{1,3})[.)．:](?!\d))?(.*)"
)
# A bare URL, or a title and then the URL spelled out, as Gemini lists them in any language.
_NUMBERED_URL = re.compile(rf"[\s>]*\d{{1,3}}[.)]\s+(?:<?{URL}>?|.*[,、] ?\[{URL}\]\({URL}\))\s*")
_NUMBER_AS_LINK = re.compile(rf"(?m)^(\[\d{{1,3}}\])\(({URL})\)[ \t]*$")
_CITING_SENTENCE = re.compile(r"[.!?] \(\[[^\]]*\]\(http|\]\(http\S+\)\)? [A-Za-z]+ [a-z]+ [a-z]+")
_URL = re.compile(URL)


def take_sources(text: str) -> tuple[str, list[Source]]:
    """Return the answer without its footnote definitions and its lists, and the sources that they give."""
    # Lines of `[1](URL)` are Perplexity's list if a plain `[1]` needs one. Otherwise they cite.
    if re.search(r"\[\d{1,3}\](?![(:\]])", text):
        text = _NUMBER_AS_LINK.sub(r"\1 \2", text)
    lines, defined = _take_definitions(_spread_closing_line(text))
    entries: list[tuple[str, str]] = []
    for start, end in reversed(_list_places(lines, bool(defined))):
        entries[:0] = _entries(lines[start:end])
        del lines[start:end]
    listed = [_source(number or str(place), rest) for place, (number, rest) in enumerate(entries, 1)]
    by_label: dict[str, Source] = {}
    for sources in (listed, defined):
        _refuse_two_meanings(sources)
        for source in sources:
            first = by_label.setdefault(source.label, source)
            first.url = first.url or source.url
    return "\n".join(lines).strip(), list(by_label.values())


def link_label(name: str) -> str:
    """Markdown matches a link with its definition whatever their case and spacing."""
    return re.sub(r"[^\w-]+", "-", name.casefold()).strip("-")


def _refuse_two_meanings(sources: list[Source]) -> None:
    pages: dict[str, str] = {}
    for source in sources:
        if source.url and pages.setdefault(source.label, page_key(source.url)) != page_key(source.url):
            raise ValueError(
                f"[{source.label}] is listed twice, as different pages; "
                "if these are several answers, save each on its own"
            )


def _spread_closing_line(text: str) -> str:
    """Give a closing "Sources: A, B" a line for each link. If paragraphs have their own, they cite."""
    found = list(_ONE_LINE_LIST.finditer(text))
    if len(found) != 1 or text[found[0].end() :].strip():
        return text
    links = re.findall(rf"\[[^\]\n]*\]\({URL}\)|{URL}", found[0][2])
    return "\n- ".join([text[: found[0].end(1)], *links]) if len(links) > 1 else text


def _take_definitions(text: str) -> tuple[list[str], list[Source]]:
    code_hidden = CODE.sub(lambda code: re.sub(".", "`", code[0]), text)
    lines: list[str] = []
    defined: list[list[str]] = []
    in_definition = False
    for line, prose in zip(text.split("\n"), code_hidden.split("\n"), strict=True):
        definition = _DEFINITION.fullmatch(line) if "]:" in prose else None
        if definition and (definition["name"] or _URL.search(line)):
            label = definition["name"] or definition["link"] or definition["number"]
            defined.append([link_label(label), definition["rest"]])
            in_definition = True
        elif in_definition and line.strip() and (line[0] in " \t" or _URL.fullmatch(line.strip())):
            defined[-1][1] += f" {line.strip()}"
        else:
            lines.append(line)
            in_definition = False
    return lines, [_source(*each) for each in defined]


def linked_sources(text: str) -> list[Source]:
    """The pages that an answer links to, for an answer with no list."""
    prose = [text[block.start : block.end] for block in find_blocks(text) if block.kind != "code"]
    urls = dict.fromkeys(
        page_address(each.url) for part in prose for each in find_markers(part, 0) if each.url
    )
    # No marker can have these labels, so a stray "[1]" stays dangling.
    return [Source(f"link {number}", url) for number, url in enumerate(urls, 1)]


def _list_places(lines: list[str], has_footnotes: bool) -> list[tuple[int, int]]:
    """The lines of each list: under a title such as "Sources", or else closing `[1] URL` lines."""
    places: list[tuple[int, int]] = []
    for title, line in enumerate(lines):
        if not _TITLE.fullmatch(line) or (places and title < places[-1][1]):
            continue
        end = title + 1
        while end < len(lines) and (_is_entry(lines[end]) or _is_title_of_url(lines[end : end + 2])):
            end += 1
        listed = "\n".join(lines[title + 1 : end])
        if (
            _URL.search(listed)
            or re.search(r"(?m)^\s*\[\d", listed)
            or (has_footnotes and not listed.strip())
            or ("cited" in line.lower() and listed.strip())
        ):
            places.append((title, end))
    start = len(lines)
    while start and (not lines[start - 1].strip() or _is_untitled_entry(lines[start - 1])):
        start -= 1
    if 1 < start < len(lines) - 1 and lines[start - 1].startswith("#"):
        start -= 1
    return places or [(start, len(lines))]


def _is_title_of_url(lines: list[str]) -> bool:
    return len(lines) == 2 and not lines[0].startswith("#") and _lists_url(lines[1])


def _lists_url(line: str) -> bool:
    """False for a sentence of the answer that links to a page."""
    return bool(_URL.search(line)) and not _CITING_SENTENCE.search(line)


def _is_entry(line: str) -> bool:
    entry = _ENTRY.fullmatch(line)
    return bool(entry and (entry[3].strip() != line.strip() or not line.strip() or _lists_url(line)))


def _is_untitled_entry(line: str) -> bool:
    """Strict, since a closing list may as well be the answer's own."""
    bracketed = re.match(r"\s*(?:[-*] )?\[\d{1,3}\] ", line) and _URL.search(line)
    return bool(bracketed or _NUMBERED_URL.fullmatch(line))


def _entries(lines: list[str]) -> list[tuple[str, str]]:
    """Each one's number, if it has one of its own, and its text."""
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
    counted = len(entries) > 1 and {number for number, _ in entries} == {"1"}
    return [("" if counted or not number else str(int(number)), rest) for number, rest in entries]


def _source(label: str, entry: str) -> Source:
    urls = _URL.findall(entry)
    title = _URL.sub("", entry).replace("]()", "").strip(' \t[]<>()"*-–—:,')
    return Source(label, urls[-1] if urls else "", title)
