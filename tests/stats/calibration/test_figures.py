from itertools import product

import numpy as np
import pytest
from scipy import stats

from goldpin.stats.calibration.bounds import BOUNDED, extremes
from goldpin.stats.calibration.figures import cell_of, figures, two_phase_row
from goldpin.stats.calibration.intervals import Sums, estimate


def measured(rows, projects, seed=0):
    sums = Sums(np.array(rows, float), np.array(projects))
    return estimate(sums, figures, lambda name: (-1, 1), seed=seed)


def test_cells_are_tp_fp_fn_tn():
    pairs = (True, True), (False, True), (True, False), (False, False)
    assert [cell_of(gold, judge) for gold, judge in pairs] == [0, 1, 2, 3]


def test_with_equal_projects_the_jackknife_is_the_t_interval_of_their_means():
    rows = [[8, 1, 1, 0], [5, 2, 2, 1], [6, 0, 1, 3], [3, 3, 2, 2]]
    means = [0.8, 0.6, 0.9, 0.5]
    expected = stats.t.interval(0.95, 3, np.mean(means), stats.sem(means))
    found = measured(rows, range(4))["accuracy"].new_projects
    assert found == pytest.approx((expected[0], min(expected[1], 1)))


def test_a_figure_that_hangs_on_one_project_has_no_interval_for_new_ones():
    found = measured([[0.1, 0.7, 0, 0.2], [3.3, 0, 0.1, 0], [1.1, 0, 0.3, 0]], range(3))
    assert found["recall_failed"].value == pytest.approx(2 / 9)
    assert found["recall_failed"].new_projects is None
    assert found["recall_failed"].undefined_draws == pytest.approx(2000 * 8 / 27, rel=0.15)
    assert found["accuracy"].new_projects is not None


def test_one_submission_gives_figures_without_intervals():
    found = measured([[3, 1, 0, 1]], [0])["accuracy"]
    assert (found.value, found.interval, found.new_projects) == (0.8, None, None)


def test_the_extremes_are_those_of_every_way_to_fill_the_gaps():
    table, gaps = np.array([20.0, 2, 3, 6]), [(None, True), (None, False), (False, None)] * 2
    gaps += [(None, None), (True, None)]
    ways = [
        [cell_of(*pair) for pair in product(*([True, False] if s is None else [s] for s in gap))]
        for gap in gaps
    ]
    every = figures(np.array([table + np.bincount(way, minlength=4) for way in product(*ways)]))
    found = extremes(table, {gap: gaps.count(gap) for gap in gaps})
    for name in BOUNDED:
        assert found[name] == pytest.approx((every[name].min(), every[name].max()), abs=1e-3)


def test_a_corrected_agreement_is_weighted_up_and_the_total_stays():
    assert two_phase_row(0, 1, 0.25).tolist() == [-3, 4, 0, 0]
    assert two_phase_row(2, 2, 0.1).tolist() == [0, 0, 1, 0]
    assert two_phase_row(1, None, 1).tolist() == [0, 0, 0, 0]
