"""Reads JSON as JavaScript, Python and careless models write it. Nothing is ever added to close it.

json-repair would make `{"price": }` a blank and keep only the last of a repeated key: both favour the
extractor. json5 takes milliseconds a reply, and lacks Python's None.
"""

import json
import re
from collections.abc import Iterator

MAX_DEPTH = 64

COMMENT = r"(?<!:)//[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)"
_GAP = re.compile(rf"(?:\s++|{COMMENT})*+")
_BETWEEN = re.compile(rf"(?:[\s,，;]++|{COMMENT})*+")
_KEY = re.compile(r"""["“”'‘]?+((?:[^"“”\n:：{}\[\],]|(?<=\w):(?=\w++")){0,200}?)["“”'’]?+\s*+[:：]""")
_NEXT_KEY = r"""["“'‘][^"“”\n]{1,100}?["”'’]\s*+[:：]"""
_BARE_KEY = r"""[^\W\d]\w*+"?\s*+:"""
# A quote ends a string only if what holds the string can go on from there.
_ENDS_MEMBER = rf"[\s,，;]*+(?:[\]}}]|/[/*]|{_NEXT_KEY})|[ \t\r]*+[,;\n]\s*+{_BARE_KEY}"
_ENDS_ITEM = r"""\s*+[,，\]]|\s++["'/]"""
_CLOSING_QUOTES = {'"': '"', "'": "'", "“": '”"', "”": "”", "‘": "’"}
# A string may have line breaks or stray quotes. With both, or a new object, it has lost its end.
_STRINGS = {
    (opening, ends): re.compile(
        rf"""{opening}(?:(?P<sound>(?:[^{closing}\\]++|\\.)*+)|(?P<stray>(?:(?!\{{")[^\\\n]|\\.)*?))
        [{closing}](?={ends})""",
        re.VERBOSE | re.DOTALL,
    )
    for opening, closing in _CLOSING_QUOTES.items()
    for ends in (_ENDS_MEMBER, _ENDS_ITEM)
}
_WITH_WORDS_AFTER = re.compile(r'"((?:[^"\\\n]++|\\.)*+)"( [^"{}\n]*+)(?<!,)(?=\n)')  # "Superb." -- Vera
_UNQUOTED = r"""(?:[^\s,，;"'“{}\[\]/]|/(?![/*])|[ ](?![^\W\d]\w*+:))++"""
_BARE = {_ENDS_ITEM: re.compile(_UNQUOTED), _ENDS_MEMBER: re.compile(rf"{_UNQUOTED}(?:,(?=\d){_UNQUOTED})*+")}
_WORDS = {"null": None, "none": None, "undefined": None, "true": True, "false": False}
_NUMBER = re.compile(r"-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|NaN|-?Infinity", re.ASCII)
_ESCAPE = re.compile(
    r"""\\(?:(?P<sound>["\\/bfnrt]|u[0-9a-fA-F]{4})|x(?P<byte>[0-9a-f]{2})|(?P<mark>[\W_])|)|\""""
)


def _integer(digits: str) -> int | str:
    return int(digits) if len(digits) < 19 else digits  # Longer ones overflow other JSON libraries.


def _object(members: list[tuple[str, object]]) -> dict[str, object]:
    """A repeated key keeps all of its values, as a tuple."""
    last = dict(members)
    if len(last) == len(members):
        return last
    every: dict[str, list[object]] = {}
    for key, value in members:
        every.setdefault(key, []).append(value)
    return {key: tuple(values) if len(values) > 1 else values[0] for key, values in every.items()}


STRICT = json.JSONDecoder(object_pairs_hook=_object, parse_int=_integer, strict=False)


class LooseReader:
    """Raises ValueError where the text is cut off, or has no one meaning."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.position = 0
        self.inferred: list[str] = []
        """The strings with stray quotes. One may have swallowed a key."""

    def value(self, depth: int = 0, ends: str = _ENDS_ITEM) -> object:
        self._take(_GAP)
        first = self._text[self.position : self.position + 1]
        if depth >= MAX_DEPTH:
            raise ValueError("nested too deeply")
        if first == "{":
            return _object([(self._key(), self.value(depth + 1, _ENDS_MEMBER)) for _ in self._until("}")])
        if first == "[":
            return [self.value(depth + 1) for _ in self._until("]")]
        return self._string(first, ends) if first in _CLOSING_QUOTES else self._bare(ends)

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str]:
        if not (found := pattern.match(self._text, self.position)):
            raise ValueError("not JSON")
        self.position = found.end()
        return found

    def _until(self, bracket: str) -> Iterator[None]:
        """Stops at the start of each entry, with or without a comma before it."""
        self.position += 1
        self._take(_BETWEEN)
        while not self._text.startswith(bracket, self.position):
            yield
            self._take(_BETWEEN)
        self.position += 1

    def _key(self) -> str:
        return _unescaped(self._take(_KEY)[1])

    def _string(self, quote: str, ends: str) -> str:
        pattern = _STRINGS[quote, ends]
        if not pattern.match(self._text, self.position):
            return _unescaped("".join(self._take(_WITH_WORDS_AFTER).groups()))
        string = self._take(pattern)
        if string["stray"]:
            self.inferred.append(string["stray"])
        return _unescaped(string["stray"] or string["sound"])

    def _bare(self, ends: str) -> object:
        word = self._take(_BARE[ends])[0].strip()
        if word.lower() in _WORDS:
            return _WORDS[word.lower()]
        if _NUMBER.fullmatch(word):
            return STRICT.decode(word)
        if not re.search(r"\d|\AN/A\Z", word):  # {"price": X} is talk about the format.
            raise ValueError("not a value")
        return word


def _unescaped(inside: str) -> str:
    return str(STRICT.decode(f'"{_ESCAPE.sub(_sound_escape, inside)}"'))


def _sound_escape(escape: re.Match[str]) -> str:
    """Markdown's backslash before a mark is dropped. A bare quote, or any other backslash, is itself."""
    if escape["sound"]:
        return escape[0]
    if escape["byte"]:
        return f"\\u00{escape['byte']}"
    return escape["mark"] or f"\\{escape[0]}"
