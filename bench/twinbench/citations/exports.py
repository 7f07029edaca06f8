"""Rewrites what each product's export adds to an answer as plain Markdown with footnote markers."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import partial

from twinbench.citations.answers import Source
from twinbench.citations.bare_numbers import bracket_bare_numbers
from twinbench.citations.markers import find_markers
from twinbench.citations.source_lists import link_label
from twinbench.citations.statements import CODE, with_markers

_TURN = r"turn\d{1,4}[a-z]{1,20}\d{1,4}"
_INSIDE_TAG = r"[^<>]{0,2000}"
_NOT_THE_ANSWER = re.compile(
    "|".join(
        [
            # Perplexity hides the sources that it did not use in a span.
            rf"<(?P<hidden>span|div|p|sup)\b(?={_INSIDE_TAG}(?:display\s*:\s*none|\shidden[\s>=]))"
            rf"{_INSIDE_TAG}>[^<]*(?:<(?!/?(?P=hidden)\b)[^<]*)*+</(?P=hidden)>",
            r"<!--(?:(?!<!--).)*?-->",
            r"\A---\n(?:[\w-]+:[^\n]*\n(?:[ \t-][^\n]*\n)*?){1,50}---\n",
            rf"<img\b{_INSIDE_TAG}>|!\[[^\[\]\n]{{0,300}}\](?:\((?:https?|data):[^()\n]*\)|\[image\d+\])",
            r"^\[[^\]\n]{1,50}\]: <?data:[^\n]*",
            rf"</?(?:div|span|center|p|details)(?:\s+[\w-]+={_INSIDE_TAG})?>",
            r"<sup>(?=\[[^<\n]{1,300}\]\(http)|(?<=\))</sup>",
            r"⁂|^Answer from Perplexity: \S+$",
            r"\[cite_(?:start|end)\]|\[span_\d+\]\(start_span\)",
            r"\u200b|&#8203;|[\ue203\ue204\ue206]",
            # Google Docs escapes most punctuation, even in a URL.
            r"\\(?=[.\-_&+=!#~%])",
        ]
    ),
    re.IGNORECASE | re.MULTILINE | re.DOTALL,
)
_ANCHOR = re.compile(rf"<a\s{_INSIDE_TAG}?href=[\"'](http[^\"'\s]+)[\"']{_INSIDE_TAG}>([^<\n]{{0,300}})</a>")
_COPILOT_LINK = re.compile(r"\[(?:\d+|(?P<words>[^\[\]\n]{1,1000}))\]\(\^(?P<number>\d{1,3})\^\)")
_WIDGET = re.compile(r"\ue200([^\ue200\ue201]*)\ue201")
# Each of these names a search result of the conversation, which the export does not list.
_RESULT_IDS = re.compile(
    rf"\ue200?(?:file)?cite(?:\ue202?{_TURN})+\ue201?|[【\[]{_TURN}[^\[\]【】\n]{{0,200}}[】\]](?![:(])"
    r"|(?::contentReference)?\[oaicite:\d+\](?:\{index=\d+\})?"
    r"|【(?:\d+:\d+|\d{4,})†[^【】\n]{0,200}】|\[(?:attached_)?file:\d+\]|\[span_\d+\]\(end_span\)"
    r"|<grok:render\b[^<>]*>\s*<argument[^<>]*>\d+</argument>\s*</grok:render>"
)
_CITE_TAG = re.compile(
    r"<(?:\w+:)?cite\s+index(?:es)?\s*=\s*\\?[\"'“]?(?P<index>[\d\s,:-]{1,200})\\?[\"'”]?\s*/?>|</(?:\w+:)?cite>"
)
_SUPERSCRIPT = re.compile(r"[⁰¹²³⁴⁵⁶⁷⁸⁹]{1,20}(?:[,˒][⁰¹²³⁴⁵⁶⁷⁸⁹]{1,3}){0,20}")
# What a superscript may follow and still cite. After a symbol, a unit or a number it is a power.
_NO_BASE = re.compile(
    r"(?:\b(?!(?:sin|cos|tan|chi|inch(?:es)?|feet|foot|miles?|sec|\w*met(?:er|re)s?)\Z)[^\W\d]{3,}"
    r"|\b(?:it|so|be|do|up|on|[A-Z]{2}|(?:1\d|20)\d\d)|[^\W\d]{3}\)|[.,;:!?。、”\"%\]ぁ-龥`])\**\Z"
)
_LONGEST_WORD = 30
_REFERENCE = re.compile(r"\[(?P<words>[^\[\]\n]{1,300})\](?:\[(?P<label>[^\[\]\n]{0,100})\]|(?![(:]))")


def without_trimmings(text: str) -> str:
    """Drop logos, hidden text and the like, and turn the products' own markers into footnotes."""
    text = _outside_code(_NOT_THE_ANSWER, lambda _: "", text)
    text = _outside_code(_ANCHOR, lambda link: f"[{link[2]}]({link[1].replace('&amp;', '&')})", text)
    text = _outside_code(_COPILOT_LINK, lambda link: link.expand(r"\g<words>[^\g<number>]"), text)
    text = _outside_code(_WIDGET, _widget_text, text)
    return _outside_code(_RESULT_IDS, _as_footnotes, text)


