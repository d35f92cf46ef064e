"""The score of one submission, in exact fractions."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import lcm

from goldpin.model.rubric import Item, parents_first
from goldpin.model.verdicts import Verdict, failing_verdict, passed


@dataclass(frozen=True)
class Tally:
    """The arithmetic of a submission in which every counted item has an answer."""

    earned: Fraction
    possible: Fraction
    hurdles_hit: tuple[str, ...]
    blocked_by: Mapping[str, tuple[str, ...]]
    checks_passed: int  # of the applicable items that are no bonus, blocking ignored
    checks: int

    @property
    def raw_score(self) -> Fraction | None:
        if not self.possible:
            return None
        return min(max(self.earned / self.possible, Fraction(0)), Fraction(1))

    @property
    def score(self) -> Fraction | None:
        return Fraction(0) if self.hurdles_hit and self.possible else self.raw_score


@dataclass(frozen=True)
class Outcome:
    """`tally` is None while it hangs on an open verdict; `low` and `high` bound the score."""

    tally: Tally | None
    low: Fraction | None
    high: Fraction | None

    @property
    def score(self) -> Fraction | None:
        return self.tally.score if self.tally else None


class Scorer:
    """Scores submissions against one rubric.

    `counted` limits the sums to some item keys. An item outside it can still block, so one that
    is open withholds the score, but only if its outcome could change which counted items earn.
    """

    def __init__(self, items: Sequence[Item], counted: Collection[str] | None = None) -> None:
        self._counted = [item for item in items if counted is None or item.key in counted]
        ordered = parents_first(items)
        needed = {item.key for item in self._counted}
        for item in reversed(ordered):
            if item.key in needed:
                needed.update(item.depends_on)
        self._needed = [item for item in ordered if item.key in needed]
        # Through str, so that a weight of 0.1 is one tenth and a pass mark compares exactly.
        exact = {item.key: Fraction(str(item.weight)) for item in self._counted}
        # Over one denominator, since whole numbers add many times quicker.
        self._denominator = lcm(*(weight.denominator for weight in exact.values()))
        self._weights = {
            key: weight.numerator * (self._denominator // weight.denominator)
            for key, weight in exact.items()
        }

    def score(self, verdicts: Mapping[str, Verdict]) -> Outcome:
        open_items = [
            item for item in self._needed if verdicts.get(item.key) in (None, Verdict.UNGRADABLE)
        ]
        if not open_items:
            tally = self._tally(verdicts)
            return Outcome(tally, tally.score, tally.score)
        inside = [item for item in open_items if item.key in self._weights]
        outside = [item.key for item in open_items if item.key not in self._weights]
        # The two extremes: a parent that is not met blocks most, and one not applicable least.
        shut, free = (
            {**verdicts, **dict.fromkeys(outside, extreme)}
            for extreme in (Verdict.NOT_MET, Verdict.NOT_APPLICABLE)
        )
        fewest, most = (self._hits(each, blockers(self._needed, each)) for each in (shut, free))
        if not inside and fewest == most:
            return self.score(free)
        worst = {item.key: failing_verdict(item) for item in inside}
        best = {i.key: Verdict.NOT_MET if i.states_a_fault else Verdict.MET for i in inside}
        ends = [self._tally(base | own).score for base in (shut, free) for own in (worst, best)]
        scores = [score for score in ends if score is not None]
        return Outcome(None, min(scores, default=None), max(scores, default=None))

    def _hits(self, verdicts: Mapping[str, Verdict], blocked: Collection[str]) -> list[Item]:
        return [
            i for i in self._counted if verdicts.get(i.key) is Verdict.MET and i.key not in blocked
        ]

    def _tally(self, verdicts: Mapping[str, Verdict]) -> Tally:
        blocked_by = blockers(self._needed, verdicts)
        applicable = [i for i in self._counted if verdicts[i.key] is not Verdict.NOT_APPLICABLE]
        hits = self._hits(verdicts, blocked_by)
        checks = [item for item in applicable if not item.bonus]
        earned = sum(self._weights[item.key] for item in hits)
        possible = sum(self._weights[item.key] for item in checks if item.weight > 0)
        return Tally(
            earned=Fraction(earned, self._denominator),
            possible=Fraction(possible, self._denominator),
            hurdles_hit=tuple(item.key for item in hits if item.hurdle),
            blocked_by=blocked_by,
            checks_passed=sum(bool(passed(item, verdicts[item.key])) for item in checks),
            checks=len(checks),
        )


def blockers(
    ordered: Sequence[Item], verdicts: Mapping[str, Verdict]
) -> dict[str, tuple[str, ...]]:
    """For each blocked item, the parents that are not met or blocked. Parents come first."""
    blocked_by: dict[str, tuple[str, ...]] = {}
    closed: set[str] = set()
    for item in ordered:
        verdict = verdicts.get(item.key)
        if verdict is Verdict.NOT_APPLICABLE:
            continue
        if parents := tuple(parent for parent in item.depends_on if parent in closed):
            blocked_by[item.key] = parents
        if parents or verdict is Verdict.NOT_MET:
            closed.add(item.key)
    return blocked_by
