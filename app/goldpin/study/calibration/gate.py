"""The check that a build runs on a judge."""

from collections.abc import Mapping
from dataclasses import dataclass
from numbers import Real

from goldpin.model.errors import InputError
from goldpin.stats.calibration.figures import FIGURES, MERITS
from goldpin.study.calibration.measuring import Facts
from goldpin.study.names import choose

USUAL_MAX_MISSING = 0.1
_DUST = 1e-12  # a figure that is exactly at its mark passes, however it was rounded


@dataclass(frozen=True)
class Gate:
    minimums: Mapping[str, float]
    max_missing: float

    @classmethod
    def of(cls, minimums: Mapping[str, float] | None, max_missing: float | None) -> "Gate | None":
        """None where nothing is asked."""
        if not minimums and max_missing is None:
            return None
        marks: dict[str, float] = {}
        for typed, mark in (minimums or {}).items():
            name = choose("figure", typed, {each: each for each in MERITS})
            _require_within(f"The mark for {name}", mark, FIGURES[name].lowest)
            marks[name] = max(float(mark), marks.get(name, mark))
        share = USUAL_MAX_MISSING if max_missing is None else max_missing
        _require_within("The share of items that may be missing", share, 0)
        return cls(marks, float(share))

    def check(self, facts: Facts) -> Facts:
        failures = []
        for name, mark in self.minimums.items():
            if (value := facts[name]) is None:
                failures.append(f"{name} is undefined. {facts['undefined'][name]}")
            elif value < mark - _DUST:
                failures.append(f"{name} is {value:.6g}, below {mark:g}.")
        items = facts["items"]
        if (share := items["missing_share"]) is None:
            failures.append("There are no items to check.")
        elif share > self.max_missing + _DUST:
            failures.append(
                f"{items['missing']:,} of {items['missing'] + items['analysed']:,} items are "
                f"missing ({share:.1%}), and at most {self.max_missing * 100:g}% may be."
            )
        return {
            "passed": not failures,
            "minimums": dict(self.minimums),
            "max_missing": self.max_missing,
            "failures": failures,
        }


def _require_within(subject: str, value: object, lowest: float) -> None:
    if not isinstance(value, Real) or not lowest <= float(value) <= 1:
        raise InputError(f"{subject} is from {lowest:g} to 1, such as 0.8, not {value!r}.")