def with_plain_markers(text: str, sources: Sequence[Source]) -> str:
    """Rewrite the citations that can only be told by the list of sources."""
    labels = {label for source in sources for label in (source.label, *source.aliases)}
    if names := {label for label in labels if not label.isdecimal()}:
        text = _outside_code(_REFERENCE, partial(_named_link, names), text)
    text = _bracket_superscripts(_without_cite_tags(text, labels), labels)
    return bracket_bare_numbers(text, labels)


def _outside_code(pattern: re.Pattern[str], replace: Callable[[re.Match[str]], str], text: str) -> str:
    if not pattern.search(text):
        return text
    parts = CODE.split(text)
    parts[::2] = [pattern.sub(replace, prose) for prose in parts[::2]]
    return "".join(parts)


def _widget_text(widget: re.Match[str]) -> str:
    """ChatGPT's widgets are a kind and its arguments, between private-use characters."""
    kind, *arguments = widget[1].split("\ue202")
    if "cite" in kind:
        results = re.findall(_TURN, widget[1]) or ["cite"]
        return "".join(f"[^{result}]" for result in results)
    if kind.endswith("entity"):
        name = re.match(r'\["[^"]*",\s*"((?:[^"\\]|\\.)*)"', "".join(arguments))
        return name[1] if name else ""
    if kind in ("url", "link_title") and len(arguments) == 2:
        words, target = arguments
        return f"[{words}]({target})" if target.startswith("http") else f"{words}[^{link_label(target)}]"
    return ""


def _as_footnotes(marker: re.Match[str]) -> str:
    numbers = re.findall(r"\d+", marker[0].partition("†")[0].partition("{")[0])[-2:]
    results = re.findall(_TURN, marker[0]) or ["-".join(["cite", *numbers])]
    return "".join(f"[^{result}]" for result in results)


def _named_link(names: set[str], link: re.Match[str]) -> str:
    name = link["label"] or link["words"]
    if "^" in link[0] or link_label(name) not in names:
        return link[0]
    return f"[{link['words']}][^{link_label(name)}]"


def _bracket_superscripts(text: str, labels: set[str]) -> str:
    def bracketed(raised: re.Match[str]) -> str:
        digits = unicodedata.normalize("NFKC", raised[0].replace("˒", ","))
        before = raised.string[max(raised.start() - _LONGEST_WORD, 0) : raised.start()]
        if not before or _NO_BASE.search(before):
            # Copilot writes sources 2 and 3 as "²³".
            for numbers in (digits.split(","), list(digits)):
                if labels.issuperset(numbers):
                    return "".join(f"[^{number}]" for number in numbers)
        return raised[0]

    citing = {each[0] for each in _SUPERSCRIPT.finditer(text) if bracketed(each) != each[0]}
    # "height²" is a square, in an answer that has another way to cite.
    if not citing or (citing <= {"²", "³"} and any(find_markers(text, len(labels)))):
        return text
    return _outside_code(_SUPERSCRIPT, bracketed, text)


def _without_cite_tags(text: str, labels: set[str]) -> str:
    """Claude's `<cite index="2-5">` wraps words that rest on sentence 5 of document 2."""
    code = [match.span() for match in CODE.finditer(text)] if "cite" in text else []
    pieces: list[str] = []
    wrapped: list[tuple[int, int, str]] = []
    opened, documents, length, done = 0, list[str](), 0, 0
    for tag in _CITE_TAG.finditer(text):
        if any(start <= tag.start() < end for start, end in code):
            continue
        pieces.append(text[done : tag.start()])
        length, done = length + len(pieces[-1]), tag.end()
        # A tag that is never closed, like an empty one, cites what stands before it.
        wrapped += [(opened, opened if tag["index"] else length, document) for document in documents]
        opened, documents = length, re.findall(r"(?:^|,)\s*(\d+)", tag["index"] or "")
    wrapped += [(opened, opened, document) for document in documents]
    # One document that is not listed shows that the list is numbered another way.
    marker = "[{}]" if all(document in labels for _, _, document in wrapped) else "[^cite-{}]"
    text = "".join([*pieces, text[done:]])
    cited = [
        (start if start < end else len(text[:start].rstrip()) - 1, end, marker.format(document))
        for start, end, document in wrapped
    ]
    return with_markers(text, cited, len(labels))
