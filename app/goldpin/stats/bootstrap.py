"""The seeded cluster bootstrap.

Items of one submission are correlated, so whole clusters are drawn. A figure must be a function of
sums over clusters: then a draw is a weighted sum, and all draws are one matrix product.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from goldpin.stats.comparing import CONFIDENCE

Floats = NDArray[np.float64]

DRAWS = 2000
SEED = 0
FEW_CLUSTERS = 30  # with fewer, the intervals come out too narrow

_PICKS_AT_ONCE = 2_000_000


@dataclass(frozen=True)
class Interval:
    """`bounds` rests on the draws in which the figure was defined; None where there were none."""

    bounds: tuple[float, float] | None
    undefined_draws: int


def resample(per_cluster: ArrayLike, *, seed: int = SEED, draws: int = DRAWS) -> Floats:
    """From each cluster's sums, of shape (clusters, ...), each draw's totals: (draws, ...).

    The picks depend only on the seed and the number of clusters. So order the clusters by name,
    never by a random id, and two tables of the same clusters are compared on the same draws.
    """
    sums = np.asarray(per_cluster, dtype=np.float64)
    clusters = len(sums)
    totals = np.zeros((draws, *sums.shape[1:]))
    if not clusters:
        return totals
    # Unlike `Generator`, it promises the same numbers in every version of NumPy.
    random = np.random.RandomState(seed)
    step = max(1, _PICKS_AT_ONCE // clusters)
    for start in range(0, draws, step):
        size = min(step, draws - start)
        picks = random.randint(clusters, size=(size, clusters), dtype=np.int64)
        picks += clusters * np.arange(size)[:, None]
        times = np.bincount(picks.ravel(), minlength=picks.size).reshape(picks.shape)
        totals[start : start + size] = np.tensordot(times.astype(np.float64), sums, axes=1)
    return totals


def percentile_interval(values: Floats) -> Interval:
    """Of a figure in each draw, NaN where it was undefined."""
    defined = values[~np.isnan(values)]
    undefined = len(values) - len(defined)
    if not len(defined):
        return Interval(None, undefined)
    low, high = np.quantile(defined, [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2])
    return Interval((float(low), float(high)), undefined)


def ratio(numerator: ArrayLike, denominator: ArrayLike) -> Floats:
    """NaN where the denominator is 0."""
    above, below = np.asarray(numerator, np.float64), np.asarray(denominator, np.float64)
    return above / np.where(below == 0, np.nan, below)


def defined(value: Floats | float) -> float | None:
    """One figure as JSON has it."""
    return None if np.isnan(value) else float(value)
