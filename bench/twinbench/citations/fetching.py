"""Fetches each source once, politely, within limits, and only from the public internet."""

import asyncio
import errno
import socket
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from pathlib import Path
from typing import Any, NamedTuple

import aiohttp
from protego import Protego
from yarl import URL

from twinbench.adapters.adapter import Adapter, Settings
from twinbench.adapters.calls import in_thread
from twinbench.adapters.reply import Failure, Reply
from twinbench.citations.answers import Source, page_address
from twinbench.citations.source_text import Unreadable, main_text
from twinbench.engine.workload import Workload
from twinbench.files import MAX_PAGE_BYTES, MB

AGENT = "twinbench"
TIMEOUT_S = 30.0
PAUSE_S = 0.25
_MOST_REDIRECTS = 8
_LONGEST_PAUSE_S = 10.0
_UNICAST = IPv6Network("2000::/3")
_NAT64 = IPv6Network("64:ff9b::/96")
NOT_PUBLIC = "not a public address; --allow-private permits it"


class _Response(NamedTuple):
    status: int
    body: bytes
    media_type: str
    charset: str | None

    @property
    def may_pass(self) -> bool:
        return self.status in (202, 408, 429) or self.status >= 500


class Fetcher(Adapter):
    free = True
    default_concurrency = 32

    def __init__(self, allow_private: bool) -> None:
        # Each request has its own deadline, which does not run while it waits for its host's turn.
        super().__init__("", Settings(timeout=None))
        self._allow_private = allow_private

    async def open(self) -> None:
        connector = aiohttp.TCPConnector(socket_factory=None if self._allow_private else public_socket)
        # No proxy and no .netrc: a proxy would connect to addresses that we never saw.
        self._session = aiohttp.ClientSession(
            connector=connector,
            headers={"User-Agent": f"{AGENT} (citation audit)"},
            timeout=aiohttp.ClientTimeout(total=TIMEOUT_S),
            trust_env=False,
        )
        self._turns: dict[URL, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._robots: dict[URL, asyncio.Task[Protego]] = {}

    async def close(self) -> None:
        await self._session.close()

    async def read(self, url: str) -> Reply:
        """A lasting fault is kept, as a reply with no text. The next audit tries a Failure again."""
        try:
            response = await self._follow(URL(url), obey_robots=True)
            if response.status != 200:
                raise (Failure if response.may_pass else Unreadable)(f"HTTP {response.status}")
            async with asyncio.timeout(TIMEOUT_S):
                return Reply(await in_thread(lambda: main_text(*response[1:])))
        except Unreadable as error:
            return Reply(details={"unreadable": str(error)})
        except TimeoutError:
            raise Failure(f"not read within {TIMEOUT_S:g} s") from None
        except ValueError:
            return Reply(details={"unreadable": "not a valid URL"})
        except (aiohttp.ClientError, OSError) as error:
            cause = getattr(error, "strerror", None) or str(error) or type(error).__name__
            raise Failure(NOT_PUBLIC if NOT_PUBLIC in cause else cause) from None

    async def _follow(self, url: URL, *, obey_robots: bool) -> _Response:
        for _ in range(_MOST_REDIRECTS + 1):
            if url.scheme not in ("http", "https") or not url.host or url.user or url.password:
                raise Unreadable("not a plain http(s) URL")
            pause = await self._permission(url) if obey_robots else 0
            async with self._turn(url, pause), self._session.get(url, allow_redirects=False) as response:
                if not (300 <= response.status < 400 and "Location" in response.headers):
                    body = await _body(response) if response.status == 200 else b""
                    media_type = response.content_type if "Content-Type" in response.headers else "text/html"
                    return _Response(response.status, body, media_type, response.charset)
                url = url.join(URL(response.headers["Location"]))
        raise Unreadable(f"more than {_MOST_REDIRECTS} redirects")

    @asynccontextmanager
    async def _turn(self, url: URL, pause: float) -> AsyncIterator[None]:
        """One request at a time to a site, with a pause after each."""
        lock = self._turns[url.origin()]
        await lock.acquire()
        try:
            yield
        finally:
            asyncio.get_running_loop().call_later(pause, lock.release)

    async def _permission(self, url: URL) -> float:
        """Refuse what robots.txt forbids, and return the pause that it asks for."""
        if url.origin() not in self._robots:
            self._robots[url.origin()] = asyncio.create_task(self._read_robots(url.origin()))
        robots = await self._robots[url.origin()]
        if not robots.can_fetch(str(url), AGENT):
            raise Unreadable("forbidden by robots.txt")
        return min(max(float(robots.crawl_delay(AGENT) or 0), PAUSE_S), _LONGEST_PAUSE_S)

    async def _read_robots(self, origin: URL) -> Protego:
        """By RFC 9309, a site with no such file allows all, and one that fails to serve it nothing."""
        try:
            response = await self._follow(origin / "robots.txt", obey_robots=False)
        except Unreadable:
            return Protego.parse("")
        if response.may_pass:
            raise Failure(f"HTTP {response.status} for robots.txt")
        return Protego.parse(response.body.decode("utf-8-sig", errors="replace"))


async def _body(response: aiohttp.ClientResponse) -> bytes:
    body = bytearray()
    # Counted after decompression, so a small download cannot swell past the limit.
    async for chunk in response.content.iter_chunked(2**16):
        body += chunk
        if max(len(body), response.content_length or 0) > MAX_PAGE_BYTES:
            raise Unreadable(f"larger than the limit of {MAX_PAGE_BYTES // MB} MB")
    return bytes(body)


def fetch_workload(sources: Sequence[Source], folder: Path, allow_private: bool) -> Workload[str]:
    fetcher = Fetcher(allow_private)
    # Apart, so that text from a private host is never sent to a judge by an audit that did not allow it.
    journal = folder / ("sources-private.jsonl" if allow_private else "sources.jsonl")
    urls = (page_address(source.url) for source in sources)
    return Workload("sources", fetcher, journal, {url: url for url in urls}, str, fetcher.read)


def apply_fetched(workload: Workload[str], sources: Sequence[Source]) -> None:
    """Give each source its stored text, or the reason that it has none."""
    entries = workload.entries()
    for source in sources:
        entry = entries.get(page_address(source.url))
        if entry and entry.reply:
            source.text = entry.reply.text or None
            source.unreadable = (entry.reply.details or {}).get("unreadable")
        else:
            source.unreadable = (entry and entry.error) or "not fetched"


def is_public(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return False
    if isinstance(address, IPv6Address):
        if not (address.ipv4_mapped or address in _NAT64):
            return address in _UNICAST and address.is_global and not address.sixtofour
        address = IPv4Address(address.packed[-4:])
    return address.is_global and not address.is_multicast


def public_socket(address_info: tuple[Any, ...]) -> socket.socket:
    """Make the socket for a connection, given the very address that it will connect to.

    Every connection passes here, after any redirect and any look-up, so a name that resolves differently
    the second time gains nothing.
    """
    family, kind, protocol, _, address = address_info
    if not is_public(address[0]):
        raise PermissionError(errno.EACCES, NOT_PUBLIC)
    return socket.socket(family, kind, protocol)
