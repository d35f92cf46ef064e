"""Agreement on pass or fail.

Each coefficient is a function of sums, which lie along an array's last axis. So one formula gives
a point estimate or every draw of a bootstrap. An undefined figure is NaN.
"""

from enum import IntEnum

import numpy as np
from numpy.typing import ArrayLike

from goldpin.stats.bootstrap import Floats, ratio


class Sum(IntEnum):
    """The columns of `item_sums`. A paired item has two or more labels."""

    LABELLED = 0
    PASSING_SHARE = 1
    PAIRED = 2
    AGREEING_SHARE = 3  # of a paired item's pairs of raters
    PAIRED_PASSES = 4
    PAIRED_FAILS = 5
    COINCIDENCES = 6  # of a pass with a fail, as Krippendorff weights them


def item_sums(passes: ArrayLike, fails: ArrayLike) -> Floats:
    """From how many raters passed and failed each item, one row per item. Rows add up."""
    yes, no = np.asarray(passes, np.float64), np.asarray(fails, np.float64)
    labels = yes + no
    paired, others = labels > 1, np.maximum(labels - 1, 1)
    agreeing = (yes * (yes - 1) + no * (no - 1)) / (np.maximum(labels, 1) * others)
    share = yes / np.maximum(labels, 1)
    columns = labels > 0, share, paired, agreeing, yes * paired, no * paired, yes * no / others
    return np.stack(columns, axis=-1)


def percent_agreement(sums: Floats) -> Floats:
    """From 0 to 1: the share of agreeing pairs of raters, averaged over paired items."""
    return ratio(sums[..., Sum.AGREEING_SHARE], sums[..., Sum.PAIRED])


def krippendorff_alpha(sums: Floats) -> Floats:
    passes, fails = sums[..., Sum.PAIRED_PASSES], sums[..., Sum.PAIRED_FAILS]
    return 1 - ratio((passes + fails - 1) * sums[..., Sum.COINCIDENCES], passes * fails)


def gwet_ac1(sums: Floats) -> Floats:
    """For two categories. Chance agreement rests on every labelled item, paired or not."""
    share = ratio(sums[..., Sum.PASSING_SHARE], sums[..., Sum.LABELLED])
    chance = 2 * share * (1 - share)
    return ratio(percent_agreement(sums) - chance, 1 - chance)


def prevalence(sums: Floats) -> Floats:
    """The share of passes among the labels of paired items."""
    passes = sums[..., Sum.PAIRED_PASSES]
    return ratio(passes, passes + sums[..., Sum.PAIRED_FAILS])


def cohen_kappa(table: Floats) -> Floats:
    """Of two raters' counts: both pass, only the first, only the second, neither."""
    both, first, second, neither = np.moveaxis(table, -1, 0)
    by_chance = (both + first) * (first + neither) + (both + second) * (second + neither)
    return ratio(2 * (both * neither - first * second), by_chance)
