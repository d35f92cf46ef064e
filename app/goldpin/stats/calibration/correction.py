"""One system's figure under human grading, from a judge's values and a labelled sample.

The difference estimator: L x the judge's mean over all submissions, plus the sample's mean of
(human - L x judge). L = 0 is the humans alone, and L = 1 is unbiased however poor the judge.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import compress
from math import inf, sqrt

import numpy as np

from goldpin.stats.bootstrap import Floats
from goldpin.stats.calibration.intervals import Estimate, Indices, Span, add_up
from goldpin.stats.comparing import t_quantile

ENOUGH_TO_TUNE = 20

_DUST = 1e-18  # a variance that is only rounding


@dataclass(frozen=True, slots=True)
class Member:
    """A submission that a draw could have taken. `human` is None unless it is fully labelled."""

    project: str
    unit: str
    judge: float | None
    human: float | None
    probability: float = 1
    stratum: Hashable = ""  # its members had one and the same chance
    drawn: bool = True
    judge_ran: bool = True  # on every item, even if it then crashed or gave no score


@dataclass(frozen=True)
class _Stratum:
    """`share` is its part of the figure, and `weights` spread that over its labelled members."""

    members: Indices
    share: float
    labelled: Indices
    weights: Floats
    unseen: Floats  # for each labelled member, the share of its kind that has no label

    @property
    def is_whole(self) -> bool:
        return len(self.labelled) == len(self.members)


class Correction:
    """The figure is a mean over units of the mean over attempts, as on the leaderboard.

    Where `units_drawn`, the attempts at one unit came into the sample together.
    """

    def __init__(self, members: Sequence[Member], *, units_drawn: bool = False) -> None:
        self._members = members
        self._units = _numbered([(each.project, each.unit) for each in members])
        self._projects = _numbered([each.project for each in members])
        self._clusters = self._units if units_drawn else np.arange(len(members))
        self._shares = _shares(self._units)
        self._human = np.array([each.human for each in members], dtype=float)
        self.judge_only = judge_alone(members)
        self.pooled = False
        self._strata = self._stratify()
        self._judge, self.sets_judge_aside = self._predictions()

    @property
    def is_census(self) -> bool:
        return all(each.is_whole for each in self._strata)

    @property
    def smallest_sample(self) -> float:
        """What the labels are worth, in draws, in the stratum that has the fewest."""
        counts = (self._effective_count(each) for each in self._strata if not each.is_whole)
        return min(counts, default=inf)

    def estimate(self, trust: float) -> Estimate:
        """`trust` is L."""
        if not self._members or not all(len(each.labelled) for each in self._strata):
            return Estimate(None)
        expected, surprises = trust * self._judge, np.zeros(len(self._members))
        for stratum in self._strata:
            mean, pulls = self._residuals(stratum, trust)
            expected[stratum.members] += mean
            surprises[stratum.labelled] = pulls
        value = float(self._shares @ expected)
        reach = self._reach(trust)
        if reach is None:
            return Estimate(value)
        pulls = self._shares * (expected - value) + surprises
        seen = len(set(self._projects[~np.isnan(self._human)]))
        # New projects add doubt to that of the sample, whatever a few projects seem to say.
        wider = _around(value, add_up(pulls, self._projects), seen, at_least=reach)
        return Estimate(value, (value - reach, value + reach), wider)

    def tuned_trust(self) -> float | None:
        """The L that gives the narrowest interval in this sample, from 0 to 1.

        None on few labels, where tuning fits the noise and claims too narrow an interval.
        """
        if self.smallest_sample < ENOUGH_TO_TUNE:
            return None
        together = alone = 0.0
        for stratum in self._strata:
            if not stratum.is_whole:
                human, rest = (self._residuals(stratum, trust)[1] for trust in (0, 1))
                together += float((stratum.unseen * human) @ (human - rest))
                alone += float(stratum.unseen @ (human - rest) ** 2)
        return min(max(together / alone, 0), 1) if alone > _DUST else 0

    def more_to_label(self, width: float) -> int | None:
        """For the corrected interval, if the next submissions are drawn evenly from the rest.

        None where the sample shows no spread to plan with.
        """
        if self.is_census:
            return 0
        if not all(len(each.labelled) for each in self._strata) or not self._reach(1):
            return None
        rest = sum(len(each.members) - len(each.labelled) for each in self._strata)
        return bisect_left(
            range(rest), True, key=lambda more: 2 * (self._reach(1, more / rest) or 0) <= width
        )

    def _predictions(self) -> tuple[Floats, bool]:
        """The judge's values, and whether a sampled stratum must do without them.

        The estimator is unbiased only if they would be the same under any other draw. A crash
        would, so a fixed value can stand in for it. Where the judge was run on some submissions
        only, those may be the drawn ones, so the whole stratum gets one value, which cancels.
        """
        values = np.array([each.judge for each in self._members], dtype=float)
        is_run = np.array([each.judge_ran for each in self._members], dtype=bool)
        partial = [each for each in self._strata if not is_run[each.members].all()]
        for stratum in partial:
            values[stratum.members] = np.nan
        stand_in = judge_alone(list(compress(self._members, ~np.isnan(values)))).value
        return np.nan_to_num(values, nan=stand_in or 0), not all(each.is_whole for each in partial)

    def _stratify(self) -> list[_Stratum]:
        """Strata are pooled if one has too few labels to show its own spread."""
        kinds: dict[Hashable, list[int]] = defaultdict(list)
        for index, member in enumerate(self._members):
            kinds[member.stratum].append(index)
        strata = [self._stratum([indices]) for indices in kinds.values()]
        sampled = [each for each in strata if not each.is_whole]
        if len(sampled) < 2 or all(self._cluster_count(each) > 1 for each in sampled):
            return strata
        self.pooled = True
        pool = self._stratum([each.members.tolist() for each in sampled])
        return [*(each for each in strata if each.is_whole), pool]

    def _stratum(self, kinds: Sequence[Sequence[int]]) -> _Stratum:
        labelled, weights, unseen = [], [], []
        for kind in kinds:
            done = [index for index in kind if self._members[index].human is not None]
            drawn = sum(self._members[index].drawn for index in kind)
            for index in done:
                chance = self._members[index].probability * len(done) / drawn
                labelled.append(index)
                weights.append(self._shares[index] / chance)
                unseen.append(1 - len(done) / len(kind))
        members = np.concatenate(kinds)
        share = float(self._shares[members].sum())
        scaled = np.array(weights) * share / (sum(weights) or 1)
        return _Stratum(members, share, np.array(labelled, np.intp), scaled, np.array(unseen))

    def _cluster_count(self, stratum: _Stratum) -> int:
        return len(set(self._clusters[stratum.labelled]))

    def _effective_count(self, stratum: _Stratum) -> float:
        """Kish's: unequal weights make a sample worth fewer draws."""
        weights = add_up(stratum.weights, self._clusters[stratum.labelled])
        return round(float(weights.sum() ** 2 / (weights @ weights)), 9) if len(weights) else 0

    def _residuals(self, stratum: _Stratum, trust: float) -> tuple[float, Floats]:
        """Their mean, and how hard each labelled member pulls the figure away from it."""
        residuals = (self._human - trust * self._judge)[stratum.labelled]
        mean = float(stratum.weights @ residuals) / stratum.share
        return mean, stratum.weights * (residuals - mean)

    def variances(self, trust: float, topped_up: float = 0) -> list[tuple[float, float]] | None:
        """Each sampled stratum's, with its degrees of freedom. None where one has too few labels.

        `topped_up` is a share of the unlabelled submissions to imagine labelled too.
        """
        parts: list[tuple[float, float]] = []
        for stratum in self._strata:
            if stratum.is_whole:
                continue
            if self._cluster_count(stratum) < 2:
                return None
            count = self._effective_count(stratum)
            pulls = self._residuals(stratum, trust)[1] * np.sqrt(stratum.unseen)
            squares = float((add_up(pulls, self._clusters[stratum.labelled]) ** 2).sum())
            growth = 1 + topped_up * (len(stratum.members) / len(stratum.labelled) - 1)
            variance = squares * count / (count - 1) * (1 - topped_up) / growth
            parts.append((variance, count * growth - 1))
        return parts

    def _reach(self, trust: float, topped_up: float = 0) -> float | None:
        """Half the interval."""
        if (parts := self.variances(trust, topped_up)) is None:
            return None
        variance = sum(part for part, _ in parts)
        if variance < _DUST:
            return 0
        freedom = variance**2 / sum(part**2 / own for part, own in parts)  # Satterthwaite's
        return t_quantile(max(int(freedom + 1e-9), 1)) * sqrt(variance)


def judge_alone(members: Sequence[Member]) -> Estimate:
    """Of the submissions that the judge scored. It is exact for those."""
    scored = [each for each in members if each.judge is not None]
    if not scored:
        return Estimate(None)
    shares = _shares(_numbered([(each.project, each.unit) for each in scored]))
    values = np.array([each.judge for each in scored], dtype=float)
    value = float(shares @ values)
    pulls = add_up(shares * (values - value), _numbered([each.project for each in scored]))
    return Estimate(value, None, _around(value, pulls, len(pulls)))


def _numbered(keys: Sequence[Hashable]) -> Indices:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.intp)


def _shares(units: Indices) -> Floats:
    attempts = Counter(units.tolist())
    return np.array([1 / (attempts[unit] * len(attempts)) for unit in units.tolist()])


def _around(value: float, pulls: Floats, projects_seen: int, at_least: float = 0) -> Span | None:
    """A t interval from each project's pull on the figure."""
    if projects_seen < 2:
        return None
    variance = float(pulls @ pulls) * projects_seen / (projects_seen - 1)
    reach = max(t_quantile(projects_seen - 1) * sqrt(variance), at_least)
    return value - reach, value + reach
