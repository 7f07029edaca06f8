"""The options of everything that sends requests."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypedDict

from twinbench.errors import InputError
from twinbench.files import plain_key, suggestion


class SendOptions(TypedDict, total=False):
    out: str | Path | None
    """The folder to start or continue."""
    base_url: str | None
    api_key_env: str | None
    settings: Mapping[str, Any] | None
    """Each goes to every adapter that has a setting of that name."""
    concurrency: int | None
    """The ceiling on requests in flight per endpoint."""
    budget: float | None
    """In dollars, counting what the same adapters have already spent in the folder."""
    confirm: Callable[[float], bool] | None
    """Asked, with the estimate, before dear work that has no budget."""
    dry_run: bool
    """Estimate the work, and send nothing."""


def check_options(options: SendOptions) -> None:
    # Python does not check `**options`, and a misspelt `dry_run` would spend money.
    known = list(SendOptions.__annotations__)
    for name in options.keys() - known:
        raise TypeError(f"unexpected keyword argument {name!r}{suggestion(name, known)}")
    if (concurrency := options.get("concurrency")) is not None and concurrency < 1:
        raise InputError("concurrency must be at least 1")
    if (budget := options.get("budget")) is not None and not budget >= 0:
        raise InputError("the budget must be 0 dollars or more")


def shared_settings(options: SendOptions) -> dict[str, Any]:
    """The settings that are given once, for all adapters."""
    settings = {plain_key(key): value for key, value in (options.get("settings") or {}).items()}
    return settings | {key: options.get(key) for key in ("base_url", "api_key_env") if options.get(key)}
