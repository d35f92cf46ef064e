import numpy as np
import pytest

from goldpin.stats import bootstrap
from goldpin.stats.bootstrap import defined, percentile_interval, ratio, resample


def test_a_draw_takes_as_many_whole_clusters_as_there_are():
    times = resample(np.eye(5))
    assert times.shape == (2000, 5)
    assert set(times.sum(axis=1)) == {5}
    assert times.mean(axis=0) == pytest.approx(np.ones(5), abs=0.1)


def test_it_equals_the_plain_loop_whatever_the_size_of_its_steps(monkeypatch):
    sums = np.arange(28.0).reshape(7, 2, 2)
    random = np.random.RandomState(3)
    plain = [sums[random.randint(7, size=7, dtype=np.int64)].sum(axis=0) for _ in range(50)]
    assert np.array_equal(resample(sums, seed=3, draws=50), plain)
    monkeypatch.setattr(bootstrap, "_PICKS_AT_ONCE", 20)
    assert np.array_equal(resample(sums, seed=3, draws=50), plain)
    assert not np.array_equal(resample(sums, seed=4, draws=50), plain)


def test_no_clusters_sum_to_nothing():
    assert resample(np.empty((0, 3)), draws=2).tolist() == [[0, 0, 0], [0, 0, 0]]


def test_an_interval_counts_the_draws_that_it_cannot_use():
    interval = percentile_interval(np.array([*range(1001), np.nan, np.nan]))
    assert interval.bounds == pytest.approx((25, 975))
    assert interval.undefined_draws == 2
    assert percentile_interval(np.array([np.nan])).bounds is None


def test_a_zero_denominator_is_undefined():
    assert [defined(each) for each in ratio([1, 0, 1], [0, 0, 4])] == [None, None, 0.25]
