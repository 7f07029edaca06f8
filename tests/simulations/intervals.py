"""Checks by seeded simulation that intervals cover, and that tests seldom see a difference where none is.

python -m tests.simulations.intervals
"""

import sys
from itertools import combinations, product

import numpy as np
from statsmodels.stats.proportion import proportion_confint
from tabulate import tabulate

from twinbench.stats.intervals import rates
from twinbench.stats.paired import differences

TRAPS = (36, 72, 120, 200)
OBSERVATIONS = (2, 3, 4, 5)
RATES = (0.05, 0.1, 0.2, 0.35, 0.5)
CORRELATIONS = (0, 0.2, 0.5, 0.8)
DESIGNS = ((36, 1), (36, 5), (120, 1), (120, 3), (200, 5))

LEAST_COVERAGE, MOST_WIDENING, MOST_FALSE_ALARMS = 0.93, 1.25, 0.06


def chances(random, shape, rate, correlation):
    """Each trap's own rate, from the beta distribution that gives this correlation within traps."""
    if not correlation:
        return np.broadcast_to(rate, shape)
    weight = 1 / correlation - 1
    return random.beta(rate * weight, (1 - rate) * weight, shape)


def coverage(traps, observations, rate, correlation, runs):
    """The coverage of our interval and of plain Wilson, and the ratio of their mean widths."""
    random = np.random.default_rng([traps, observations, int(rate * 100), int(correlation * 100)])
    k = random.binomial(observations, chances(random, (runs, traps), rate, correlation))
    low, high = np.array([(each.low, each.high) for each in rates(k, np.full_like(k, observations))]).T
    plain_low, plain_high = proportion_confint(k.sum(axis=1), traps * observations, method="wilson")
    return (
        np.mean((low <= rate) & (rate <= high)),
        np.mean((plain_low <= rate) & (rate <= plain_high)),
        np.mean(high - low) / np.mean(plain_high - plain_low),
    )


def false_alarms(extractors, traps, observations, rate, correlation, runs):
    """The share of boards of equal extractors, each with weak traps of its own, that declare a difference."""
    random = np.random.default_rng([extractors, traps, observations, int(rate * 100), int(correlation * 100)])
    first, second = np.array(list(combinations(range(extractors), 2))).T
    sizes = np.full((len(first), traps), float(observations))
    alarms = 0
    for _ in range(runs):
        k = random.binomial(observations, chances(random, (extractors, traps), rate, correlation))
        alarms += any(each.significant for each in differences((k[first] - k[second]).astype(float), sizes))
    return alarms / runs


def difference_coverage(traps, observations, true_rates, correlation, runs):
    random = np.random.default_rng([traps, observations, int(correlation * 100)])
    first, second = (
        random.binomial(observations, chances(random, (runs, traps), rate, correlation))
        for rate in true_rates
    )
    found = differences((first - second).astype(float), np.full((runs, traps), float(observations)))
    return np.mean([each.low <= true_rates[0] - true_rates[1] <= each.high for each in found])


def main():
    cells = {cell: coverage(*cell, 10_000) for cell in product(TRAPS, OBSERVATIONS, RATES, CORRELATIONS)}
    least = min(ours for ours, _, _ in cells.values())
    widenings = [ratio for (*_, rate, rho), (*_, ratio) in cells.items() if rho == 0 and rate >= 0.2]
    boards = [
        false_alarms(19, *design, rate, rho, 1000)
        for design, rate, rho in product(DESIGNS, (0.2, 0.5), (0, 0.5))
    ]
    gaps = [
        difference_coverage(*design, true_rates, rho, 10_000)
        for design, true_rates, rho in product(DESIGNS, ((0.05, 0.05), (0.2, 0.05), (0.7, 0.2)), CORRELATIONS)
    ]
    table = [
        ("lowest coverage", len(cells), f"{least:.1%}"),
        ("mean coverage", len(cells), f"{np.mean([ours for ours, _, _ in cells.values()]):.1%}"),
        (
            "lowest coverage of plain Wilson",
            len(cells),
            f"{min(plain for _, plain, _ in cells.values()):.1%}",
        ),
        ("most widening, uncorrelated, rate 20% or more", len(widenings), f"{max(widenings) - 1:.1%}"),
        ("most boards of 19 equals with a difference", len(boards), f"{max(boards):.1%}"),
        ("lowest coverage of a difference", len(gaps), f"{min(gaps):.1%}"),
    ]
    print(tabulate(table, ("", "settings", "result")))
    return least >= LEAST_COVERAGE and max(widenings) <= MOST_WIDENING and max(boards) <= MOST_FALSE_ALARMS


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
