"""What a wrong verdict on one item would do to its submission's score.

It is worked out alike whether or not the judge agrees, so that order gives neither away.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from goldpin.model.rubric import Item, parents_first
from goldpin.model.scoring import Scorer, Tally
from goldpin.model.verdicts import Verdict, failing_verdict
from goldpin.study.auditing.entries import OPPOSITE

Verdicts = Mapping[str, Verdict]  # by item key
_Change = tuple[Fraction, tuple[str, ...]]  # the weight gained, and the hurdles then hit
_DECIMALS = 9  # so that equal effects tie


class _Standing(NamedTuple):
    score: float
    raw: float
    passes: bool


@dataclass(frozen=True, slots=True)
class Effect:
    """`points` are of 100, and include the items that depend on this one."""

    hurdle: bool
    flips_alone: bool
    flips_with_others: bool  # people and judge put the submission on opposite sides of the mark
    points: float
    raw_points: float  # as if no hurdle were hit

    @property
    def flips_pass_mark(self) -> bool:
        return self.flips_alone or self.flips_with_others

    @property
    def rank(self) -> tuple[float, ...]:
        """The largest effect sorts first."""
        tiers = self.hurdle, self.flips_alone, self.flips_pass_mark
        return *(not tier for tier in tiers), -self.points, -self.raw_points


class Stakes:
    """Of one rubric."""

    def __init__(self, items: Sequence[Item], pass_mark: float) -> None:
        self._items = {item.key: item for item in parents_first(items)}
        self._mark = Fraction(str(pass_mark)) / 100
        self._scorer = Scorer(items)
        self._passing = {item.key: OPPOSITE[failing_verdict(item)] for item in items}
        self._families: dict[str, tuple[list[str], Scorer]] = {}
        self._gain = cache(self._work_out_gain)

    def effects(self, people: Verdicts, judge: Verdicts, keys: Iterable[str]) -> dict[str, Effect]:
        """The larger of the effects on the people's score and on the judge's.

        Each side's gaps are filled from the other, and an item that neither answered passes.
        """
        sides = [self._passing | {**a, **b} for a, b in ((judge, people), (people, judge))]
        tallies = [tally for side in sides if (tally := self._scorer.score(side).tally)]
        now = [self._standing(tally) for tally in tallies]
        apart = now[0].passes != now[1].passes

        @cache
        def after(side: int, change: _Change) -> _Standing:
            tally, (gain, hit) = tallies[side], change
            return self._standing(replace(tally, earned=tally.earned + gain, hurdles_hit=hit))

        effects = {}
        for key in keys:
            pairs = [
                (now[side], after(side, self._change(key, sides[side], tallies[side])))
                for side in (0, 1)
            ]
            points = max(round(abs(a.score - b.score), _DECIMALS) for a, b in pairs)
            effects[key] = Effect(
                self._items[key].hurdle,
                flips_alone=any(a.passes != b.passes for a, b in pairs),
                flips_with_others=apart and points > 0,
                points=points,
                raw_points=max(round(abs(a.raw - b.raw), _DECIMALS) for a, b in pairs),
            )
        return effects

    def _standing(self, tally: Tally) -> _Standing:
        raw = tally.raw_score or Fraction(0)
        score = (tally.score or Fraction(0)) if tally.hurdles_hit else raw
        return _Standing(100 * float(score), 100 * float(raw), score >= self._mark)

    def _change(self, key: str, verdicts: Verdicts, tally: Tally) -> _Change:
        if self._items[key].hurdle:
            return Fraction(0), tuple({key}.symmetric_difference(tally.hurdles_hit))
        members, _ = self._family(key)
        return self._gain(key, tuple(verdicts[each] for each in members)), tally.hurdles_hit

    def _work_out_gain(self, key: str, given: tuple[Verdict, ...]) -> Fraction:
        members, scorer = self._family(key)
        if len(members) == 1:
            direction = {Verdict.MET: -1, Verdict.NOT_MET: 1}.get(given[0], 0)
            return direction * Fraction(str(self._items[key].weight))
        verdicts = dict(zip(members, given, strict=True))
        flipped = verdicts | {key: OPPOSITE.get(verdicts[key], verdicts[key])}
        before, after = (scorer.score(each).tally for each in (verdicts, flipped))
        return after.earned - before.earned if before and after else Fraction(0)

    def _family(self, key: str) -> tuple[list[str], Scorer]:
        """An item, its dependants and all that they depend on: quicker to score than the rubric."""
        if key not in self._families:
            members = {key}
            for item in self._items.values():
                if item.depends_on and not members.isdisjoint(item.depends_on):
                    members.add(item.key)
            for item in reversed(self._items.values()):
                if item.key in members:
                    members.update(item.depends_on)
            items = [self._items[each] for each in members if each in self._items]
            self._families[key] = [item.key for item in items], Scorer(items)
        return self._families[key]
