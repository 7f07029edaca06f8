"""Keeps keys out of everything that is stored or shown."""

import base64
import json
import os
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import quote, quote_plus, unquote

_KEY_WORDS = re.compile(
    "(api|access|secret)?(key|token)|secret|pass(word|wd)?|auth(orization)?|cookie|credentials?|signature"
)
# Anything shorter is a dummy for a local server, and hiding it would mangle ordinary words.
_SHORTEST_KEY = 6
_SHORTEST_GUESSED_KEY = 12
# An answer may be such a word ("unknown") with no help from the page.
_LONGEST_PLAIN_WORD = 7
# Words, dates, small numbers and media types.
_ORDINARY = re.compile(r"[^\W\d_]{1,15}|[\d.:/-]{1,11}|(application|text)/[a-z+.-]+")
# The pieces of names such as v1beta, gpt-4o-2024-08-06 and SmolLM2-360M.
_PIECE_OF_A_NAME = re.compile(r"([A-Z]?[a-z]{0,15}|[A-Za-z]{0,7})\d{0,2}[a-z]{0,5}|.{0,5}|20\d{6}")


def names_a_key(name: str) -> bool:
    """True of `X-Auth`, `accessKey` and `MY_TOKEN`; false of `author` and `max_tokens`."""
    return any(_KEY_WORDS.fullmatch(word.lower()) for word in re.findall("[A-Z]?[a-z]+|[A-Z]+", name))


def looks_random(word: str) -> bool:
    """True of a token or a UUID; false of a name that people chose."""
    return len(word) >= 8 and not all(map(_PIECE_OF_A_NAME.fullmatch, re.split("[-_.]", word)))


def is_key_variable(name: str) -> bool:
    shortest = _SHORTEST_KEY if name.endswith("_API_KEY") else _SHORTEST_GUESSED_KEY
    is_a_place = name.endswith(("_FILE", "_PATH", "_DIR", "_SOCK", "_APPLICATION_CREDENTIALS"))
    return names_a_key(name) and not is_a_place and len(os.environ.get(name, "").strip()) >= shortest


def possible_keys(text: str) -> list[str]:
    """The parts of a value that could be a key, as in `Bearer KEY`, `--key=KEY` or `user:KEY@host`."""
    parts = re.split(r"""[\s=;:,@&?"'{}]+""", re.sub(r"\$\{\w+\}|^--[a-z-]+=", " ", text))
    return [part for part in parts if len(part) >= 8 and not _ORDINARY.fullmatch(part)]


def _basic_password(key: str) -> str:
    """The password inside the value of `Authorization: Basic`, which a server sees decoded."""
    with suppress(ValueError):
        return base64.b64decode(key + "==").decode("ascii").partition(":")[2]
    return ""


class Redactor:
    """Hides the given keys, and any in the environment, which libraries and users' code read unasked."""

    def __init__(self, keys: Iterable[str] = ()) -> None:
        hidden = {each for key in keys for each in (key, _basic_password(key))}
        for name, value in os.environ.items():
            if is_key_variable(name):
                hidden.add(value.strip())
            elif name.lower().endswith("_proxy") and (login := re.search("[^:/]*:([^/].*)@", value)):
                hidden |= {login[0].removesuffix("@"), login[1], unquote(login[1])}
        spellings = {
            spelling
            for key in hidden
            if len(key) >= _SHORTEST_KEY
            for spelling in (
                key,
                quote(key, safe=""),
                quote_plus(key),
                json.dumps(key)[1:-1],
                key.replace("/", "\\/"),
            )
        }
        self._spellings = sorted(spellings, key=len, reverse=True)

    def __call__(self, value: Any) -> Any:
        if isinstance(value, str):
            for spelling in self._spellings:
                value = value.replace(spelling, "[key]")
            return value
        if isinstance(value, Mapping):
            return {self(key): self(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self(item) for item in value]
        return value if value is None or isinstance(value, int | float) else self(str(value))

    def in_answer(self, answer: str, given: Callable[[], str]) -> str:
        """Hide keys without changing a grade. What the page or the question says is no secret."""
        for spelling in self._spellings:
            is_word = spelling.isalpha() and len(spelling) <= _LONGEST_PLAIN_WORD
            if spelling in answer and not is_word and spelling.casefold() not in given().casefold():
                # A number must stay a number, or the JSON around it would break.
                answer = answer.replace(spelling, "999999" if spelling.isdecimal() else "[key]")
        return answer
