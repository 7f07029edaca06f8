"""Measures how like real pages a suite is: its sizes, and how `label` and `extruct` do on prices and authors.

python -m tests.simulations.wild_realism [SUITE] [--seed N]

SUITE may be a folder of real pairs, as `twinbench twin` makes.
"""

import argparse
import tempfile
from statistics import median

import twinbench


def sizes(suite):
    pages = [(pair, suite.html(pair, "present")) for pair in suite.pairs]
    amounts = [
        len(twinbench.find_values(twinbench.page_text(html), type="money", locale=pair.locale))
        for pair, html in pages
        if pair.field == "price"
    ]
    return {
        "scored traps": len({pair.trap for pair in suite.pairs if pair.scored}),
        "median characters of text": median(len(twinbench.page_text(html)) for _, html in pages),
        "median bytes of HTML": median(len(html.encode()) for _, html in pages),
        "median amounts on a price page": median(amounts),
        "fewest amounts on a price page": min(amounts),
    }


def both_right(suite):
    pairs = tuple(pair for pair in suite.pairs if pair.field in ("price", "author"))
    part = twinbench.Suite(suite.name, suite.seed, pairs, suite.pages)
    with tempfile.TemporaryDirectory() as folder:
        board = twinbench.report(twinbench.run(["label", "extruct"], suite=part, out=folder))
    return {f"{row.label}, both right on prices and authors": row.both_right for row in board.rows}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", nargs="?", default="wild")
    parser.add_argument("--seed", type=int)
    arguments = parser.parse_args()
    suite = twinbench.load_suite(arguments.suite, seed=arguments.seed)
    for name, figure in (sizes(suite) | both_right(suite)).items():
        print(f"{name}: {figure}")
