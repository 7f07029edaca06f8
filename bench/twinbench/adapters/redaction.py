"""Keeps keys out of everything that is stored or shown."""

import json
import os
import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote

_SECRET_NAME = re.compile(r"(?:^|_)(?:API)?(?:KEY|TOKEN|SECRET|PASSWORD)(?:$|_)", re.IGNORECASE)
# Anything shorter is a dummy for a local server, and hiding it would mangle ordinary words.
_SHORTEST_KEY = 6
_SHORTEST_GUESSED_KEY = 12


def is_key_variable(name: str) -> bool:
    shortest = _SHORTEST_KEY if name.endswith("_API_KEY") else _SHORTEST_GUESSED_KEY
    return bool(_SECRET_NAME.search(name)) and len(os.environ.get(name, "").strip()) >= shortest


class Redactor:
    """Hides the given keys, and any in the environment, which libraries and users' code read unasked."""

    def __init__(self, keys: Iterable[str] = ()) -> None:
        hidden = {key for key in keys if len(key) >= _SHORTEST_KEY}
        for name, value in os.environ.items():
            if is_key_variable(name):
                hidden.add(value.strip())
        spellings = {
            spelling
            for key in hidden
            for spelling in (key, quote(key, safe=""), json.dumps(key)[1:-1], key.replace("/", "\\/"))
        }
        self._spellings = sorted(spellings, key=len, reverse=True)

    def __call__(self, value: Any) -> Any:
        if isinstance(value, str):
            for spelling in self._spellings:
                value = value.replace(spelling, "[key]")
            return value
        if isinstance(value, dict):
            return {self(key): self(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self(item) for item in value]
        return value
