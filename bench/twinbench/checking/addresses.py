"""Checks the address of a link or an image, which a page has in its markup and does not show."""

import html
import re
from urllib.parse import unquote

from twinbench.checking.checker import Verdict
from twinbench.checking.claims import Claim

_ADDRESS = re.compile(
    r"(?:https?:)?//(?!(?:www\.)?schema\.org/)\S+|\.{0,2}/[^\s/]\S*|\S+\.(?:jpe?g|png|gif|webp|avif|svg|pdf)",
    re.IGNORECASE,
)
_SCHEME = re.compile(r"\A(?:https?:)?//", re.IGNORECASE)
_ENDS_ADDRESS = re.compile(r"""/?(?:["'\s<>)#\\]|,\s|\Z)""")
_STARTS_ADDRESS = re.compile(r"""["'\s<>(]|(?<=\d[wx]),|\b(?:src|href)=""")
_LONGEST = 2000


def is_unshown_address(claim: Claim) -> bool:
    return (
        claim.type in (None, "text", "url") and bool(_ADDRESS.fullmatch(claim.value)) and not claim.mentions
    )


def address_verdict(claim: Claim, markup: str | None) -> Verdict:
    if markup is None:
        return Verdict("unchecked", reason="an address is checked against markup, and the page came as text")
    if _has_address(markup, claim.value):
        return Verdict("supported", reason="the page's markup has this address; its role was not judged")
    if claim.stands_for("url") and "canonical" not in markup:
        return Verdict("unchecked", reason="the page does not give its own address")
    return Verdict("unsupported", reason="the address is not in the page's markup")


def _has_address(markup: str, address: str) -> bool:
    """Written out in full, or relative to the page."""
    source = _plain(markup)
    wanted = _SCHEME.sub("", _plain(address).partition("#")[0]).removesuffix("/")
    for match in re.finditer(re.escape(wanted.rpartition("/")[2] or wanted), source):
        if _ENDS_ADDRESS.match(source, match.end()):
            before = source[max(match.start() - _LONGEST, 0) : match.start()]
            written = _STARTS_ADDRESS.split(before)[-1] + match[0]
            is_relative = not _SCHEME.match(written) and re.search("[./]", written)
            if _SCHEME.sub("", written) == wanted or (
                is_relative and f"/{wanted}".endswith(f"/{written.lstrip('./')}")
            ):
                return True
            if not _SCHEME.match(address) and written.endswith(f"/{wanted.lstrip('./')}"):
                return True
    return False


def _plain(text: str) -> str:
    """Without the escapes of HTML, JSON and URLs, but for a space, which would end an address."""
    text = re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), text)
    text = text.replace("\\/", "/").replace("\\u002F", "/").replace("\\u0026", "&")
    return re.sub(r"(?:%(?!20)[\dA-Fa-f]{2})+", lambda escapes: unquote(escapes[0]), text)
