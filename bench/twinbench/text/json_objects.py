"""Finds the JSON in a reply's text, past prose, code fences and reasoning."""

import json
import re
from dataclasses import dataclass, field

MAX_DEPTH = 64
MAX_OBJECTS = 1000
_MAX_RESCANS = 2

_REASONING = r"(?:[a-z]+:)?(?:think|thinking|thought|thoughts|reasoning|reflection|analysis|scratchpad)"
_OPENS_REASONING = (
    rf"<{_REASONING}(?:\s[^<>]{{0,80}})?>|\[think\]|◁think▷|<\|begin_of_thought\|>|<\|channel\|>analysis"
)
_CLOSES_REASONING = rf"</{_REASONING}>|\[/think\]|◁/think▷|<\|end_of_thought\|>|<\|channel\|>final"
_CLOSE = re.compile(_CLOSES_REASONING, re.IGNORECASE)
_FIRST_KEY = r"""["'“] | // | /\* | \w++\s*+:\s*+(?:["'\d\[{-]|null|true|false|none) | \Z"""
_LANDMARK = re.compile(
    rf"""(?=[\[{{<◁`])(?:
        (?P<json>(?:\[\s*+)?\{{(?=\s*+(?:{_FIRST_KEY})))
      | (?P<opens>{_OPENS_REASONING}) | (?P<closes>{_CLOSES_REASONING}) | ```(?P<fence>thinking|reasoning)
    )""",
    re.VERBOSE | re.IGNORECASE,
)
_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_QUOTED = r"(?<!\w)'(?:[^'\\]++|\\.)*+'?"
_COMMENT = r"(?<!:)//[^\n]*+|/\*.*?(?:\*/|\Z)"
_STRUCTURE = re.compile(rf"{_STRING}|{_QUOTED}|{_COMMENT}|([\[{{])|([\]}}])|(```)", re.DOTALL)
_LOOSE = re.compile(
    rf"{_STRING}|(?P<quoted>{_QUOTED})|(?P<dropped>{_COMMENT}|,(?=(?:\s|//[^\n]*+)*+[\]}}]))"
    r"|(?<!\w)(?:(?P<key>[^\W\d]\w*+)(?=\s*+:)|(?P<python>None|True|False|NULL|Null)(?!\w))",
    re.DOTALL,
)
_SKETCH = re.compile(r":\s*+(?:\.\.\.|…|<[\w |]++>)\s*+[,}]")  # Prose about the format: {"price": ...}
_PYTHON_WORDS = {"None": "null", "NULL": "null", "Null": "null", "True": "true", "False": "false"}


@dataclass(slots=True)
class Contents:
    complete: list[object] = field(default_factory=list)
    broken: list[str] = field(default_factory=list)
    """The text of each object that is cut off or malformed. Nothing inside one is read."""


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


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_int=_integer, strict=False)


def json_in(reply: str) -> Contents:
    """One pass from left to right, so a tag or a brace inside a JSON string is never taken for markup."""
    contents = Contents()
    position = 0
    rescans = 0
    while landmark := _LANDMARK.search(reply, position):
        if len(contents.complete) + len(contents.broken) >= MAX_OBJECTS:
            return Contents()
        position = landmark.end()
        if landmark["closes"]:  # The chat template wrote the opening tag: all so far was reasoning.
            contents = Contents()
        elif not landmark["json"]:
            position = _end_of_reasoning(reply, landmark)
        elif plain := _plain_json(reply, landmark.start()):
            value, position = plain
            contents.complete.append(value)
        else:
            position, depth = _extent(reply, landmark.start())
            text = reply[landmark.start() : position]
            if depth <= MAX_DEPTH and (value := parse(text)) is not None:
                contents.complete.append(value)
            elif rescans < _MAX_RESCANS and (close := _CLOSE.search(reply, landmark.end(), position)):
                position, rescans = close.start(), rescans + 1  # An unfinished draft ran on into the answer.
            elif not _SKETCH.search(text):
                contents.broken.append(text)
    return contents


def _plain_json(reply: str, start: int) -> tuple[object, int] | None:
    """The common case, at the speed of C: a short reply, too flat to pass the depth limit."""
    if len(reply) > 10_000 or reply.count("{") + reply.count("[") > MAX_DEPTH:
        return None
    try:
        return _DECODER.raw_decode(reply, start)
    except ValueError:
        return None


def _end_of_reasoning(reply: str, opening: re.Match[str]) -> int:
    close = (re.compile("```") if opening["fence"] else _CLOSE).search(reply, opening.end())
    return close.end() if close else len(reply)


def _extent(reply: str, start: int) -> tuple[int, int]:
    """Where the brackets opened at `start` close, and how deep they go."""
    depth = deepest = 0
    for token in _STRUCTURE.finditer(reply, start):
        if token.lastindex == 1:
            depth += 1
            deepest = max(deepest, depth)
        elif token.lastindex == 2:
            depth -= 1
            if depth == 0:
                return token.end(), deepest
        elif token.lastindex == 3:
            return token.start(), deepest
    return len(reply), deepest


def parse(text: str) -> object:
    """JSON, or JSON as JavaScript and Python print it; None if it is neither."""
    for respell in (str, _as_json, lambda text: _as_json(re.sub("[“”]", '"', text))):
        try:
            return _DECODER.decode(respell(text))
        except (ValueError, RecursionError):
            continue
    return None


def _as_json(text: str) -> str:
    # The json5 package would do this too, but at milliseconds a reply, and without Python's None.
    return _LOOSE.sub(_strict_token, text)


def _strict_token(token: re.Match[str]) -> str:
    if token["quoted"]:
        escapes = {'"': '\\"', "\\'": "'", "\\x": "\\u00"}
        return '"' + re.sub(r'\\.|"', lambda old: escapes.get(old[0], old[0]), token[0][1:-1]) + '"'
    if token["key"]:
        return f'"{token[0]}"'
    return "" if token["dropped"] else _PYTHON_WORDS.get(token[0], token[0])
