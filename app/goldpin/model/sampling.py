"""Random samples that can be topped up, with each member's exact chance over all draws.

A rate is a target. What has had the chance p and was not drawn now gets (rate - p) / (1 - p), which
brings it to the rate. That depends on earlier rates and never on earlier luck, so it is exact.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from math import floor
from random import Random

_DIGITS = 12  # so that 0.2 and then 0.5 is stored as 0.5


@dataclass(frozen=True)
class Chance:
    probability: float = 0.0
    drawn: bool = False


def top_up(stratum: Mapping[str, Chance], rate: float, random: Random) -> dict[str, Chance]:
    """Systematic sampling in a shuffled order: the count is the expected one, rounded by lot.

    With equal chances that is a simple random sample.
    """
    waiting = [key for key, chance in stratum.items() if not chance.drawn]
    random.shuffle(waiting)
    position, hits = random.random(), set()
    for key in waiting:
        step = further_chance(stratum[key].probability, rate)
        if step == 1 or floor(position + step) > floor(position):
            hits.add(key)
        position += step
    return {
        key: Chance(max(chance.probability, rate), chance.drawn or key in hits)
        for key, chance in stratum.items()
    }


def further_chance(had: float, target: float) -> float:
    return (target - had) / (1 - had) if target > had else 0.0


def with_unit(own: Chance, unit: Chance, counted: float) -> Chance:
    """A submission's chance after a draw of units, which are drawn independently of submissions.

    `counted` is as much of the unit's probability as the submission's own already includes.
    """
    further = further_chance(counted, unit.probability)
    probability = round(own.probability + (1 - own.probability) * further, _DIGITS)
    return Chance(probability if further else own.probability, own.drawn or unit.drawn)
