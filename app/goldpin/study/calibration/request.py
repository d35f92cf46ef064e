"""What is asked of a calibration."""

from dataclasses import dataclass
from numbers import Real

from goldpin.model.errors import InputError
from goldpin.stats.bootstrap import SEED

USUAL_WIDTH = 10.0
_MAX_SEED = 2**32 - 1


@dataclass(frozen=True)
class Request:
    """A study with one judge needs no `judge`. `width` is of a wanted interval, in points."""

    judge: str | None = None
    split: str | None = None
    release: str | None = None
    against: str | None = None
    width: float = USUAL_WIDTH
    seed: int = SEED

    def __post_init__(self) -> None:
        if not isinstance(self.width, Real) or not 0 < self.width <= 100:
            raise InputError(f"The width is above 0 and at most 100 points, not {self.width!r}.")
        if not isinstance(self.seed, int) or not 0 <= self.seed <= _MAX_SEED:
            raise InputError(f"The seed is a whole number from 0 to {_MAX_SEED}.")
