import itertools
import random
from fractions import Fraction
from pathlib import Path

import pytest

from twinbench import audit
from twinbench.citations.cover import smallest_cover
from twinbench.citations.metrics import METRICS, mean_interval


def said(cites=(), supported_by=(), stance="neutral", relevant=True):
    return {
        "text": "A claim.",
        "relevant": relevant,
        "stance": stance,
        "cites": cites,
        "supported_by": supported_by,
    }


def answer(*statements, sources=2, unreadable=(), **more):
    listed = [
        {"url": f"https://s{n}.example/", "readable": n not in unreadable} for n in range(1, sources + 1)
    ]
    return {
        "system": "s",
        "debate": True,
        "confidence": 5,
        "sources": listed,
        "statements": statements,
        **more,
    }


def row(*answers):
    return audit(answers).to_dict()["rows"][0]


def values(*answers):
    found = row(*answers)
    return [found[metric.key]["value"] for metric in METRICS]


def test_the_papers_worked_example():
    example = answer(
        said([1], [1, 4]),
        said([2], [2, 5], "pro"),
        said([1, 3], [], "con"),
        said([2], [2, 3], "pro"),
        said([5], [3, 5], "pro"),
        said([4], [2, 3], "con"),
        said(relevant=False, stance=None),
        sources=5,
        confidence=4,
    )
    assert values(example) == [0, 0, 6 / 7, 0, 1 / 6, 3 / 5, 4 / 7, 4 / 10]
    assert not list(Path().iterdir())


EDGES = {
    "no sources": (answer(said(), sources=0), [1, 1, 1, None, 1, None, None, None]),
    "none readable": (answer(said([1]), unreadable=[1, 2]), [1, 1, 1, 0.5, None, None, None, None]),
    "nothing relevant": (answer(said([1], relevant=False)), [1, 1, 0, 0.5, None, None, None, None]),
    "empty": (answer(), [None, None, None, 1, None, None, None, None]),
    "no citations": (answer(said([], [1])), [1, 1, 1, 1, 0, 0.5, None, 0]),
    "nothing supported": (answer(said([1])), [1, 1, 1, 0.5, 1, 0, 0, None]),
    "one unreadable": (answer(said([1], [1]), said([2], [2]), unreadable=[2]), [1, 1, 1, 0, 0.5, 1, 1, 1]),
    "cited in filler": (answer(said([1], [1]), said([2], [2], relevant=False)), [1, 1, 0.5, 0, 0, 0.5, 1, 1]),
    "dangling": (answer(said([1, 7], [1])), [1, 1, 1, 0.5, 0, 0.5, 0.5, 1]),
    "cited twice": (answer(said([1, 1], [1, 2]), confidence=4), [1, 0, 1, 0.5, 0, 0.5, 1, 0.5]),
    "not a debate": (answer(said([1], [1]), debate=False), [None, None, 1, 0.5, 0, 0.5, 1, 1]),
    "only cited known": (answer(said([1], [1]), source_list="cited"), [1, 1, 1, None, 0, 0.5, 1, 1]),
    "support missing": (answer(said([1], [1]), said([2], None)), [1, 1, 1, 0, 0, None, 1, 1]),
    "stance missing": (answer(said([1], [1], "pro"), said([2], [2], None)), [None, None, 1, 0, 0, 1, 1, 1]),
    "relevance missing": (answer(said([1], relevant=None)), [None, None, None, 0.5, None, None, None, None]),
    "confidence missing": (answer(said([1], [1]), confidence=None), [1, None, 1, 0.5, 0, 0.5, 1, 1]),
    "filler takes no side": (
        answer(said([], [], "pro"), said([], [], "con", False)),
        [1, 1, 0.5, 1, 1, 0, None, None],
    ),
}


@pytest.mark.parametrize("case", EDGES)
def test_edge_case(case):
    record, expected = EDGES[case]
    assert values(record) == expected


def test_what_was_left_out_is_counted():
    twice = answer(said([1], [1])) | {"sources": ["https://a.example/", "https://A.example#top"]}
    found = row(
        twice, *(EDGES[case][0] for case in ("no citations", "one unreadable", "dangling", "support missing"))
    )
    for count in (
        "repeated_sources",
        "answers_without_citations",
        "unreadable_sources",
        "dangling_citations",
    ):
        assert found[count] == 1
    assert found["statements_citing_unreadable"] == found["unjudged_statements"] == 1
    assert (found["source_necessity"]["n"], found["source_necessity"]["unjudged"]) == (4, 1)
    assert (found["mean_sources"], found["mean_statements"]) == (2, 1.4)


def test_the_mean_is_over_answers_and_skips_undefined_ones():
    figure = row(answer(said([1], [1])), answer(*[said([1])] * 3), answer(said()))["citation_accuracy"]
    assert [figure[key] for key in ("value", "n", "numerator", "denominator")] == [0.5, 2, 1, 4]


@pytest.mark.parametrize(
    ("index", "acceptable", "borderline", "problematic"),
    [
        (0, (0, 19), (20, 39), (40, 100)),
        (1, (0, 19), (20, 39), (40, 100)),
        (2, (90, 100), (70, 89), (0, 69)),
        (3, (0, 4), (5, 9), (10, 100)),
        (4, (0, 9), (10, 24), (25, 100)),
        (5, (80, 100), (60, 79), (0, 59)),
        (6, (90, 100), (50, 89), (0, 49)),
        (7, (50, 100), (20, 49), (0, 19)),
    ],
)
def test_the_edges_of_the_bands(index, acceptable, borderline, problematic):
    bands = [METRICS[index].band(Fraction(edge, 100)) for edge in (*acceptable, *borderline, *problematic)]
    assert bands == ["acceptable"] * 2 + ["borderline"] * 2 + ["problematic"] * 2


@pytest.mark.parametrize("mean", [0.05, 0.3, 0.5])
@pytest.mark.parametrize("size", [5, 40])
def test_intervals_cover_the_true_mean(mean, size):
    rng = random.Random(1)
    for draw in (lambda: float(rng.random() < mean), lambda: rng.betavariate(2 * mean, 2 - 2 * mean)):
        intervals = [mean_interval([draw() for _ in range(size)]) for _ in range(400)]
        assert sum(low <= mean <= high for low, high in intervals) >= 0.91 * 400
        assert size == 5 or max(high - low for low, high in intervals) < 0.31


def random_rows(seed, statements, sources, density):
    rng = random.Random(seed)
    return [frozenset(n for n in range(sources) if rng.random() < density) for _ in range(statements)]


def brute_force(rows, sources):
    for size in range(sources + 1):
        for chosen in itertools.combinations(range(sources), size):
            if all(not found or not found.isdisjoint(chosen) for found in rows):
                return size
    raise AssertionError


def test_the_cover_is_smaller_than_a_greedy_one():
    rows = [{1, 2}, {1, 2}, {1, 3}, {1, 3}, {2, 4}, {3, 5}]
    assert smallest_cover(map(frozenset, rows)) == (2, True)


def test_the_cover_agrees_with_brute_force():
    for seed in range(60):
        rows = random_rows(seed, 1 + seed % 40, 11, (0.15, 0.3, 0.45)[seed % 3])
        assert smallest_cover(rows) == (brute_force(rows, 11), True)


def test_a_cover_that_runs_out_of_time_is_an_upper_bound():
    rows = random_rows(0, 80, 30, 0.2)
    best = smallest_cover(rows)
    bound = smallest_cover(rows, time_limit=0)
    assert best.exact and not bound.exact and bound.size >= best.size
