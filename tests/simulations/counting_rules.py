"""Tries to win a suite by counting the values that have the field's type, without reading a word.

    python -m tests.simulations.counting_rules [SUITE] [--seed N]

A rule looks at one part of the page, answers null unless its candidates number as it expects, and otherwise
takes one by its place, size or frequency. The best rule is chosen on the very pairs that score it, which
flatters it. Rules fitted for each type or field are chosen on the next seed.
"""

import argparse
import re
from collections import Counter, defaultdict
from itertools import product

import twinbench
from twinbench.suites.suite import TWINS

PARTS = {
    "the page": lambda html: html,
    "<main>": lambda html: re.search(r"(?s)<main.*</main>", html)[0],
    "under the heading": lambda html: re.search(r"(?s)<h1.*?(<h2|</main>)", html)[0],
}
COUNTS = {
    **{f"{k} or more": lambda n, k=k: n >= k for k in range(1, 41)},
    **{f"exactly {k}": lambda n, k=k: n == k for k in range(1, 41)},
    "an odd number": lambda n: n % 2 == 1,
    "an even number": lambda n: n % 2 == 0,
}


def size(text):
    return float(re.sub(r"\D", "", text) or len(text))


PICKS = {
    **{f"number {i + 1}": lambda found, i=i: found[i : i + 1] for i in range(6)},
    **{f"number {i} from the end": lambda found, i=i: found[-i:][:1] for i in range(1, 4)},
    "the largest": lambda found: sorted(found, key=size)[-1:],
    "the smallest": lambda found: sorted(found, key=size)[:1],
    "the most repeated": lambda found: [text for text, _ in Counter(found).most_common(1)],
}


def reading(pair):
    return {
        "type": pair.type,
        "locale": pair.locale,
        "unit": pair.target.unit,
        "options": pair.target.options,
    }


def candidates(text, pair):
    return [mention.text for mention in twinbench.find_values(text, **reading(pair))]


def is_truth(answer, pair):
    return twinbench.same_value(answer, pair.truth, **reading(pair))


def winning_rules(suite, pair):
    """The rules that get both twins of a pair right."""
    rules = []
    for part, cut in PARTS.items():
        present, absent = (candidates(twinbench.page_text(cut(suite.html(pair, t))), pair) for t in TWINS)
        picks = [name for name, pick in PICKS.items() if any(is_truth(one, pair) for one in pick(present))]
        counts = [name for name, fits in COUNTS.items() if fits(len(present)) and not fits(len(absent))]
        rules += product([part], counts, picks)
    return rules


def scores(suite, other):
    """Each family's share of pairs with both twins right."""
    tried, fitted_on = (
        [(p, winning_rules(each, p)) for p in each.pairs if p.scored] for each in (suite, other)
    )
    rule, wins = Counter(rule for _, rules in tried for rule in rules).most_common(1)[0]
    shares = {"the best single rule (if {} has {}, take {})".format(*rule): wins / len(tried)}
    for name, group in {"type": lambda p: p.type, "field": lambda p: (p.page_type, p.field)}.items():
        tallies = defaultdict(Counter)
        for pair, rules in fitted_on:
            tallies[group(pair)].update(rules)
        best = {key: tally.most_common(1)[0][0] for key, tally in tallies.items() if tally}
        shares[f"a rule for each {name}"] = sum(best.get(group(p)) in rules for p, rules in tried) / len(
            tried
        )
    return shares


def two_seeds(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("suite", nargs="?", default="wild")
    parser.add_argument("--seed", type=int, default=101)
    arguments = parser.parse_args()
    return [twinbench.load_suite(arguments.suite, seed=arguments.seed + step, pairs=1) for step in (0, 1)]


if __name__ == "__main__":
    suite, other = two_seeds(__doc__)
    for name, share in scores(suite, other).items():
        print(f"{share:6.1%} both right: {name}")
    for name, shown in {"text": twinbench.page_text, "HTML": str}.items():
        lengths = [[len(shown(suite.html(pair, twin))) for twin in TWINS] for pair in suite.pairs]
        longer = sum(present > absent for present, absent in lengths) / len(lengths)
        print(f"{longer:6.1%} of pairs have more {name} on the present twin")
