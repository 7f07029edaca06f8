"""Finds the JSON in a reply's text, past prose, code fences and reasoning."""

import json
import re
from dataclasses import dataclass, field

from twinbench.text.reasoning import after_reasoning

MAX_DEPTH = 64
MAX_OBJECTS = 1000
_MOST_MENDED, _LONGEST_MENDED = 3, 100_000

_FIRST_KEY = r"""["'“] | // | /\* | \w++\s*+:\s*+(?:["'\d\[{-]|null|true|false|none) | \Z"""
_OPENING = re.compile(rf"(?:\[\s*+)?\{{(?=\s*+(?:{_FIRST_KEY}))", re.VERBOSE | re.IGNORECASE)
_STRING = r'"(?:[^"\\]++|\\.)*+"?+'
_QUOTED = r"(?<!\w)'(?:[^'\\]++|\\.)*+'?"
_COMMENT = r"(?<!:)//[^\n]*+|/\*.*?(?:\*/|\Z)"
_STRUCTURE = re.compile(rf"{_STRING}|{_QUOTED}|{_COMMENT}|([\[{{])|([\]}}])|(```)", re.DOTALL)
_LOOSE = re.compile(
    rf"(?P<string>{_STRING})|(?P<quoted>{_QUOTED})|(?P<dropped>{_COMMENT}|,(?=(?:\s|//[^\n]*+)*+[\]}}]))"
    r"|(?<!\w)(?:(?P<key>[^\W\d]\w*+)(?=\s*+:)|(?P<python>None|True|False|NULL|Null)(?!\w))",
    re.DOTALL,
)
_SKETCH = re.compile(r":\s*+(?:\.\.\.|…|<[\w |]++>)\s*+[,}]")  # Prose about the format: {"price": ...}
_ESCAPE = re.compile(r"""\\(?:(?P<sound>["\\/bfnrt]|u[0-9a-fA-F]{4})|(?P<mark>[\W_])|)""")
_LACKS_COMMA = re.compile(rf"""(?P<value>(?:{_STRING}|[\w\]}}])(?=\s*+["{{]))|{_STRING}""", re.DOTALL)
# Words left after a string, as in `"Superb." -- Vera`, are part of its value.
_RUNS_ON = re.compile(rf"""({_STRING})(?:(\ ++[^\s"',:\]}}/][^\n"{{}}]*+)(?<!,)(?=\n))?""", re.DOTALL)
# A quote ends a value only if the object can go on from there. Any other is an inch mark or a quotation.
_NEXT_KEY = r"""(?:"[^"\n]{1,100}+"|'[^'\n]{1,100}+'|\w++)\s*+:"""
_ENDS_VALUE = rf"""\s*+(?:,\s*+)?(?:[\]}}]|/[/*]|(?=["']){_NEXT_KEY})|\s*+[,\n]\s*+{_NEXT_KEY}"""
_WITH_STRAY_QUOTES = re.compile(
    rf"""(:\s*+")((?:[^"\\\n]++|\\.|(?<![{{\[])"(?!{_ENDS_VALUE}))*+)(?="(?:{_ENDS_VALUE}))"
      | (")((?:[^"\\\n]++|\\.|"(?!\s*+[,:\]}}]|\s++"))*+)"?""",
    re.VERBOSE,
)
_STRAY = "\ufdd0"
_PYTHON_WORDS = {"None": "null", "NULL": "null", "Null": "null", "True": "true", "False": "false"}


@dataclass(slots=True)
class Contents:
    complete: list[object] = field(default_factory=list)
    broken: list[str] = field(default_factory=list)
    """The text of each object that is cut off or malformed. Nothing inside one is read."""
    mended: list[str] = field(default_factory=list)
    """The text of each complete one whose strings' ends were inferred. One may have swallowed a key."""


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
    """One pass from left to right, so a brace inside a JSON string is never taken for an object."""
    answer, contents = after_reasoning(reply) or "", Contents()
    position = 0
    while opening := _OPENING.search(answer, position):
        if len(contents.complete) + len(contents.broken) >= MAX_OBJECTS:
            return Contents()
        position = _read_object(answer, opening.start(), contents)
    if answer.startswith("thought\n"):
        # Gemma's reasoning with its markers stripped: only an object that ends the reply is no draft.
        return Contents([] if contents.broken or answer[position:].strip("`\n ") else contents.complete[-1:])
    return contents


