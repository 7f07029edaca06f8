"""Headless Chromium, with a record of all that a report tries to load, run or complain of."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome")


def find_chromium():
    return next(filter(None, map(shutil.which, NAMES)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium())


# Not for the whole session: while Playwright is open, its event loop stops `asyncio.run` in other tests.
@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no Chromium on PATH")
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser, tmp_path):
    """`visit(html, **options)` gives a page. The test fails on any request, dialog or console error."""
    incidents, pages = [], []

    def open_page(html, **options):
        file = tmp_path / f"report-{len(pages)}.html"
        file.write_text(html, "utf-8")
        page = browser.new_page(offline=True, **options)
        pages.append(page)
        page.set_default_timeout(15_000)
        page.on("request", lambda request: request.url == file.as_uri() or incidents.append(request.url))
        page.on("console", lambda message: message.type == "error" and incidents.append(message.text))
        page.on("pageerror", lambda error: incidents.append(str(error)))
        page.on("dialog", lambda dialog: (incidents.append(dialog.message), dialog.dismiss()))
        page.goto(file.as_uri())
        return page

    yield open_page
    for page in pages:
        page.close()
    assert incidents == []
