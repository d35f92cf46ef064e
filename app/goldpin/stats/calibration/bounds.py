"""The worst and the best that the figures could be, if every missing verdict came in."""

from collections.abc import Mapping
from itertools import product

import numpy as np

from goldpin.stats.bootstrap import Floats
from goldpin.stats.calibration.figures import CELLS, cell_of, figures
from goldpin.stats.calibration.intervals import Span

BOUNDED = ("accuracy", "recall_failed", "macro_f1", "mcc", "cohen_kappa")

# Whether gold and the judge pass an item, as far as that is known.
Known = tuple[bool | None, bool | None]

_ONE_IN = np.eye(len(CELLS))
_SPLITS = np.linspace(0, 1, 1001)[:, None]


def extremes(table: Floats, missing: Mapping[Known, float]) -> dict[str, Span | None]:
    """`missing` holds the weight of the items of which so much is known."""
    choices = [_fillings(known) * weight for known, weight in missing.items()]
    # At most one entry is long, so it is added to each combination of the others at once.
    *short, long = sorted([np.zeros((1, len(CELLS))), *choices], key=len)
    tables = np.concatenate([table + sum(parts) + long for parts in product(*short)])
    values = figures(tables)
    possible = {name: values[name][~np.isnan(values[name])] for name in BOUNDED}
    return {
        name: (float(each.min()), float(each.max())) if len(each) else None
        for name, each in possible.items()
    }


def _fillings(known: Known) -> Floats:
    """Where neither side is known: all right or all wrong, with any share of them passed."""
    if known == (None, None):
        tp, fp, fn, tn = _ONE_IN
        return np.concatenate([_SPLITS * a + (1 - _SPLITS) * b for a, b in ((tp, tn), (fp, fn))])
    sides = [(True, False) if side is None else (side,) for side in known]
    return _ONE_IN[[cell_of(gold, judge) for gold, judge in product(*sides)]]
