"""Web addresses. The host has no letter case; the path does."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

from twinbench.values.convention import Convention, ValueMatch

_REST = r"(?:[^\s<>\"'`()\[\]{}|。、）」]|\([^\s()]{0,80}\))"
_ADDRESS = re.compile(
    rf"""(?<![a-z0-9@._/-])(?:
        (?:[a-z]{{3,5}}:)?//{_REST}++
      | (?:[a-z0-9-]{{1,63}}+\.){{1,8}}[a-z]{{2,24}}(?![a-z0-9@-]|\.[a-z0-9])
        (?::\d{{1,5}})?(?:[/?\#]{_REST}*+)?
      | (?<![\w<])/(?=\w){_REST}++
    )""",
    re.VERBOSE | re.IGNORECASE,
)


class Address(NamedTuple):
    scheme: str
    host: str
    place: tuple[object, ...]


def find(text: str, convention: Convention) -> Iterator[ValueMatch[Address]]:
    for match in _ADDRESS.finditer(text):
        written = match[0].rstrip(".,;:!?*")
        has_start = re.match("/|[a-z]+://", written, re.IGNORECASE)
        try:
            url = urlsplit(("" if has_start else "//") + written.replace("&amp;", "&"))
            port = None if url.port == {"http": 80}.get(url.scheme, 443) else url.port
        except ValueError:
            continue
        path = tuple(map(unquote, url.path.rstrip("/").split("/")))
        query = tuple(sorted(parse_qsl(url.query, keep_blank_values=True)))
        address = Address(url.scheme, url.hostname or "", (port, url.username, path, query, url.fragment))
        evident = bool(url.hostname and (url.scheme or url.path or url.hostname.startswith("www.")))
        yield ValueMatch(match.start(), match.start() + len(written), address, evident)


def equal(answer: Address, shown: Address, convention: Convention) -> bool:
    """The scheme may be left out, and a relative link may be completed with any host."""
    return (
        answer.place == shown.place
        and shown.host in ("", answer.host)
        and len({answer.scheme, shown.scheme} - {""}) < 2
    )
