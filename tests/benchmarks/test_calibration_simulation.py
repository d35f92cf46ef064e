"""A short run of the simulation. The bounds allow for its fewer repeats."""

import pytest

from benchmarks import calibration_simulation as simulation

REPEATS = 300


def test_intervals_cover_for_these_projects():
    assert all(90 <= each <= 98.5 for each in simulation.these_projects(REPEATS).values())


def test_only_the_jackknife_covers_for_new_projects():
    jackknife, bootstrap = simulation.new_projects(REPEATS)
    assert all(90 <= each <= 98.5 for each in jackknife.values())
    assert bootstrap["accuracy"] < 85


@pytest.mark.parametrize("design", ["equal", "unequal"])
def test_corrected_scores_lose_the_judges_bias(design):
    found = simulation.corrected_scores(REPEATS, design)
    assert abs(found["judge-only bias"]) > 5
    assert abs(found["corrected bias"]) < 1


def test_a_judge_run_only_on_the_sample_leaves_no_bias():
    found = simulation.corrected_scores(REPEATS, "unequal", only_drawn=True)
    assert abs(found["corrected bias"]) < 1


def test_a_two_phase_review_recovers_the_truth_from_faulty_gold():
    found = simulation.faulty_gold(REPEATS)
    assert found["blind gold bias"] < -0.5 and found["disagreements-only bias"] > 1
    assert abs(found["two-phase bias"]) < 0.3
    assert found["two-phase coverage"] > 90
