"""Sets `page_text` against what Chromium shows of saved pages, and times it.

    python -m tests.simulations.page_text FOLDER

The browser runs no scripts and loads nothing but the page, so it too knows only the page's own styles.
"""

import re
import sys
from collections import Counter
from pathlib import Path
from statistics import mean
from time import process_time

from playwright.sync_api import sync_playwright

from tests.support.browser import find_chromium
from twinbench import page_text
from twinbench.files import read_page

# With scripts off, a browser would show what is meant for that case.
NOSCRIPT = re.compile(r"<noscript\b.*?</noscript>", re.DOTALL | re.IGNORECASE)
REFRESH = re.compile(r"<meta[^>]*http-equiv=.?refresh[^>]*>", re.IGNORECASE)
OFFLINE = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]


def shown_texts(pages):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=OFFLINE)
        tab = browser.new_page(java_script_enabled=False, offline=True)
        tab.route("**/*", lambda route: route.abort())
        for html in pages:
            tab.set_content(REFRESH.sub("", NOSCRIPT.sub("", html)), wait_until="domcontentloaded")
            yield tab.evaluate("document.title + '\\n' + document.body.innerText")


def tokens(text):
    return Counter(re.findall(r"\d+(?:[.,]\d+)*|[^\W\d]+", text.casefold()))


def main(folder):
    pages = [read_page(path) for path in sorted(Path(folder).glob("*.html*"))]
    start = process_time()
    texts = list(map(page_text, pages))
    print(f"{len(pages)} pages, {(process_time() - start) / len(pages) * 1000:.0f} ms of CPU each")
    pairs = [(tokens(ours), tokens(shown)) for ours, shown in zip(texts, shown_texts(pages), strict=True)]
    for name, side in (("our words that Chromium shows", 0), ("Chromium's words that we give", 1)):
        print(
            f"{name}: {mean((pair[0] & pair[1]).total() / (pair[side].total() or 1) for pair in pairs):.1%}"
        )


if __name__ == "__main__":
    main(sys.argv[1])
