"""How many right and wrong values a checker rejects on saved pages.

    python -m tests.simulations.checker_on_real_pages SHOPS/labels.jsonl [--half held-out] [--checker NAME]
    python -m tests.simulations.checker_on_real_pages ARTICLES/labels.jsonl

A line has "file" and "url". A shop's has a list for each of "price", "sku", "brand", "gtin" and
"availability" that it knows. An article's has "field": "author" and a "value".
"""

import argparse
import json
import random
import re
import tempfile
from collections import defaultdict
from decimal import Decimal
from pathlib import Path
from urllib.parse import urlsplit

from tabulate import tabulate

import twinbench
from twinbench.files import read_page
from twinbench.stats.intervals import rate

PRICE = {"field": "price", "type": "money", "description": "The current price of the product"}
AUTHOR = {"field": "author", "type": "person", "description": "The author of the article"}
SPLIT_SEED = 19


def site(label):
    """amazon.de and amazon.co.uk are one site."""
    host = urlsplit(label["url"]).hostname
    return re.sub(r"(\.(com|org|net|\w\w))+$", "", host).rpartition(".")[2]


def half(labels, which):
    sites = sorted(set(map(site, labels)))
    random.Random(SPLIT_SEED).shuffle(sites)
    held_out = sites[: len(sites) // 2]
    return [
        label for label in labels if which == "both" or (site(label) in held_out) == (which == "held-out")
    ]


def other_values(text, asked, truth, locale):
    """Those that the page shows, each once, in its order."""
    found = [truth]
    kind = {"type": asked["type"], "locale": locale}
    for each in twinbench.find_values(text, **kind):
        if not any(twinbench.same_value(each.text, known, **kind) for known in found):
            found.append(each.text)
    return found[1:]


def mended(price, text, locale):
    """A few labels take a thousands mark for a decimal point: 3.34 where the page has only $3.340."""
    kind = {"type": "money", "locale": locale}
    shown = [each.text for each in twinbench.find_values(text, **kind)]
    for amount in (price, f"{Decimal(price) * 1000:.0f}"):
        if any(twinbench.same_value(amount, each, **kind) for each in shown):
            return amount
    return price


def claims_about(file, asked, label):
    """Each claim, after the name of its group."""
    html = read_page(file)
    text, language = twinbench.page_text(html), re.search(r"<html[^>]*\slang=\W?(\w\w)", html)
    locale = language[1] if language else "en"
    truth = mended(label, text, locale) if asked is PRICE else label
    if truth != label:
        yield "mislabelled price, as labelled", {"page": file} | asked | {"value": label}
    others = other_values(text, asked, truth, locale)
    for form, page in (("", {"page": file}), (", as plain text", {"text": text, "locale": locale})):
        yield f"right {asked['field']}{form}", page | asked | {"value": truth}
        for value in others[:3]:
            yield f"first three other values{form}", page | asked | {"value": value}
    yield (
        f"right {asked['field']}, by its name alone",
        {"page": file, "field": asked["field"], "value": truth},
    )
    for value in others[3:10]:
        yield "next seven other values", {"page": file} | asked | {"value": value}
    with tempfile.TemporaryDirectory() as folder:
        try:
            made = twinbench.twin(file, out=folder, value=truth, **asked)
        except twinbench.InputError:
            return
        absent = twinbench.load_suite(folder).html(made.pair, "absent")
    for value in made.look_alikes[:3] if made.pair.scored else ():
        yield "absent twin: three values nearest the cut", {"html": absent} | asked | {"value": value}


def claims(labels, folder):
    for label in labels:
        file = folder / label["file"]
        found = []
        if label.get("field") == "author":
            found += claims_about(file, AUTHOR, label["value"])
        if "price" in label:
            found += claims_about(file, PRICE, label["price"][0])
        for name in label.keys() & {"sku", "brand", "gtin", "availability"}:
            found.append((f"right {name}", {"page": file, "field": name, "value": label[name][0]}))
        yield from ((group, claim | {"id": site(label)}) for group, claim in found)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path)
    parser.add_argument("--half", choices=["choosing", "held-out", "both"], default="both")
    parser.add_argument("--checker", default="local")
    given = parser.parse_args()
    labels = list(map(json.loads, given.labels.read_text(encoding="utf-8").splitlines()))
    groups, asked = zip(*claims(half(labels, given.half), given.labels.parent), strict=True)
    findings = defaultdict(lambda: defaultdict(list))
    for group, verdict in zip(groups, twinbench.verify_batch(asked, given.checker), strict=True):
        findings[group][verdict.id].append(verdict.verdict)
    rows = []
    for group, by_site in sorted(findings.items()):
        rejected = rate((found.count("unsupported"), len(found)) for found in by_site.values())
        unchecked = sum(found.count("unchecked") for found in by_site.values())
        interval = f"{rejected.low:.0%}-{rejected.high:.0%}"
        rows.append([group, f"{rejected.k}/{rejected.n}", f"{rejected.value:.1%}", interval, unchecked])
    print(tabulate(rows, ["Values", "Rejected", "", "95% interval, by site", "Unchecked"], "github"))


if __name__ == "__main__":
    main()
