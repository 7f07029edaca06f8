"""Twins a manifest of real pages, and measures how many become pairs, how fast, and how cleanly.

    python tests/simulations/real_pages.py FOLDER/labels.jsonl [--browser]

With --browser, Chromium checks that each inline script which compiled before the cut compiles after it.
No script is run, and no page is loaded.
"""

import argparse
import re
import shutil
import statistics
import tempfile
import time
import unicodedata
from collections import Counter
from pathlib import Path

import twinbench
from twinbench.suites.real.labels import label_of_row, read_rows
from twinbench.suites.real.soundness import ParsedTwin

COUNT_COMPILING = """scripts => scripts.filter(script => {
    try { new Function(script); return true } catch { return false }
}).length"""


def plain_search(html, pair):
    """What a person would grep for. It knows nothing of context, so it skips only the drawings."""

    def fold(text):
        return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()

    source = fold(re.sub(r"(?s)<svg\b.*?</svg>", "", html))
    if pair.type == "money":
        amount = "[.,]".join(map(re.escape, pair.truth.split(".")))
        return re.findall(rf"(?<![\d.]){amount}(?!\d)", source)
    return re.findall(r"[\W_]{0,3}".join(map(re.escape, fold(pair.truth).split())), source)


def words_kept(present, absent):
    before, after = (Counter(twinbench.page_text(html).split()) for html in (present, absent))
    return (before & after).total() / before.total()


def broken_scripts(twins):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        counts = [
            [tab.evaluate(COUNT_COMPILING, ParsedTwin(html).scripts) for html in pair] for pair in twins
        ]
    return sum(max(before - after, 0) for before, after in counts), sum(before for before, _ in counts)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("--browser", action="store_true")
    arguments = parser.parse_args()
    entries = [label_of_row(row, {}, place) for place, row in read_rows(arguments.manifest)]
    seconds, twins, leaks, statements = [], [], 0, 0
    with tempfile.TemporaryDirectory() as out:
        for entry in entries:
            page, started = arguments.manifest.parent / entry.file, time.process_time()
            try:
                made = twinbench.twin(page, out=out, **entry.model_dump(exclude={"file", "url"}))
            except twinbench.InputError as error:
                print(f"refused: {error}")
                continue
            seconds.append(time.process_time() - started)
            twins.append(
                [Path(out, path).read_text("utf-8") for path in (made.pair.present, made.pair.absent)]
            )
            statements += len(made.removals)
            if plain_search(twins[-1][1], made.pair):
                leaks += 1
                print(f"a plain search still finds the value: {page}")
    kept = [words_kept(*pair) for pair in twins]
    print(f"pairs: {len(twins)} of {len(entries)}; statements cut: {statements}; leaks: {leaks}")
    print(f"CPU seconds a page: median {statistics.median(seconds):.2f}, most {max(seconds):.2f}")
    print(f"words kept: median {statistics.median(kept):.1%}, least {min(kept):.1%}")
    if arguments.browser:
        print("scripts broken: {} of {}".format(*broken_scripts(twins)))


if __name__ == "__main__":
    main()
