"""Checks that a public URL serves our pages, before a vendor is paid to fetch them."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

import httpx

from twinbench.errors import InputError
from twinbench.extraction.lanes import page_url
from twinbench.suites.model import Suite


def check_published(suite: Suite, paths: Iterable[str], public_url: str) -> None:
    with httpx.Client(follow_redirects=True, timeout=30) as client, ThreadPoolExecutor(8) as pool:
        # The first page to fail cancels the fetches that have not begun.
        list(pool.map(lambda path: _check(client, page_url(public_url, path), suite.pages[path]), paths))


def _check(client: httpx.Client, url: str, html: str) -> None:
    try:
        response = client.get(url)
    except httpx.HTTPError as error:
        raise InputError(
            f"{url}: cannot be fetched ({str(error) or type(error).__name__}); nothing was sent"
        ) from None
    if response.status_code != 200 or response.content != html.encode():
        cause = "serves other bytes than our page" if response.is_success else f"HTTP {response.status_code}"
        raise InputError(
            f"{url}: {cause}; nothing was sent. The public URL must be the `pages` folder that "
            "`twinbench pages` writes for the same suite and seed, on a host that does not rewrite HTML"
        )
