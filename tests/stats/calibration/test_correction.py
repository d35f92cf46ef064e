from itertools import combinations, product

import numpy as np
import pytest
from scipy import stats

from goldpin.stats.calibration.correction import Correction, Member

JUDGE = np.array([80.0, 60, 95, 0, 70, 85, 100, 40, 55, 90])
HUMAN = np.array([70.0, 65, 0, 50, 70, 80, 90, 45, 40, 85])


def members(labelled, places=range(10), stratum="", judge=JUDGE):
    chance = len(labelled) / len(places)
    return [
        Member(f"p{i}", "u", judge[i], HUMAN[i] if i in labelled else None, chance, stratum, drawn)
        for i in places
        for drawn in [i in labelled]
    ]


@pytest.mark.parametrize("trust", [0, 0.6, 1])
def test_a_simple_sample_gives_the_textbook_estimate_and_interval(trust):
    labelled = [0, 2, 3, 7]
    residuals = (HUMAN - trust * JUDGE)[labelled]
    value = trust * JUDGE.mean() + residuals.mean()
    reach = stats.t.ppf(0.975, 3) * np.sqrt(0.6 * residuals.var(ddof=1) / 4)
    found = Correction(members(labelled)).estimate(trust)
    assert (found.value, *found.interval) == pytest.approx((value, value - reach, value + reach))


def test_the_tuned_trust_is_the_slope_once_there_are_enough_labels():
    labelled = [0, 1, 4, 6, 7]
    assert Correction(members(labelled)).tuned_trust() is None
    slope = np.cov(HUMAN[labelled], JUDGE[labelled])[0, 1] / JUDGE[labelled].var(ddof=1)
    assert Correction(members(labelled) * 4).tuned_trust() == pytest.approx(slope)


@pytest.mark.parametrize("judge", [JUDGE, [None, *JUDGE[1:5], None, *JUDGE[6:]]])
def test_over_all_stratified_samples_the_estimate_and_its_variance_are_unbiased(judge):
    found = [
        Correction(members(a, range(4), "a", judge) + members(b, range(4, 10), "b", judge))
        for a, b in product(combinations(range(4), 3), combinations(range(4, 10), 2))
    ]
    values = [each.estimate(1).value for each in found]
    assert np.mean(values) == pytest.approx(HUMAN.mean())
    assert np.mean([sum(v for v, _ in each.variances(1)) for each in found]) == pytest.approx(
        np.var(values)
    )


def test_with_everything_labelled_it_is_the_human_figure_over_units_then_attempts():
    work = [("p", 10, 0), ("p", 20, 100), ("q", 30, 80)]
    correction = Correction([Member(project, "u", j, h) for project, j, h in work])
    assert correction.judge_only.value == pytest.approx(22.5)
    assert correction.estimate(1).interval == pytest.approx((65, 65))
    assert correction.more_to_label(1) == 0


def test_too_few_labels_give_no_interval_and_none_give_no_estimate():
    assert Correction(members([4])).estimate(1).interval is None
    assert Correction(members([])).estimate(1).value is None
    assert Correction(members([4])).more_to_label(10) is None


def test_thin_strata_are_pooled_with_their_weights():
    correction = Correction(members([0], range(2), "a") + members([2, 3], range(2, 10), "b"))
    residual = np.average((HUMAN - JUDGE)[[0, 2, 3]], weights=[2, 4, 4])
    assert correction.pooled
    assert correction.estimate(1).value == pytest.approx(JUDGE.mean() + residual)


def test_attempts_that_were_drawn_together_count_as_one():
    def unit(name, human):
        return [Member("p", name, 50, human, 0.5, drawn=human is not None)] * 3

    work = unit("a", 40) + unit("b", 70) + unit("c", None) + unit("d", None)
    low, high = Correction(work, units_drawn=True).estimate(1).interval
    assert (high - low) / 2 == pytest.approx(stats.t.ppf(0.975, 1) * np.sqrt(0.5 * 450 / 2))


def test_more_to_label_is_the_least_that_reaches_the_width():
    spread = (HUMAN - JUDGE)[[0, 1, 4, 5]].var(ddof=1)
    widths = {
        n: 2 * stats.t.ppf(0.975, n - 1) * np.sqrt((1 - n / 10) * spread / n) for n in range(4, 11)
    }
    for wanted in (30, 9, 5, 0.1):
        least = min(n for n, width in widths.items() if width <= wanted)
        assert Correction(members([0, 1, 4, 5])).more_to_label(wanted) == least - 4


@pytest.mark.parametrize("gap", ["crashed", "not_drawn"])
def test_gaps_in_the_judges_scores_leave_no_bias_over_all_draws(gap):
    human, judge, found = [0, 10, 30, 60, 90], [20, 0, 70, 50, 95], []
    for drawn in combinations(range(5), 3):
        members = [Member("p", "FINAL", 100, 100, 1, "final")]
        for i in range(5):
            ran = gap == "crashed" or i in drawn
            said = judge[i] if ran and i != 1 else None
            truth = human[i] if i in drawn else None
            members.append(Member("p", str(i), said, truth, 0.6, "rest", i in drawn, ran))
        correction = Correction(members)
        assert correction.sets_judge_aside == (gap == "not_drawn")
        found.append(correction.estimate(1).value)
    assert sum(found) / len(found) == pytest.approx(290 / 6)
