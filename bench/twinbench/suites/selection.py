"""Narrows a suite by page type, kind of decoy and language."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from twinbench.errors import InputError
from twinbench.files import plain_key, suggestion
from twinbench.suites.suite import DecoyKind


@dataclass(frozen=True)
class Selection:
    """An empty filter keeps everything."""

    page_types: tuple[str, ...]
    kinds: tuple[str, ...]
    languages: tuple[str, ...]

    @classmethod
    def of(cls, page_types: Sequence[str], kinds: Sequence[str], languages: Sequence[str]) -> "Selection":
        selection = cls(
            _names(page_types),
            tuple(map(plain_key, _names(kinds))),
            tuple(plain_key(language).partition("_")[0] for language in _names(languages)),
        )
        _refuse_unknown("kind of decoy", selection.kinds, get_args(DecoyKind))
        return selection

    def among(self, page_types: Sequence[str]) -> list[str]:
        known = list(dict.fromkeys(page_types))
        _refuse_unknown("page type", self.page_types, known)
        return [name for name in known if name in (self.page_types or known)]

    def keeps(self, kind: str, language: str) -> bool:
        return kind in (self.kinds or [kind]) and language in (self.languages or [language])

    def refuse_unmatched(self, found: Sequence[tuple[str, str]]) -> None:
        """Given the kind and language of each trap there is, refuse a filter that finds nothing."""
        _refuse_unknown("language", self.languages, sorted({language for _, language in found}))
        if not any(self.keeps(*trap) for trap in found):
            raise InputError("no trap of the suite matches the page types, kinds and languages asked for")


def _names(given: Sequence[str]) -> tuple[str, ...]:
    """Take `["a", "b"]`, `["a,b"]` or `"a"`."""
    entries = [given] if isinstance(given, str) else given
    return tuple(name.strip() for entry in entries for name in entry.split(",") if name.strip())


def _refuse_unknown(noun: str, wanted: Sequence[str], known: Sequence[str]) -> None:
    for name in wanted:
        if name not in known:
            raise InputError(f"the suite has no {noun} {name!r}{suggestion(name, known)}")
