import pytest

from tests.support.boards import plain_suite, run, scripted
from twinbench import InputError, report


@pytest.fixture(scope="module")
def market(tmp_path_factory):
    return run(
        tmp_path_factory.mktemp("market"),
        scripted("control", cost=0, kind="control"),
        scripted("silent", misses=30, cost=0),
        scripted("unpriced"),
        scripted("broken", fails=30, cost=0),
        scripted("garbler", garbage=9, cost=0.0001),
        scripted("lucky", 3, cost=0.001),
        scripted("acme/fair", 1, untold=1, cost=0.002),
        scripted("acme/dear", cost=0.01),
        suite=plain_suite(60),
    )


def names(board):
    return [row.extractor for row in board.rows]


def test_the_cheapest_is_honest_useful_ranked_and_priced(market):
    found = report(market, max_fabricated="10%", cheapest=True).to_dict()
    (row,) = found["rows"]
    assert (row["extractor"], row["condition"], row["cost_per_1000_pages"]) == ("acme/fair", "with", 2)
    reasons = {each["extractor"]: each["why"] for each in found["choice"]["passed_over"]}
    expected = {
        "control": "control",
        "silent": "found only 50.0%",
        "unpriced": "unknown",
        "broken": "not ranked",
        "garbler": "counting unusable",
        "lucky": "as high as",
        "acme/dear": "no cheaper",
    }
    assert reasons.keys() == expected.keys()
    assert all(expected[name] in why for name, why in reasons.items())


def test_an_unknown_cost_sorts_last(market):
    assert names(report(market, max_fabricated=0.1, sort="cost")) == ["acme/fair", "acme/dear", "unpriced"]


def test_the_least_found_can_be_lowered(market):
    assert names(report(market, max_fabricated=0.1, min_found="50 %", cheapest=True)) == ["silent"]


def test_nothing_may_qualify(market):
    board = report(market, max_fabricated="1%", cheapest=True)
    assert board.to_dict()["rows"] == []
    assert "No extractor qualifies" in board.render()
    assert board.render("csv") == report(market).render("csv").splitlines()[0]


def test_filters_leave_ranks_alone(market):
    (row,) = report(market, extractors="Silent").rows
    assert row.rank.best == 7
    assert names(report(market, kinds="model", conditions="WITHOUT")) == ["acme/fair"]
    assert names(report(market, extractors=["dear", "lucky"], sort="name")) == ["acme/dear", "lucky"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"max_fabricated": 10}, "10%"),
        ({"max_fabricated": "nan"}, "10%"),
        ({"cheapest": True, "min_found": 0}, "above 0"),
        ({"sort": "costs"}, "did you mean 'cost'"),
        ({"by": "colour"}, "page_type"),
        ({"extractors": "luky"}, "did you mean 'lucky'"),
        ({"conditions": "strict"}, "without"),
    ],
)
def test_bad_options_are_named(market, options, message):
    with pytest.raises(InputError, match=message):
        report(market, **options)
