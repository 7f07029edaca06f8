"""The base of adapters that talk to a host over HTTP, and what its errors mean to the engine."""

import json
import math
import os
import re
import ssl
import time
import urllib.request
from collections.abc import Mapping
from contextlib import aclosing, suppress
from email.utils import parsedate_to_datetime
from functools import cache, lru_cache
from typing import Annotated, Any, ClassVar
from urllib.parse import urlsplit

import httpx
import pydantic

from twinbench.adapters.adapter import Adapter, Lacking, Settings
from twinbench.adapters.reply import BadKey, Failure, Overloaded, Retry, Stop, Throttled
from twinbench.files import MAX_PAGE_BYTES, MB

_HEADERS = {"Accept": "*/*", "User-Agent": "twinbench"}
_parsed = lru_cache(httpx.URL)
# Providers send these under 400 or 429, though waiting mends none of them.
_NO_BALANCE = re.compile(r"insufficient[_ ](quota|credits|balance)|credit balance is too low", re.IGNORECASE)
_NO_MODEL = re.compile(
    r"model_not_found|not a valid model|(invalid|unknown|no such) model"
    r"|model\b.{0,120}(does not exist|not found)",
    re.IGNORECASE,
)
_WRONG_KEY = re.compile(r"(invalid|incorrect)[_ ]api[_ ]key|api[_ ]key[_ ](not valid|invalid)", re.IGNORECASE)
_ONE_INPUT = re.compile(r"moderation|flagged|content[_ ]policy", re.IGNORECASE)


def checked_url(url: str) -> str:
    """Refuse all but a plain http(s) address: URLs are stored and shown, so none may hold a key."""
    parts = urlsplit(url.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("must be a URL that starts with http:// or https://")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise ValueError("must have no user name, password or query; keys come from the environment")
    return parts.geturl().rstrip("/")


PlainUrl = Annotated[str, pydantic.AfterValidator(lambda url: url and checked_url(url))]


class RemoteSettings(Settings):
    base_url: PlainUrl | None = None
    api_key_env: str | None = None
    """The name of the environment variable that holds the key."""

    @pydantic.field_validator("api_key_env")
    @classmethod
    def _a_name(cls, name: str | None) -> str | None:
        if name is not None and name not in os.environ and not re.fullmatch("[A-Z_][A-Z0-9_]*", name):
            raise ValueError("must be the name of an environment variable that is set, not the key itself")
        return name


class Remote(Adapter):
    """Knows its host and key. Mix it into a Runner or a ChatModel."""

    settings: RemoteSettings

    default_base_url: ClassVar[str | None] = None
    default_key_env: ClassVar[str | None] = None

    @property
    def base_url(self) -> str:
        return self.settings.base_url or self.default_base_url or ""

    @property
    def key_env(self) -> str | None:
        return self.settings.api_key_env or self.default_key_env

    @property
    def key(self) -> str:
        return os.environ.get(self.key_env or "", "").strip()

    @property
    def bearer(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.key}"} if self.key else {}

    @property
    def endpoint(self) -> tuple[str, str]:
        return urlsplit(self.base_url).netloc.lower(), self.key

    @property
    def secrets(self) -> tuple[str, ...]:
        return (self.key,)

    def problem(self) -> str | None:
        if self.key_env and not self.key:
            return Lacking(f"needs a key in the environment variable {self.key_env}")
        if not (self.key.isascii() and self.key.isprintable()):
            return f"the key in {self.key_env} has a line break or another character that no key has"
        return super().problem()


class HttpService(Remote):
    """Adds `send`, which is fast with many requests in flight, and never follows a redirect with a key."""

    def problem(self) -> str | None:
        return super().problem() if self.base_url else Lacking("needs --base-url, or base_url in a config")

    async def open(self) -> None:
        self._transport = _transport_to(self.base_url)

    async def close(self) -> None:
        await self._transport.aclose()

    async def send(
        self, method: str, url: str, *, headers: Mapping[str, str] | None = None, **arguments: Any
    ) -> httpx.Response:
        """Make one request, with the arguments of `httpx.Request`. A network fault is raised as Retry.

        It goes straight to the transport: a client would add cookies and URL merging, which we do not
        want and which cost a third of the CPU. The engine enforces the timeout.
        """
        import aiohttp

        request = httpx.Request(method, _parsed(url), headers={**_HEADERS, **(headers or {})}, **arguments)
        try:
            async with aclosing(await self._transport.handle_async_request(request)) as response:
                body = bytearray()
                async for chunk in response.aiter_raw():
                    body += chunk
                    if len(body) > MAX_PAGE_BYTES:
                        raise Failure(f"the reply is larger than the limit of {MAX_PAGE_BYTES // MB} MB")
            return httpx.Response(response.status_code, headers=response.headers, content=bytes(body))
        # The transport lets some of aiohttp's own errors through.
        except (httpx.RequestError, aiohttp.ClientError, OSError) as error:
            raise Retry(f"{urlsplit(url).netloc}: {str(error) or type(error).__name__}") from None


def _transport_to(url: str) -> httpx.AsyncBaseTransport:
    """Over aiohttp, because httpx's own pool slows down as connections grow."""
    from httpx_aiohttp import AiohttpTransport

    parts = urlsplit(url)
    proxy = (
        None if urllib.request.proxy_bypass(parts.netloc) else urllib.request.getproxies().get(parts.scheme)
    )
    return AiohttpTransport(
        verify=_tls() if parts.scheme == "https" else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
        limits=httpx.Limits(max_connections=None),
        proxy=httpx.Proxy(proxy) if proxy else None,
    )


@cache
def _tls() -> ssl.SSLContext:
    return httpx.create_ssl_context()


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
