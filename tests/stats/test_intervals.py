import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st
from statsmodels.stats.proportion import proportion_confint

from tests.simulations import intervals as simulation
from twinbench import InputError, Rate, interval
from twinbench.board.published import published_pooled, published_rows
from twinbench.content import BUILT_IN
from twinbench.stats.intervals import expected_half_width, rate

one_trap = st.integers(1, 6).flatmap(lambda n: st.tuples(st.integers(0, n), st.just(n)))
counts = st.lists(one_trap, min_size=1, max_size=40)


def singles(k, n):
    return [(1, 1)] * k + [(0, 1)] * (n - k)


def width(counts):
    low, high = interval(counts)
    return high - low


def test_the_studys_19_intervals_follow_from_its_counts():
    with (BUILT_IN / "results/published/leaderboard.csv").open() as file:
        published = [(float(line["low_pct"]), float(line["high_pct"])) for line in csv.DictReader(file)]
    rates = [row.fabricated_with for row in published_rows()]
    assert len(rates) == 19
    assert [tuple(round(100 * end, 1) for end in interval(singles(r.k, r.n))) for r in rates] == published


def test_the_studys_pooled_rates_follow_from_its_counts():
    assert published_pooled() == (116 / 574, 405 / 573)
    assert [f"{each:.1%}" for each in published_pooled()] == ["20.2%", "70.7%"]


@pytest.mark.parametrize("n", [1, 2, 36, 49])
def test_one_observation_per_trap_is_plain_wilson(n):
    for k in range(1, n):
        assert interval(singles(k, n)) == proportion_confint(k, n, method="wilson")
    assert interval(singles(0, n)) == (0, proportion_confint(0, n, method="wilson")[1])
    assert interval(singles(n, n)) == (proportion_confint(n, n, method="wilson")[0], 1)


@given(counts, st.integers(2, 9))
def test_repeating_the_same_answers_changes_nothing(counts, times):
    assert interval([(k * times, n * times) for k, n in counts]) == pytest.approx(interval(counts))


def test_uneven_repeats_of_the_same_answers_do_not_narrow_it():
    assert width([(1, 1)] + [(0, 5)] * 35) > 0.95 * width(singles(0, 36))
    assert width([(3, 3)] * 7 + [(0, 2)] + [(0, 3)] * 28) >= width(singles(7, 36))


@given(counts)
def test_it_holds_the_rate_and_is_never_narrower_than_plain_wilson(counts):
    found = rate(counts)
    low, high = proportion_confint(found.k, found.n, method="wilson")
    assert 0 <= found.low <= found.value <= found.high <= 1
    assert found.high - found.low >= high - low - 1e-12
    assert interval([(n - k, n) for k, n in counts]) == pytest.approx((1 - found.high, 1 - found.low))


def test_at_the_ends_only_the_traps_count():
    assert interval([(0, 5)] * 35 + [(0, 0), (0, 5)]) == pytest.approx(interval(singles(0, 36)))
    assert interval([(5, 5)] * 36) == pytest.approx(interval(singles(36, 36)))


def test_no_observations():
    assert rate([]) == rate([(0, 0)]) == Rate(0, 0, None, None)
    assert interval([]) == (0, 1)


@pytest.mark.parametrize("bad", [[(2, 1)], [(-1, 1)], [(0.5, 1)], [(1, float("inf"))], [(1, 2, 3)], (1, 2)])
def test_impossible_counts_are_refused(bad):
    with pytest.raises(InputError, match="counts"):
        interval(bad)


def test_expected_widths_bracket_real_ones():
    assert expected_half_width(35, 1) == pytest.approx((width(singles(7, 35)) / 2,) * 2)
    narrowest, widest = expected_half_width(35, 5)
    assert narrowest < width([(2, 5), (3, 5), *[(0, 5)] * 3] * 7) / 2 < widest
    assert widest == pytest.approx(width(singles(7, 35)) / 2)


@pytest.mark.parametrize("setting", [(36, 5, 0.05, 0.5), (36, 5, 0.07, 0.8), (72, 5, 0.2, 0.5)])
def test_it_covers_where_plain_wilson_does_not(setting):
    ours, plain, _ = simulation.coverage(*setting, runs=4000)
    assert plain < 0.85 < simulation.LEAST_COVERAGE <= ours


def test_it_costs_little_width_without_correlation():
    assert simulation.coverage(36, 5, 0.2, 0, runs=2000)[2] <= simulation.MOST_WIDENING
