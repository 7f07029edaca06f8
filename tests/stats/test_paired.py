import numpy as np
import pytest
from statsmodels.stats.contingency_tables import mcnemar

from tests.simulations import intervals as simulation
from twinbench.stats.paired import differences, rank_ranges


def gaps(ahead, behind, traps=36):
    return [1.0] * ahead + [-1.0] * behind + [0.0] * (traps - ahead - behind)


def family(*lines, size=1):
    return differences(np.array(lines) * size, np.full((len(lines), len(lines[0])), float(size)))


@pytest.mark.parametrize(("ahead", "behind"), [(0, 0), (1, 0), (5, 0), (6, 0), (3, 3), (2, 11), (30, 6)])
def test_a_pair_per_trap_is_mcnemars_exact_test(ahead, behind):
    (found,) = family(gaps(ahead, behind))
    assert found.p == pytest.approx(mcnemar([[0, ahead], [behind, 0]], exact=True).pvalue)
    assert found.low <= found.value == (ahead - behind) / 36 <= found.high


def test_more_pairs_of_the_same_traps_are_no_more_evidence():
    (once,), (five_times,) = family(gaps(4, 0)), family(gaps(4, 0), size=5)
    assert (five_times.p, five_times.low, five_times.high) == pytest.approx((once.p, once.low, once.high))


def test_no_disagreement_still_leaves_doubt():
    (found,) = family(gaps(0, 0))
    assert found.low < -0.05 < 0.05 < found.high


def test_many_comparisons_need_more_evidence():
    assert family(gaps(6, 0))[0].significant
    assert not family(gaps(6, 0), *[gaps(1, 1)] * 9)[0].significant


def test_nothing_shared_is_no_difference():
    (found,) = differences(np.zeros((1, 3)), np.zeros((1, 3)))
    assert (found.value, found.low, found.significant) == (None, None, False)


def test_ranks_narrow_only_by_significant_differences():
    close, clear, reverse = family(gaps(1, 0), gaps(20, 0), gaps(0, 20))
    assert rank_ranges(3, [(0, 1, close), (0, 2, clear), (2, 1, reverse)]) == [(1, 2), (1, 2), (3, 3)]


def test_boards_of_equals_seldom_show_a_difference():
    assert simulation.false_alarms(19, 120, 3, 0.5, 0.5, runs=200) <= simulation.MOST_FALSE_ALARMS


def test_a_differences_interval_covers():
    assert simulation.difference_coverage(36, 5, (0.7, 0.2), 0.5, runs=2000) >= simulation.LEAST_COVERAGE
