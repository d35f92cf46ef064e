"""Each submission scored twice, by blind gold and by the judge, and how the scores differ."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from goldpin.model.scoring import Outcome, Scorer
from goldpin.model.verdicts import Verdict
from goldpin.stats.bootstrap import Floats, ratio
from goldpin.stats.calibration.figures import Values
from goldpin.stats.calibration.intervals import Span, Sums, estimate
from goldpin.stats.systems import percent
from goldpin.study.calibration.frame import names_of
from goldpin.study.calibration.measuring import Facts, as_facts
from goldpin.study.calibration.reading import Reading
from goldpin.study.catalogue import Submission
from goldpin.study.results.snapshot import NO_SCORE

SUBMISSION_COLUMNS = (
    *("project", "unit", "system", "attempt", "inclusion_probability"),
    *("human_score", "judge_score", "error", "flip", "judge_failure"),
)
FLIPS = ("judge_passes", "judge_fails")


@dataclass(frozen=True)
class Scored:
    """`probability` is None outside the sample, where no human score counts."""

    submission: Submission
    probability: float | None
    human: Outcome
    judge: Outcome
    failure: str | None
    mark: Fraction

    @property
    def error(self) -> float | None:
        """In points; above 0 where the judge is the kinder."""
        human, judge = self.human.score, self.judge.score
        return None if human is None or judge is None else percent(judge - human)

    @property
    def flip(self) -> str | None:
        human, judge = self.human.score, self.judge.score
        if human is None or judge is None or (human >= self.mark) == (judge >= self.mark):
            return None
        return FLIPS[judge < self.mark]

    def row(self) -> Facts:
        scores = percent(self.human.score), percent(self.judge.score), self.error
        values = (*names_of(self.submission), self.probability, *scores, self.flip, self.failure)
        return dict(zip(SUBMISSION_COLUMNS, values, strict=True))


def score_twice(reading: Reading) -> list[Scored]:
    """Every submission of the split on whose rubric points can be earned."""
    gold: dict[str, dict[str, Verdict]] = defaultdict(dict)
    probabilities = {}
    for case in reading.cases:
        probabilities[case.slot.submission.id] = case.probability
        if case.people.blind:
            gold[case.slot.submission.id][case.slot.item.item.key] = case.people.blind
    scorers = {
        unit_id: Scorer([each.item for each in rubric])
        for unit_id, rubric in reading.frame.rubrics.items()
        if any(each.item.weight > 0 and not each.item.bonus for each in rubric)
    }
    mark, scored = Fraction(str(reading.frame.pass_mark)) / 100, []
    for each in reading.submissions:
        if scorer := scorers.get(each.unit.id):
            failure = reading.failures.get(each.id)
            judge = scorer.score(reading.judged[each.id]) if failure is None else NO_SCORE
            human = scorer.score(gold[each.id]) if each.id in gold else NO_SCORE
            scored.append(Scored(each, probabilities.get(each.id), human, judge, failure, mark))
    return scored


def score_errors(scored: Sequence[Scored], seed: int) -> Facts:
    sampled = [each for each in scored if each.probability]
    both = [each for each in sampled if each.error is not None]
    rows = [
        np.array([1, error, abs(error), each.flip is not None]) / each.probability
        for each in both
        if (error := each.error) is not None and each.probability
    ]
    projects = np.array([each.submission.unit.project for each in both], dtype=object)
    sums = Sums(np.array(rows).reshape(-1, 4), np.unique(projects, return_inverse=True)[1])
    return {
        **as_facts(estimate(sums, _mean_errors, _error_limits, seed=seed)),
        "n_drawn": len(sampled),
        "n_not_fully_labelled": sum(each.human.score is None for each in sampled),
        "n_without_judge_score": sum(each.judge.score is None for each in sampled),
        "largest_error": max((abs(each.error or 0) for each in both), default=None),
        "flips": {flip: sum(each.flip == flip for each in both) for flip in FLIPS},
    }


def _mean_errors(sums: Floats) -> Values:
    weight, *totals = np.moveaxis(sums, -1, 0)
    names = "mean_error", "mean_absolute_error", "flip_rate"
    return {name: ratio(total, weight) for name, total in zip(names, totals, strict=True)}


def _error_limits(name: str) -> Span:
    return -100 if name == "mean_error" else 0, 1 if name == "flip_rate" else 100
