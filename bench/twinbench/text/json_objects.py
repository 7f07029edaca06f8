"""Finds the JSON in a reply's text, past prose, code fences and reasoning."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

from twinbench.text.loose_json import COMMENT, MAX_DEPTH, STRICT, LooseReader
from twinbench.text.reasoning import after_reasoning

MAX_OBJECTS = 1000
_MOST_BROKEN, _LONGEST_LOOSE = 10, 100_000

_FIRST_KEY = r"""["'“‘] | // | /\* | \w++\s*+:\s*+(?:["'\d\[{-]|null|true|false|none) | \Z"""
_OPENING = re.compile(rf"(?:\[\s*+)?\{{(?=\s*+(?:{_FIRST_KEY}))", re.VERBOSE | re.IGNORECASE)
_STRING = r""""(?:[^"\\]++|\\.)*+"?+|(?<!\w)'(?:[^'\\]++|\\.)*+'?"""
_STRUCTURE = re.compile(
    rf"{_STRING}|{COMMENT}|(?P<opens>[\[{{])|(?P<closes>[\]}}])|(?P<fence>```)", re.DOTALL
)
# Prose about the format: {"price": ...}
_SKETCH = re.compile(r"""(?:["']|[{,]\s*+\w++)\s*+:\s*+(?:\.\.\.|…|<[\w |]++>)\s*+[,}]""")
_STARTS_AS_JSON = re.compile(r"\s*+(?:(?:\[\s*+)?\{|```)")
_ENCODED_TWICE = re.compile(r'\s*+"?(?P<inside>(?:[^"\\]++|\\[^"])*+(?<=[{\sn])\\"(?:[^"\\]++|\\.)*+)"?\s*+')


@dataclass(slots=True)
class Contents:
    complete: list[object] = field(default_factory=list)
    broken: list[str] = field(default_factory=list)
    """The text of each object that is cut off or malformed. Nothing inside one is read."""
    inferred: list[str] = field(default_factory=list)
    """Each string of a complete one whose end was inferred. It may have swallowed a key."""


def json_in(reply: str) -> Contents:
    """One pass from left to right, so a brace inside a JSON string is never taken for an object."""
    answer, contents = after_reasoning(_decoded_once(reply)) or "", Contents()
    position = 0
    while opening := _OPENING.search(answer, position):
        if len(contents.complete) + len(contents.broken) >= MAX_OBJECTS:
            return Contents()
        position = _read_object(answer, opening.start(), contents)
    if answer.startswith("thought\n"):
        # Gemma's reasoning with its markers stripped: only an object that ends the reply is no draft.
        return Contents([] if contents.broken or answer[position:].strip("`\n ") else contents.complete[-1:])
    return contents


def decoded(item: object) -> object:
    """A tool call's arguments, and some services' bodies, are JSON inside a string."""
    return json_in(item).complete if isinstance(item, str) and _STARTS_AS_JSON.match(item) else item


def _decoded_once(reply: str) -> str:
    """A reply whose quotes are all escaped is the inside of a JSON string."""
    if '\\"' in reply and (string := _ENCODED_TWICE.fullmatch(reply)):
        with suppress(ValueError):
            return str(STRICT.decode(f'"{string["inside"]}"'))
    return reply


def _read_object(reply: str, start: int, contents: Contents) -> int:
    """Add the object that starts here to the contents, and say where it ends."""
    # The common case needs no measuring: it is short, and too flat to pass the depth limit.
    is_small = len(reply) <= 10_000 and reply.count("{") + reply.count("[") <= MAX_DEPTH
    if is_small and (length := _read_strictly(reply[start:], contents)):
        return start + length
    end, depth = _extent(reply, start)
    if depth <= MAX_DEPTH and _read_strictly(reply[start:end], contents):
        return end
    if _SKETCH.search(reply, start, end):
        return end
    with suppress(ValueError):
        if len(contents.broken) < _MOST_BROKEN:
            reader = LooseReader(reply[start : start + _LONGEST_LOOSE])
            contents.complete.append(reader.value())
            contents.inferred += reader.inferred
            return start + reader.position
    contents.broken.append(reply[start:end])
    return end


def _read_strictly(text: str, contents: Contents) -> int:
    """The length of the sound JSON that starts the text, or 0."""
    try:
        value, length = STRICT.raw_decode(text)
    except (ValueError, RecursionError):
        return 0
    contents.complete.append(value)
    return length


def _extent(reply: str, start: int) -> tuple[int, int]:
    """Where the brackets opened at `start` close, and how deep they go."""
    depth = deepest = 0
    for token in _STRUCTURE.finditer(reply, start):
        if token.lastgroup == "opens":
            depth += 1
            deepest = max(deepest, depth)
        elif token.lastgroup == "closes":
            depth -= 1
            if depth == 0:
                return token.end(), deepest
        elif token.lastgroup == "fence":
            return token.start(), deepest
    return len(reply), deepest
