"""Finds a value in a page: as prose spells it, and as slugs, handles and timestamps do."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from phonenumbers import Leniency, PhoneNumberMatcher

from twinbench.suites.real.data_cuts import passage_of
from twinbench.suites.real.markup import INLINE_BREAK, Located, Page, Region, Span, merged
from twinbench.suites.real.phrases import Passage
from twinbench.suites.real.target import WORD_END, WORD_START, Target
from twinbench.values.convention import convention_of

_TRANSLITERATIONS = {"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe", "æ": "ae", "œ": "oe", "ß": "ss"}
_STROKED = str.maketrans("øłđı", "oldi")
_KEY_BEFORE = re.compile(r"""([\w$.:\[\]-]+)["']?\s*[:=]\s*[\["']*\s*\Z""")
_PARENT_KEY = re.compile(r"""([\w$-]+)["']?\s*:\s*\[?\{[^{}]*\Z""")
_NAMED_ENTRY = re.compile(r'"(?:name|key|label)":\s*"[^"]{1,30}",\s*"value":\s*\{\s*"\Z')
_GENERIC_KEY = re.compile("value|content|raw|now|current|min|max|net|gross|[0-9]+", re.IGNORECASE)
# Attributes that draw or size the page. An equal number in them is chance.
_LAYOUT = re.compile(r"d|points|viewbox|transform|style|width|height|sizes|coords|[cdr]?[xy][12]?|r|tabindex")
PROSE_ATTRIBUTE = re.compile("content|alt|title|aria-label|placeholder|value")
_WINDOW = 80
# Cloudflare hides addresses as hex: a key byte, then each byte of the address XORed with it.
_HIDDEN_EMAIL = re.compile(r"""(?:(?<=cfemail=["'])|/cdn-cgi/l/email-protection#)((?:[0-9a-f]{2}){6,})""")


class Spellings:
    """Serves text values as it is. Subclasses add what is peculiar to the other types."""

    def __init__(self, target: Target) -> None:
        self.target = target

    def pattern(self) -> str:
        """Matches the spellings that markup uses."""
        # Without its signs, "C++" is only a letter.
        if sum(map(str.isalnum, self.target.value)) < 4:
            return rf"{WORD_START}(?-i:{re.escape(self.target.value)}){WORD_END}"
        return WORD_START + self._words(WORD_END)

    def _words(self, boundary: str = "") -> str:
        words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", self.target.value))
        syntax = "".join(sign for sign in '<>"=;{}' if sign not in self.target.value)
        gap = rf"(?:[^\S\n]++|[^\w\s{syntax}]|_){{0,5}}"
        closing = re.split(r"\w", self.target.value)[-1]
        return gap.join(map(loosely, words)) + boundary + f"(?:{re.escape(closing)})?" * ('"' not in closing)

    def anchor(self) -> str | None:
        """Matches somewhere in any prose spelling, so that scripts need reading only around it."""
        return None

    def counts_in_text(self, page: Page, span: Span) -> bool:
        return True

    def counts_in_data(self, page: Page, span: Span, region: Region) -> bool:
        """A single word may be code by chance, as "Black" or "Table" are. A key or a capital settles it."""
        if is_layout(region):
            return self.is_distinctive()
        found = page.data.text[span.start : span.end]
        in_address = page.data.text[span.start - 1] in "/-" and not is_class(region)
        is_prose = region.attribute and PROSE_ATTRIBUTE.fullmatch(region.attribute.name)
        is_plain = self.is_distinctive() or not found.islower() or in_address or is_prose
        return bool(is_plain or self.is_keyed(page, span, region))

    def is_distinctive(self) -> bool:
        return not self.target.value.isalpha()

    def in_text(self, page: Page) -> list[Span]:
        """Spans of `page.flow`. An inline tag may part two words, or lie within one, so both are tried."""
        flow = page.flow.text
        breaks = re.finditer(f"[{INLINE_BREAK}\xad\u200b]+", flow)
        joined = Located(flow).rewritten((*found.span(), "") for found in breaks)
        views = map(_single_spaced, (Located(flow.replace(INLINE_BREAK, " ")), joined))
        spans = [view.source_span(span) for view in views for span in self._in_prose(view.text)]
        trimmed = (Span(start, start + len(flow[start:end].rstrip())) for start, end in spans)
        return merged(span for span in set(trimmed) if self.counts_in_text(page, span))

    def in_data(self, page: Page) -> Iterator[tuple[Span, Region]]:
        """Spans of `page.data`, each with the attribute, script or comment that holds it."""
        text = page.data.text
        for span in merged([*self.matches(text), *self._near_anchors(text)]):
            start, end = page.data.source_span(span)
            region = page.region_at(start)
            if region and end <= region.span.end and self.counts_in_data(page, span, region):
                yield span, region

    def matches(self, text: str) -> Iterable[Span]:
        return (Span(*match.span()) for match in re.finditer(self.pattern(), text, re.IGNORECASE))

    def is_keyed(self, page: Page, span: Span, region: Region) -> bool:
        """Whether the span is the value of a key, parameter or attribute that suggests the field."""
        return bool(self.target.keys.search(key_of(page, span, region, self.target)))

    def _in_prose(self, text: str) -> list[Span]:
        return [*self.target.mentions(text), *self.matches(text)]

    def _near_anchors(self, text: str) -> Iterator[Span]:
        if (anchor := self.anchor()) is None:
            return
        hits = re.finditer(anchor, text, re.IGNORECASE)
        for window in merged(Span(max(0, hit.start() - _WINDOW), hit.end() + _WINDOW) for hit in hits):
            for start, end in self.target.mentions(text[window.start : window.end]):
                # The window's edge may have cut a longer value down to this one.
                if (start > 0 or window.start == 0) and window.start + end < window.end:
                    yield Span(window.start + start, window.start + end)


def _single_spaced(view: Located) -> Located:
    runs = re.finditer(r"\s{2,}", view.text)
    return view.rewritten((*run.span(), "\n" if "\n" in run[0] else " ") for run in runs)


def key_of(page: Page, span: Span, region: Region, target: Target) -> str:
    """The name that a value is kept under, or that of its owner where it is as vague as "value"."""
    passage = passage_of(page, region, target)
    if region.attribute and passage.is_all(passage.with_affixes(span)):
        vague = _GENERIC_KEY.fullmatch(region.attribute.name.removeprefix("data-"))
        return page.start_tag(region.element) if vague else region.attribute.name
    if not (key := passage.before(_KEY_BEFORE, span.start)):
        return ""
    owner = _GENERIC_KEY.fullmatch(key[1]) and _owner_key(passage, key.start())
    return f"{owner or ''} {key[1]}"


def _owner_key(passage: Passage, offset: int) -> str:
    owners = (passage.before(pattern, offset) for pattern in (_PARENT_KEY, _NAMED_ENTRY))
    return " ".join(owner[0] for owner in owners if owner)


def is_layout(region: Region) -> bool:
    return region.kind == "style" or bool(region.attribute and _LAYOUT.fullmatch(region.attribute.name))


def is_class(region: Region) -> bool:
    return bool(region.attribute and region.attribute.name in ("class", "id"))


def plain(text: str) -> str:
    """Lower case, without accents on Latin letters."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.lower())).translate(_STROKED)


def loosely(word: str) -> str:
    """A pattern for a word with its accents kept, dropped, added or written out: Mäki, Maki, Maeki."""
    units = re.findall("[aou]e|ss|.", word.lower())
    return "".join(f"(?:{'|'.join(_forms(unit))})" for unit in units)


def _forms(unit: str) -> Iterator[str]:
    yield "".join(
        f"[{re.escape(letter)}{_relatives().get(plain(letter), '')}][\u0300-\u036f]?" for letter in unit
    )
    # No two forms may match the same text, or a failing search takes twice as long with every letter.
    if (decomposed := unicodedata.normalize("NFD", unit)) != unit and not decomposed[0].isascii():
        yield decomposed
    if unit in _TRANSLITERATIONS:
        yield _TRANSLITERATIONS[unit]
    yield from (letter for letter, written_out in _TRANSLITERATIONS.items() if written_out == unit)


@cache
def _relatives() -> dict[str, str]:
    """Each Latin letter with all its accented forms."""
    families: dict[str, str] = defaultdict(str)
    for code in (*range(ord("a"), ord("z") + 1), *range(0xC0, 0x220), *range(0x1E00, 0x1F00)):
        if chr(code).islower():
            families[plain(chr(code))] += chr(code)
    return families


class ProperNames(Spellings):
    """Markup runs a name into other words, as in staticacme.example and AcmeLamp.jpg."""

    def in_data(self, page: Page) -> Iterator[tuple[Span, Region]]:
        text = page.data.text
        for match in re.finditer(self._words(), text, re.IGNORECASE):
            start, end = match.span()
            is_inside_word = (
                text[start - 1].isalpha() and text[end : end + 1].isalpha() and not match[0].istitle()
            )
            region = page.region_at(page.data.to_source(start))
            whole = region and page.data.to_source(end) <= region.span.end
            if region and whole and not (is_inside_word and end - start < _SHORTEST_STEM):
                yield Span(start, end), region


class Codes(Spellings):
    """A SKU is printed in groups, and markup builds longer codes on it for its variants and pictures."""

    def pattern(self) -> str:
        return WORD_START + self._characters() + WORD_END

    def in_data(self, page: Page) -> Iterator[tuple[Span, Region]]:
        if len(self.target.value) < _SHORTEST_STEM:
            yield from super().in_data(page)
            return
        text = page.data.text
        for match in re.finditer(self._characters(), text, re.IGNORECASE):
            head = _CODE_HEAD.search(text, max(0, match.start() - _LONGEST_AFFIX - 1), match.start())
            tail = _CODE_TAIL.match(text, match.end())
            region = page.region_at(page.data.to_source(match.start()))
            if head and tail and region and not is_layout(region):
                yield Span(head.start(), tail.end()), region

    def _characters(self) -> str:
        groups = re.findall(r"[^\W_]+", self.target.value)
        # With a point or a space in it, a short run of digits is more likely an amount.
        joint = "[./ _-]?" if sum(map(len, groups)) >= 8 else "[/-]?"
        return "[./ _-]?".join(joint.join(group) for group in groups)


_SHORTEST_STEM, _LONGEST_AFFIX = 6, 20
_CODE_HEAD = re.compile(rf"(?<![A-Za-z\d])(?<!\d\.)[A-Za-z\d]{{0,{_LONGEST_AFFIX}}}\Z")
_CODE_TAIL = re.compile(rf"[A-Za-z\d]{{0,{_LONGEST_AFFIX}}}+(?![A-Za-z\d])")


class Choices(Spellings):
    """An enum's value, in each wording that means it: "In stock", "Add to cart", schema.org/InStock."""

    def matches(self, text: str) -> Iterable[Span]:
        return self.target.mentions(text)

    def counts_in_data(self, page: Page, span: Span, region: Region) -> bool:
        """In code, the same words name classes, keys and functions."""
        passage = passage_of(page, region, self.target)
        if region.attribute and passage.is_all(span):
            return region.attribute.name not in ("class", "id", "name")
        is_quoted = passage.before(re.compile("[\"']\\Z"), span.start)
        return bool(is_quoted and passage.after(re.compile(r"""["'](?!\s*:)"""), span.end))


class Flags(Choices):
    """A boolean, which prose states with the field's name, and data under its key."""

    def in_data(self, page: Page) -> Iterator[tuple[Span, Region]]:
        keyed = rf"""{self.target.flag_name}["']?\s*[:=]\s*["']?(true|false|yes|no|[01])\b"""
        for match in re.finditer(keyed, page.data.text, re.IGNORECASE):
            region = page.region_at(page.data.to_source(match.start(1)))
            if region and self.target.equals(match[1]):
                yield Span(*match.span(1)), region


class Emails(Spellings):
    def pattern(self) -> str:
        mailbox, _, domain = self.target.parsed.rpartition("@")
        at, dot = (rf"(?:{sign}| ?[\[({{] ?{word} ?[\])}}] ?| {word} )" for sign, word in _SPELLED_SIGNS)
        spelled = at.join(dot.join(map(re.escape, part.split("."))) for part in (mailbox, domain))
        return rf"(?<![\w.+-]){spelled}(?![\w-]|\.\w)"

    def matches(self, text: str) -> Iterable[Span]:
        yield from super().matches(text)
        for match in _HIDDEN_EMAIL.finditer(text):
            key, *hidden = bytes.fromhex(match[1])
            if bytes(byte ^ key for byte in hidden).lower() == self.target.parsed.encode():
                yield Span(*match.span())


_SPELLED_SIGNS = (("@", "(?:at|@)"), (r"\.", "(?:dot|punkt)"))


class Phones(Spellings):
    def pattern(self) -> str:
        """The national number, after any country code, trunk zero or tel: that markup puts first."""
        written = self.target.parsed
        territory = convention_of(self.target.locale, None).territory
        number = next(iter(PhoneNumberMatcher(written, territory, Leniency.POSSIBLE)), None)
        national = str(number.number.national_number) if number else re.sub(r"\D", "", written).lstrip("0")
        digits = r"[ \xa0()./-]{0,3}".join(national)
        return rf"(?<![\d+])(?:(?:\+|00)?\d{{1,3}}[ .-]?)??(?:\(0\) ?|\(?0|\()?{digits}(?![\d]|-\d)"


class Urls(Spellings):
    def pattern(self) -> str:
        bare = re.sub(r"^(?:https?://)?(?:www\.)?", "", self.target.value, flags=re.IGNORECASE).rstrip("/")
        tracking = r"(?:[?&](?:utm_\w+|ref|fbclid|gclid)=[\w.+-]*)*(?:#[\w-]*)?"
        return rf"(?<![\w.@/-])(?:(?:https?:)?//)?(?:www\.)?{re.escape(bare)}/?+{tracking}(?![\w/-]|[.?]\w)"
