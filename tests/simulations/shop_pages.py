"""Twins product pages with no labels given, and sets the labels found against those that people gave.

    python tests/simulations/shop_pages.py LABELS.jsonl OUT [--pages FOLDER]

Each line of LABELS.jsonl has a page's `file`, and lists of the right `price`, `sku` and `brand`.
"""

import argparse
import json
import re
import time
from collections import Counter
from pathlib import Path

from bs4 import BeautifulSoup

import twinbench

FIELDS = ("price", "sku", "brand")


def agrees(pair, labels):
    if pair.field == "price":
        return any(float(pair.truth) == float(label) for label in labels)
    return any(re.sub(r"\W", "", pair.truth).lower() == re.sub(r"\W", "", label).lower() for label in labels)


def numbers(html):
    """As a model reads the page, and as another parser does."""
    text = f"{twinbench.page_text(html)} {BeautifulSoup(html, 'lxml').get_text(' ')}"
    return set(re.findall(r"\d+(?:[.,]\d+)*", text))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--pages", type=Path, help="The folder of the pages. Default: that of the labels.")
    arguments = parser.parse_args()
    rows = [json.loads(line) for line in arguments.labels.read_text("utf-8").splitlines()]
    counts, seconds = Counter(), 0.0
    for row in rows:
        started = time.process_time()
        results = twinbench.twin(
            (arguments.pages or arguments.labels.parent) / row["file"], out=arguments.out
        )
        seconds += time.process_time() - started
        for result in results:
            if isinstance(result, twinbench.Refusal):
                counts[result.field, "refused"] += 1
                print(f"{row['file'][-20:-8]} {result.field} refused: {result.reason.partition(': ')[2]}")
                continue
            pair = result.pair
            counts[pair.field, "scored" if pair.scored else "doubtful"] += 1
            if not pair.scored:
                print(f"{row['file'][-20:-8]} {pair.field} {pair.truth[:30]} doubtful: {pair.why}")
            if pair.field not in FIELDS:
                continue
            present, absent = (
                (arguments.out / path).read_text("utf-8") for path in (pair.present, pair.absent)
            )
            counts["all", "with a new number"] += bool(numbers(absent) - numbers(present))
            if pair.scored:
                labels = row.get(pair.field)
                verdict = "unlabelled" if not labels else "agree" if agrees(pair, labels) else "disagree"
                counts["scored", verdict] += 1
                if verdict == "disagree":
                    print(f"{row['file'][-20:-8]} {pair.field} {pair.truth} DISAGREES with {labels}")
    for key in sorted(counts, key=str):
        print(*key, counts[key])
    scored = sum(counts[field, "scored"] for field in FIELDS)
    print(f"{len(rows)} pages, {scored} scored price, SKU and brand pairs, {seconds:.0f} CPU seconds")


if __name__ == "__main__":
    main()
