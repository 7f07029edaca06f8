"""Turns an HTTP error into the failure that tells the engine what to do."""

import json
import math
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime

import httpx

from twinbench.adapters.reply import BadKey, Failure, Overloaded, Retry, Stop, Throttled

# Providers send these under 400 or 429, though waiting mends none of them.
_NO_BALANCE = re.compile(r"insufficient[_ ](quota|credits|balance)|credit balance is too low", re.IGNORECASE)
_NO_MODEL = re.compile(
    r"model_not_found|not a valid model|(invalid|unknown|no such) model"
    r"|model\b.{0,120}(does not exist|not found)",
    re.IGNORECASE,
)
_WRONG_KEY = re.compile(r"(invalid|incorrect)[_ ]api[_ ]key|api[_ ]key[_ ](not valid|invalid)", re.IGNORECASE)
_ONE_INPUT = re.compile(r"moderation|flagged|content[_ ]policy", re.IGNORECASE)


def raise_for_status(response: httpx.Response) -> None:
    if not response.is_success:
        raise failure_for(response.status_code, response.text, response.headers)


def failure_for(status: int, body: str, headers: Mapping[str, str] | None = None) -> Failure:
    message = f"HTTP {status}: {_gist(body)}".removesuffix(": ")
    after = retry_after(headers or {})
    if status == 401 or (status in (400, 403) and _WRONG_KEY.search(body)):
        return BadKey(message)
    if status == 402 or (status < 500 and _NO_BALANCE.search(body)):
        return Stop(message)
    if status == 429:
        return Throttled(message, after=after)
    if status == 408 or status >= 500:
        return (Overloaded if status in (503, 529) else Retry)(message, after=after)
    if status < 400:
        return Stop(f"HTTP {status}: redirects are not followed, since the key would go along")
    if status in (404, 405) or _NO_MODEL.search(body) or (status == 403 and not _ONE_INPUT.search(body)):
        return Stop(message)
    return Failure(message)


def retry_after(headers: Mapping[str, str]) -> float | None:
    """Seconds to wait, from a Retry-After that holds either a number or a date."""
    value = next((value for name, value in headers.items() if name.lower() == "retry-after"), "")
    with suppress(ValueError):
        return max(0.0, float(value)) if math.isfinite(float(value)) else None
    with suppress(ValueError):
        return max(0.0, parsedate_to_datetime(value).timestamp() - time.time())
    return None


def _gist(body: str) -> str:
    """The message inside an error body of any of the usual shapes."""
    with suppress(ValueError, RecursionError):
        found = json.loads(body)
        while isinstance(found, dict):
            found = next((found[key] for key in ("error", "message", "detail") if found.get(key)), None)
        if isinstance(found, str):
            return found
    return body
