"""Settings that go to a service or a program as they are, so that any of their values may be a key.

No list of suspicious names is whole. So a value is stored only if it is known to be harmless, and
otherwise as a digest that tells it from other values.
"""

import hashlib
import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from twinbench.adapters.redaction import is_key_variable, looks_random, names_a_key, possible_keys

_VARIABLE = re.compile(r"\$\{(\w+)\}")
_SLOTS_ALONE = re.compile(r"(?:(?:Bearer|Basic|Token) |--[a-z-]+=)?(?:\$\{\w+\}|\{\{\s*\w+\s*\}\}|[^\w{$])*")
_FLAG = re.compile("-[A-Za-z]|--[a-z][a-z-]{0,30}")
_HARMLESS = re.compile(
    r"(reasoning_)?effort|verbosity|service_tier|stop|type|id|model|order|only|ignore|quantizations|sort|seed"
    r"|data_collection|api_version|aws_region_name|vertex_location|keep_alive|\w+_tokens|num_ctx|top_p|min_p"
)
_LONGEST_PLAIN_NUMBER = 5
_ADDRESSES = ("url", "base_url")
_PASSED_ON = ("parameters", "command", "headers", "query", "body", *_ADDRESSES)
_ONE_LONG_WORD = re.compile(r"[\w+=-]{16,}")

Place = tuple[str, ...]
"""The names that lead to a value. An argument's name is the argument before it."""


def may_hold_keys(settings: Mapping[str, Any]) -> dict[str, Any]:
    """Those that are passed on, and any other whose name or value suggests a key."""
    return {name: value for name, value in settings.items() if _may_hold_a_key(name, str(value))}


def _may_hold_a_key(name: str, value: str) -> bool:
    if name.endswith(("_env", "revision", "version")):
        return False
    is_token = _ONE_LONG_WORD.fullmatch(value) and looks_random(value)
    is_named = name in _PASSED_ON or name.endswith("_headers") or names_a_key(name)
    return bool(is_named or is_token or _VARIABLE.fullmatch(value))


class PassedOn:
    def __init__(self, written: Mapping[str, Any]) -> None:
        self._written = written
        self._values = list(_values(written))
        names = [name for _, value in self._values for name in _VARIABLE.findall(str(value))]
        self._variables = {name: os.environ.get(name, "").strip() for name in sorted(names)}

    def filled(self) -> dict[str, Any]:
        """The settings that name a `${VARIABLE}`, with its value in its place."""

        def fill(place: Place, value: Any) -> Any:
            if not isinstance(value, str):
                return value
            return _VARIABLE.sub(lambda slot: self._variables[slot[1]] or slot[0], value)

        filled = _mapped(self._written, fill) if self._variables else {}
        return {name: value for name, value in filled.items() if value != self._written[name]}

    def unset(self) -> list[str]:
        """A name in small letters may belong to the script that a command holds."""
        return [name for name, value in self._variables.items() if not value and name.isupper()]

    def choices(self) -> dict[str, str]:
        """The variables that can change an answer, which is all but the keys. They go only into a digest."""
        keys = self._declared_keys()
        return {name: value for name, value in self._variables.items() if value and value not in keys}

    def secrets(self) -> tuple[str, ...]:
        hidden = []
        for place, value in self._values:
            if place[0] in _ADDRESSES:
                hidden += _random_segments(str(value))
            elif _shown(place, value) != value:
                hidden.append(str(value))
            if not _is_harmless(place):
                hidden += [self._variables[name] for name in _VARIABLE.findall(str(value))]
        return tuple(
            sorted({*self._declared_keys(), *(key for text in hidden for key in possible_keys(text))})
        )

    def _declared_keys(self) -> set[str]:
        keys = {value for name, value in self._variables.items() if is_key_variable(name)}
        for place, value in self._values:
            text, name = str(value), place[-1]
            if text.startswith("--") and "=" in text:
                name, _, text = text.partition("=")
            if names_a_key(name) and not _FLAG.fullmatch(text):
                keys |= {self._variables[each] for each in _VARIABLE.findall(text)} or {text}
        return {key for key in keys if len(key) >= 6}


def shown(settings: Mapping[str, Any]) -> dict[str, Any]:
    """The settings as they may be stored and printed."""
    return dict(_mapped(settings, _shown))


def _shown(place: Place, value: Any) -> Any:
    if place[0] in _ADDRESSES and isinstance(value, str):
        hidden = _random_segments(value)
        return "/".join(_digest(part) if part in hidden else part for part in value.split("/"))
    is_plain_number = isinstance(value, int | float) and len(f"{value:.0f}") <= _LONGEST_PLAIN_NUMBER
    if value is None or is_plain_number or _is_harmless(place) or _SLOTS_ALONE.fullmatch(text := str(value)):
        return value
    if place[0] == "command" and (len(place) == 1 or place[1] == "-m" or _is_flag_or_file(text)):
        return value
    return _digest(text)


def _random_segments(url: str) -> list[str]:
    """Webhooks and gateways take their key in the path."""
    return [part for part in url.split("/")[3:] if looks_random(_VARIABLE.sub("", part))]


def _digest(text: str) -> str:
    return f"#{hashlib.sha256(text.encode(errors='replace')).hexdigest()[:6]}"


def _is_harmless(place: Place) -> bool:
    return bool(_HARMLESS.fullmatch(place[-1])) and not any(
        name == "command" or name.endswith(("headers", "query")) or names_a_key(name) for name in place
    )


def _is_flag_or_file(argument: str) -> bool:
    with suppress(OSError, ValueError):
        return bool(_FLAG.fullmatch(argument)) or Path(argument).exists()
    return False


def _mapped(value: Any, change: Callable[[Place, Any], Any], place: Place = ()) -> Any:
    if isinstance(value, Mapping):
        return {name: _mapped(item, change, (*place, str(name))) for name, item in value.items()}
    if not isinstance(value, list | tuple):
        return change(place, value)
    places = [place] * len(value)
    if place == ("command",):
        places[1:] = [(*place, str(each) if str(each).startswith("-") else "") for each in value[:-1]]
    return [_mapped(item, change, at) for item, at in zip(value, places, strict=True)]


def _values(settings: Mapping[str, Any]) -> Iterator[tuple[Place, Any]]:
    found: list[tuple[Place, Any]] = []
    _mapped(settings, lambda place, value: found.append((place, value)))
    return (each for each in found if each[1] is not None)
