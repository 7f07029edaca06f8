"""The invariants of a real pair, and the natural decoys that it keeps."""

import html
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from urllib.parse import unquote

from lxml import etree

from twinbench.errors import InputError
from twinbench.suites.real.target import CURRENCY, Target
from twinbench.text.pages import page_text
from twinbench.text.structured_data import main_item
from twinbench.values.convention import single_spaced
from twinbench.values.mentions import Mention, find_values

_UNSEEN = ("script", "style", "template", "svg")
_BLOCKS = ("p", "div", "li", "td", "th", "dt", "dd", "br", "title", "option", *(f"h{n}" for n in range(1, 7)))
_VALUE_ATTRIBUTES = re.compile("content|datetime|href|title|alt|aria-label|data-.*")
_PRICED = re.compile(rf"{CURRENCY} ?\d|\d(?:[.,][-–—]+)? ?{CURRENCY}", re.IGNORECASE)
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_DIGIT_GROUPS = re.compile(r"\d+(?:[-/]\d+)+")
_LONGEST_VALUE = 200
# Below this many characters, a page can fairly be little more than its value.
_SMALL_LOSS = 300
_MOST_LISTED = 6
_ARTICLES = frozenset({"der", "die", "das", "im", "in", "zu", "le", "la", "les", "el"})


class UnsoundPairError(InputError):
    """No fair pair can be made of this page and value. The message says why."""


class ParsedTwin:
    """A page as lxml parses it."""

    def __init__(self, source: str) -> None:
        self.source = source
        root = etree.fromstring(source.encode(), etree.HTMLParser(encoding="utf-8", huge_tree=True))
        if root is None:
            raise UnsoundPairError("the page is empty")
        self.scripts = [script.text or "" for script in root.iter("script")]
        self.comments = [comment.text or "" for comment in root.iter(etree.Comment)]
        self.attributes = [
            (str(name), str(value), element.get("itemprop") or element.get("property") or "")
            for element in root.iter(etree.Element)
            for name, value in element.items()
        ]
        open_graph = (
            value for name, value, item in self.attributes if (name, item) == ("content", "og:locale")
        )
        self.declared_locales = list(filter(None, (root.get("lang") or root.get("xml:lang"), *open_graph)))
        titles = [value for name, value, item in self.attributes if (name, item) == ("content", "og:title")]
        etree.strip_elements(root, etree.Comment, *_UNSEEN, with_tail=False)
        self.main_headings = [single_spaced(" ".join(map(str, each.itertext()))) for each in root.iter("h1")]
        self.headings = [*titles, *(each.text or "" for each in root.iter("title")), *self.main_headings]
        for block in root.iter(*_BLOCKS):
            block.text, block.tail = f"\u2029{block.text or ''}", f"\u2029{block.tail or ''}"
        pieces = [str(piece) for piece in root.itertext()]
        self.texts = [_lines(joint.join(pieces)) for joint in ("", " ")]
        """The text with inline tags closed up, and with a space for each."""

    @cached_property
    def text(self) -> str:
        """As a model reads it."""
        return page_text(self.source)

    @cached_property
    def item(self) -> dict[str, list[str]]:
        return main_item(self.source)

    @cached_property
    def documents(self) -> list[object]:
        """The scripts that are valid JSON."""
        documents = []
        for script in self.scripts:
            try:
                documents.append(json.loads(script, strict=False))
            except (ValueError, RecursionError):
                continue
        return documents


def _lines(text: str) -> str:
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.split("\u2029"))))


def check_twins(present: ParsedTwin, absent: ParsedTwin, target: Target) -> None:
    if place := next(_leaks(absent, target), None):
        raise UnsoundPairError(f"the value would still be stated in {place} of the absent twin")
    if len(absent.documents) < len(present.documents):
        raise UnsoundPairError("cutting the value would break the page's JSON")
    before, after = len(present.texts[0]), len(absent.texts[0])
    if not after or before - after > max(before / 2, _SMALL_LOSS):
        raise UnsoundPairError("cutting the value would take most of the page's text with it")
    if change := next(_changes(present, absent, target), None):
        raise UnsoundPairError(f"cutting the value would change another one: {change}")


def _changes(present: ParsedTwin, absent: ParsedTwin, target: Target) -> Iterator[str]:
    for before, after in ((present.text, absent.text), ("\n".join(present.texts), "\n".join(absent.texts))):
        for number in sorted(set(_NUMBER.findall(after)) - set(_NUMBER.findall(before))):
            yield f"{number} would appear"
    for groups in _DIGIT_GROUPS.findall(absent.text):
        if groups not in present.text:
            yield f"{groups} would appear"
    lines_before, lines_after = (Counter(twin.text.split("\n")) for twin in (present, absent))
    was, now = (
        Counter(amounts_in("\n".join(lines.elements()), target))
        for lines in (lines_before - lines_after, lines_after - lines_before)
    )
    for amount in was - now:
        if not (target.mentions(amount) or amount in target.value):
            yield f"{amount} would not stay as it is"