def _read_object(reply: str, start: int, contents: Contents) -> int:
    """Add the object that starts here to the contents, and say where it ends."""
    if plain := _plain_json(reply, start):
        contents.complete.append(plain[0])
        return plain[1]
    end, depth = _extent(reply, start)
    text = reply[start:end]
    if depth <= MAX_DEPTH and (value := parse(text)) is not None:
        contents.complete.append(value)
    elif _SKETCH.search(text):
        return end
    elif len(contents.broken) + len(contents.mended) < _MOST_MENDED and (mended := _mended(reply, start)):
        value, end = mended
        contents.complete.append(value)
        contents.mended.append(reply[start:end])
    else:
        contents.broken.append(text)
    return end


def _mended(reply: str, start: int) -> tuple[object, int] | None:
    """An object with bare quotes inside its strings. Nothing is ever added to close one."""

    def masked(string: re.Match[str]) -> str:
        opening, inside = (string[1], string[2]) if string[1] else (string[3], string[4])
        inside = re.sub(r'(\\.)|"', lambda quote: quote[1] or _STRAY, inside)
        return opening + inside + string[0][len(opening) + len(inside) :]

    text = _WITH_STRAY_QUOTES.sub(masked, reply[start : start + _LONGEST_MENDED])
    end, depth = _extent(text, 0)
    value = parse(text[:end].replace(_STRAY, '\\"')) if depth <= MAX_DEPTH else None
    return None if value is None else (value, start + end)


def _plain_json(reply: str, start: int) -> tuple[object, int] | None:
    """The common case, at the speed of C: a short reply, too flat to pass the depth limit."""
    if len(reply) > 10_000 or reply.count("{") + reply.count("[") > MAX_DEPTH:
        return None
    try:
        return _DECODER.raw_decode(reply, start)
    except ValueError:
        return None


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
    """JSON, as it should be or as JavaScript, Python and careless models write it; None if it is neither."""
    if not text.rstrip().endswith(("}", "]", '"')):
        return None
    for respell in (str, _as_json, lambda text: _as_json(re.sub("[“”]", '"', text))):
        try:
            return _DECODER.decode(respell(text))
        except (ValueError, RecursionError):
            continue
    return None


def _as_json(text: str) -> str:
    # json-repair would make `{"price": }` a blank and keep only the last of a repeated key: both favour
    # the extractor. json5 takes milliseconds a reply, and lacks Python's None.
    text = _RUNS_ON.sub(lambda found: f'{found[1][:-1]}{found[2]}"' if found[2] else found[0], text)
    text = _LOOSE.sub(_strict_token, text)
    return _LACKS_COMMA.sub(lambda found: found[0] + "," * bool(found["value"]), text)


def _sound_escapes(string: str) -> str:
    """Markdown's backslash before a mark is dropped, and any other stands for itself."""
    return _ESCAPE.sub(lambda escape: escape[0] if escape["sound"] else escape["mark"] or "\\\\", string)


def _strict_token(token: re.Match[str]) -> str:
    if token["string"]:
        return _sound_escapes(token[0])
    if token["quoted"]:
        escapes = {'"': '\\"', "\\'": "'", "\\x": "\\u00"}
        inside = re.sub(r'\\.|"', lambda old: escapes.get(old[0], old[0]), token[0][1:-1])
        return _sound_escapes(f'"{inside}"')
    if token["key"]:
        return f'"{token[0]}"'
    return "" if token["dropped"] else _PYTHON_WORDS.get(token[0], token[0])
