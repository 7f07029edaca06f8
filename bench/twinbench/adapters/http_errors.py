"""What a service's error means to the engine. Every path to a provider reads errors here."""

import json
import math
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime

import httpx

from twinbench.adapters.reply import BadKey, Failure, Loading, Overloaded, Retry, Stop, Throttled

# Providers send these under 400 or 429, though waiting mends none of them.
_NO_BALANCE = re.compile(
    r"insufficient[_ ](quota|credits|balance)|credit balance is too low|billing_(hard_limit|not_active)",
    re.IGNORECASE,
)
_NO_MODEL = re.compile(
    r"model_not_found|not a valid model|(invalid|unknown|no such) model"
    r"|model\b.{0,120}(does not exist|not found)",
    re.IGNORECASE,
)
_WRONG_KEY = re.compile(r"(invalid|incorrect)[_ ]api[_ ]key|api[_ ]key[_ ](not valid|invalid)", re.IGNORECASE)
_ONE_INPUT = re.compile(
    r"moderation|flagged|content[_ ](policy|filter)|guardrail|request blocked|prompt injection", re.IGNORECASE
)
# OpenRouter names the provider whose refusal it passes on.
_PASSED_ON = re.compile(r'"(is_byok|provider_name)"\s*:\s*(true|"\w)')
# The gateway stopped waiting, but the service behind it may have gone on. 524 is Cloudflare's.
_GATEWAY_TIMEOUTS = (504, 524)
_HELD_CREDIT = re.compile("in_flight_budget")
_LOADING = re.compile(r"loading (the )?model|model\b.{0,120}\bloading", re.IGNORECASE)


def raise_for_status(response: httpx.Response) -> None:
    if not response.is_success:
        raise failure_for(response.status_code, response.text, response.headers)


def failure_for(status: int, body: str, headers: Mapping[str, str] | None = None) -> Failure:
    message, kind = f"HTTP {status}: {_gist(body)}".removesuffix(": "), _kind(status, body)
    if status < 400:
        message = f"HTTP {status}: redirects are not followed, since the key would go along"
    failure = kind(message, maybe_billed=status in _GATEWAY_TIMEOUTS)
    if isinstance(failure, Retry):
        failure.after = retry_after(headers or {})
    failure.complaint = body if status in (400, 404, 413, 422) else ""
    return failure


def _kind(status: int, body: str) -> type[Failure]:
    if status == 401 or (status in (400, 403) and _WRONG_KEY.search(body)):
        return Stop if _PASSED_ON.search(body) else BadKey
    if status == 402:
        return Throttled if _HELD_CREDIT.search(body) else Stop
    if status < 400 or (status < 500 and _NO_BALANCE.search(body)):
        return Stop
    if status == 429:
        return Throttled
    if status in (503, 529):
        return Loading if _LOADING.search(body) else Overloaded
    if status == 408 or status >= 500:
        return Retry
    if status in (404, 405) or _NO_MODEL.search(body) or (status == 403 and not _ONE_INPUT.search(body)):
        return Stop
    return Failure


def retry_after(headers: Mapping[str, str]) -> float | None:
    """Seconds to wait, from a Retry-After that holds either a number or a date."""
    value = next((value for name, value in headers.items() if name.lower() == "retry-after"), "")
    with suppress(ValueError):
        return max(0.0, float(value)) if math.isfinite(float(value)) else None
    with suppress(ValueError):
        return max(0.0, parsedate_to_datetime(value).timestamp() - time.time())
    return None


def _gist(body: str) -> str:
    """The message inside an error body of any of the usual shapes, with the cause that a gateway wraps."""
    with suppress(ValueError, RecursionError):
        found, raw = json.loads(body), None
        while isinstance(found, dict):
            if isinstance(metadata := found.get("metadata"), dict):
                raw = metadata.get("raw")
            found = next((found[key] for key in ("error", "message", "detail") if found.get(key)), None)
        if isinstance(found, str):
            return f"{found}: {_gist(raw if isinstance(raw, str) else json.dumps(raw))}" if raw else found
    return body
