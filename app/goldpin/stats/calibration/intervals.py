"""Figures with two intervals each: for these projects, and for new ones like them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from goldpin.stats.bootstrap import Floats, defined, percentile_interval, resample
from goldpin.stats.calibration.figures import Values
from goldpin.stats.comparing import t_quantile

Span = tuple[float, float]
Indices = NDArray[np.intp]
Statistic = Callable[[Floats], Values]

_NO_WIDTH = 1e-12


@dataclass(frozen=True)
class Estimate:
    value: float | None
    interval: Span | None = None
    new_projects: Span | None = None
    undefined_draws: int = 0


@dataclass(frozen=True)
class Sums:
    """A row of weighted sums for each submission, in a lasting order, and each one's project."""

    rows: Floats
    projects: Indices

    @classmethod
    def of_items(cls, rows: Floats, submissions: Indices, projects: Indices) -> "Sums":
        """From a row for each item. `projects` has an entry for each submission of the study."""
        present = np.unique(submissions)
        return cls(add_up(rows, submissions), projects[present])


@dataclass(frozen=True)
class Estimates:
    by_name: Mapping[str, Estimate] = field(default_factory=dict)
    submissions: int = 0
    projects: int = 0

    def __getitem__(self, name: str) -> Estimate:
        return self.by_name[name]


def estimate(
    sums: Sums, statistic: Statistic, limits: Callable[[str], Span], *, seed: int | None
) -> Estimates:
    """A bootstrap of submissions, and a jackknife of projects. Without a seed, neither."""
    total, by_project = sums.rows.sum(axis=0), add_up(sums.rows, sums.projects)
    drawn: Values = {}
    without_one: Values = {}
    if seed is not None and len(sums.rows) > 1:
        drawn = statistic(resample(sums.rows, seed=seed))
    if seed is not None and len(by_project) > 1:
        without_one = statistic(_sums_without_each(by_project))
    found = {}
    for name, figure in statistic(total).items():
        if (value := defined(figure)) is None or not drawn:
            found[name] = Estimate(value)
            continue
        bootstrap = percentile_interval(drawn[name])
        wider = _jackknife(value, without_one[name], limits(name)) if without_one else None
        found[name] = Estimate(value, bootstrap.bounds, wider, bootstrap.undefined_draws)
    return Estimates(found, len(sums.rows), len(by_project))


def add_up(rows: Floats, groups: Indices) -> Floats:
    """One row for each group that occurs, in the groups' order."""
    present, places = np.unique(groups, return_inverse=True)
    totals = np.zeros((len(present), *rows.shape[1:]))
    np.add.at(totals, places, rows)
    return totals


def has_no_width(span: Span | None) -> bool:
    return span is not None and span[1] - span[0] < _NO_WIDTH


def excludes_zero(span: Span | None) -> bool:
    """An interval without width shows nothing."""
    return span is not None and not has_no_width(span) and not span[0] <= 0 <= span[1]


def _sums_without_each(rows: Floats) -> Floats:
    """By adding, since subtracting from the total would leave dust where a cell is empty."""
    nothing = np.zeros_like(rows[:1])
    before = np.concatenate([nothing, np.cumsum(rows[:-1], axis=0)])
    after = np.concatenate([np.cumsum(rows[:0:-1], axis=0)[::-1], nothing])
    return np.asarray(before + after, np.float64)


def _jackknife(value: float, without_one: Floats, limits: Span) -> Span | None:
    """None where the figure exists only thanks to one project."""
    if np.isnan(without_one).any():
        return None
    count = len(without_one)
    reach = t_quantile(count - 1) * float(np.sqrt((count - 1) * without_one.var()))
    return max(value - reach, limits[0]), min(value + reach, limits[1])
