"""Keeps what was worked out from a page, since a run comes back to each page once for every extractor."""

import threading
from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

from cachetools import LRUCache, cached

Function = TypeVar("Function", bound=Callable[..., object])

_CACHE_BYTES = 32 * 1024 * 1024
_ENTRY_BYTES = 300


def remembered(bytes_of: Callable[[Any], int]) -> Callable[[Function], Function]:
    """For a function whose first argument is a long text. Only results are held, up to a fixed size."""

    def decorate(function: Function) -> Function:
        cache: LRUCache[object, object] = LRUCache(_CACHE_BYTES, lambda kept: bytes_of(kept) + _ENTRY_BYTES)
        return cast(Function, cached(cache, key=_key, lock=threading.Lock())(function))

    return decorate


def _key(text: str, *others: Hashable) -> Hashable:
    return len(text), hash(text), *others
