"""What an adapter hands back: a reply, or a failure named for what the engine should do about it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(slots=True)
class Reply:
    """An answer as it was given, and what it cost. Leave out whatever is unknown."""

    text: str = ""
    cost_usd: float | None = None
    credits: float | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    finish_reason: str | None = None
    model: str | None = None
    """The model that really served the request."""
    page_read: str | None = None
    """The page as the service says it read it, so that the run can tell whether the decoy survived."""
    details: Mapping[str, Any] | None = None
    """Anything else worth keeping, as JSON."""


Answer = Reply | Mapping[str, Any] | str
"""A mapping is stored as its JSON, and a string as it is."""


class Failure(Exception):
    """This request failed, and trying at once would not help. `billed` is what it cost, if anything."""

    def __init__(self, message: str, *, billed: Reply | None = None) -> None:
        super().__init__(message)
        self.billed = billed


class Retry(Failure):
    """A passing fault: try again, after `after` seconds if the service said so."""

    def __init__(self, message: str, *, after: float | None = None, billed: Reply | None = None) -> None:
        super().__init__(message, billed=billed)
        self.after = after


class Overloaded(Retry):
    """Like Retry, and a sign that fewer requests should be in flight."""


class Throttled(Retry):
    """A rate limit: slow down. This uses up none of the request's tries."""


class NoAnswer(Failure):
    """A billed success with no answer in it: try twice more, then keep it as an unusable reply."""

    def __init__(self, message: str, *, billed: Reply | None = None) -> None:
        super().__init__(message, billed=billed or Reply())


class Declined(Failure):
    """Not its kind of page. That is stored as its reply, and is never a null."""

    FINISH_REASON = "declined"


class Stop(Failure):
    """No request of this extractor can succeed: an unknown model, an empty balance."""


class BadKey(Stop):
    """The key is refused, which stops everything that uses it on this host."""
