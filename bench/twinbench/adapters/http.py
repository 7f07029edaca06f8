"""The base of adapters that talk to a host over HTTP."""

import os
import re
import ssl
import urllib.request
import zlib
from collections.abc import Mapping
from contextlib import aclosing
from functools import cache, lru_cache
from typing import Annotated, Any, ClassVar
from urllib.parse import urlsplit

import httpx
import pydantic

from twinbench.adapters.adapter import Adapter, Lacking, Settings
from twinbench.adapters.reply import Failure, Retry
from twinbench.errors import InputError
from twinbench.files import MAX_PAGE_BYTES, REPLY_TOO_LARGE

_HEADERS = {"Accept": "*/*", "User-Agent": "twinbench"}
_GZIP_OR_DEFLATE = zlib.MAX_WBITS | 32
# An IP address, a name with no dot, or a name on a private network.
_PRIVATE_HOST = re.compile(r"[\d.]+|[^.]+|.+\.(local|localhost|lan|internal|home\.arpa|ts\.net)")
_parsed = lru_cache(httpx.URL)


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
        return self.key, *super().secrets

    @property
    def self_hosted(self) -> bool:
        """A hosted service has TLS on the usual port, and a public name."""
        parts = urlsplit(self.base_url)
        has_port = re.search(r":(?!443$)\d+$", parts.netloc)
        return bool(parts.scheme == "http" or has_port or _PRIVATE_HOST.fullmatch(parts.hostname or ""))

    def problem(self) -> str | None:
        if self.key_env and not self.key:
            return Lacking(f"needs a key in the environment variable {self.key_env}")
        if not (self.key.isascii() and self.key.isprintable()):
            return f"the key in {self.key_env} has a line break or another character that no key has"
        try:
            proxy_for(self.base_url)
            if os.environ.get("SSL_CERT_FILE") and not self.base_url.startswith("http:"):
                tls()
        except InputError as error:
            return str(error)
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
                body = await _read(response)
        # The transport lets some of aiohttp's own errors through.
        except (httpx.RequestError, aiohttp.ClientError, OSError, zlib.error) as error:
            message = f"{urlsplit(url).netloc}: {str(error) or type(error).__name__}"
            raise Retry(message, maybe_billed=not never_arrived(error)) from None
        plain = [each for each in response.headers.raw if each[0].lower() != b"content-encoding"]
        return httpx.Response(response.status_code, headers=plain, content=body)


async def _read(response: httpx.Response) -> bytes:
    """The limit holds after unpacking too, which httpx would do without one."""
    body = bytearray()
    async for chunk in response.aiter_raw():
        body += chunk
        if len(body) > MAX_PAGE_BYTES:
            break
    for encoding in response.headers.get_list("content-encoding", split_commas=True):
        if encoding.lower() != "identity" and len(body) <= MAX_PAGE_BYTES:
            body[:] = zlib.decompressobj(_GZIP_OR_DEFLATE).decompress(body, MAX_PAGE_BYTES + 1)
    if len(body) > MAX_PAGE_BYTES:
        raise Failure(REPLY_TOO_LARGE, maybe_billed=response.is_success)
    return bytes(body)


def never_arrived(error: BaseException) -> bool:
    """True if no connection was made, so that nothing can have been billed."""
    import aiohttp

    unsent = (
        aiohttp.ClientConnectorError,
        aiohttp.ClientHttpProxyError,
        aiohttp.InvalidURL,
        ConnectionRefusedError,
    )
    return any(isinstance(cause, unsent) for cause in causes(error))


def causes(error: BaseException | None) -> list[BaseException]:
    """The error, and those that it wraps."""
    found: list[BaseException] = []
    while error and error not in found:
        found.append(error)
        error = error.__cause__ or error.__context__
    return found


def _transport_to(url: str) -> httpx.AsyncBaseTransport:
    """Over aiohttp, because httpx's own pool slows down as connections grow."""
    from httpx_aiohttp import AiohttpTransport

    return AiohttpTransport(
        verify=tls() if url.startswith("https") else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
        limits=httpx.Limits(max_connections=None),
        proxy=proxy_for(url),
    )


def proxy_for(url: str) -> httpx.Proxy | None:
    parts = urlsplit(url)
    address = urllib.request.getproxies().get(parts.scheme)
    if not address or urllib.request.proxy_bypass(parts.netloc):
        return None
    try:
        return httpx.Proxy(address if "://" in address else f"http://{address}")
    except (ValueError, httpx.InvalidURL):
        # The library's message would quote the address, with its password.
        raise InputError(f"{parts.scheme.upper()}_PROXY is not an address like http://host:3128") from None


def tls() -> ssl.SSLContext:
    return _tls(os.environ.get("SSL_CERT_FILE"))


@cache
def _tls(certificates: str | None) -> ssl.SSLContext:
    try:
        return httpx.create_ssl_context()
    except OSError as error:
        cause = (
            "holds no certificate" if isinstance(error, ssl.SSLError) else f"cannot be read: {error.strerror}"
        )
        raise InputError(f"SSL_CERT_FILE names {certificates}, which {cause}") from None