def amounts_in(text: str, target: Target) -> Iterator[str]:
    for line in text.split("\n"):
        found = find_values(line, type="money", locale=target.locale)
        yield from (amount.text for amount in found if _PRICED.search(amount.text))


def check_decoy(decoy: str, absent: ParsedTwin, target: Target) -> None:
    if target.equals(decoy):
        raise UnsoundPairError("the decoy is the value itself")
    as_value = replace(target, value=decoy)
    if decoy not in absent.texts[0] and not any(map(as_value.mentions, absent.texts)):
        raise UnsoundPairError(f"the absent twin does not show the decoy {decoy!r}")


def _leaks(page: ParsedTwin, target: Target) -> Iterator[str]:
    def states(text: str) -> bool:
        return any(is_plain_statement(text, start, end, target) for start, end in target.mentions(text))

    # Hidden text counts too. There, an amount that only one way of joining tags gives is part of another.
    if states(page.text) or (all if target.type == "money" else any)(map(states, page.texts)):
        yield "the text"
    for name, value, item in page.attributes:
        if _VALUE_ATTRIBUTES.fullmatch(name) and _holds_value(f"{name} {item}", value, target):
            yield f"a {name} attribute"
    if any(_holds_value(key, leaf, target) for key, leaf in _leaves(page.documents)):
        yield "the JSON"
    words = _skeleton(target.value).split()
    if target.type in ("person", "text") and len(words) > 1:
        pattern = re.compile(rf"{' ?'.join(words)}\b")
        markup = "\n0\n".join([*page.scripts, *page.comments, *(value for _, value, _ in page.attributes)])
        skeleton = _skeleton(markup)
        if any(not skeleton[hit.start() - 1 : hit.start()].strip() for hit in pattern.finditer(skeleton)):
            yield "a script, comment or address"


def is_plain_statement(text: str, start: int, end: int, target: Target) -> bool:
    """Bare digits may count or measure anything, unless they have a currency or the field's label."""
    if target.type not in ("money", "number", "duration"):
        return True
    labelled = re.search(
        rf"{re.escape(' '.join(target.name_words))}:?\s\Z", text[:start][-60:], re.IGNORECASE
    )
    if target.type == "money":
        split_cents = re.match(r" \d\d\b", text[end : end + 4])
        return not split_cents and bool(labelled or _PRICED.search(text[max(0, start - 1) : end + 2]))
    return bool(labelled) or (target.type == "duration" and not text[start:end].isdigit())


def _holds_value(key: str, value: str, target: Target) -> bool:
    """Whether a whole attribute or JSON value is the field's value. Short ones need a key that says so."""
    value = value.strip().removeprefix("tel:").removeprefix("mailto:")
    is_vague = target.type in ("money", "number", "duration") or len(target.value.split()) == 1
    named = any(word in key.lower() for word in target.name_words)
    if target.type in ("date", "email", "phone", "url"):
        last_part = re.findall(r"[^\W_]+", target.value)[-1]
        likely = named or (target.type != "date" and last_part in value)
    else:
        likely = named or (not is_vague and value[:1].lower() == target.value[:1].lower())
    return likely and 0 < len(value) <= _LONGEST_VALUE and target.equals(value)


def _leaves(documents: list[object]) -> Iterator[tuple[str, str]]:
    stack = [("", document) for document in documents]
    while stack:
        key, node = stack.pop()
        if isinstance(node, dict):
            stack += node.items()
        elif isinstance(node, list):
            stack += ((key, item) for item in node)
        elif node is not None:
            yield key, str(node)


def _skeleton(text: str) -> str:
    """Lower-case words without escapes, accents or punctuation."""
    text = re.sub(r"\\u([0-9a-fA-F]{4})", lambda escape: chr(int(escape[1], 16)), text)
    text = unicodedata.normalize("NFKD", html.unescape(unquote(text)).casefold())
    return re.sub(r"[\W_]+", " ", re.sub("[\u0300-\u036f]", "", text))


def look_alikes(present: ParsedTwin, absent: ParsedTwin, target: Target) -> tuple[str, ...]:
    """Values of the target's type that the absent twin shows: the likeliest and nearest first."""
    text, remaining = present.texts[1], absent.texts[1]
    places = [span.start for span in target.mentions(text)][:50] or [0]
    common_words = _ARTICLES | {word for word in re.findall(r"\w+", text) if word.islower()}

    def rank(mention: Mention) -> tuple[bool, int]:
        if target.type == "money":
            unlikely = not re.search(CURRENCY, mention.text, re.IGNORECASE)
        else:
            words = mention.text.lower().split()
            unlikely = target.type == "person" and (len(words) > 2 or not common_words.isdisjoint(words))
        return unlikely, min(abs(mention.start - place) for place in places)

    found = [] if target.type == "boolean" else find_values(text, **target.reading)
    listed: list[str] = []
    for spelling in dict.fromkeys(mention.text for mention in sorted(found, key=rank)):
        if len(listed) == _MOST_LISTED:
            break
        if spelling in remaining and "\n" not in spelling and not target.equals(spelling):
            listed.append(spelling)
    return tuple(listed)
