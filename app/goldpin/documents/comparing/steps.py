"""A pairing in reading order, with neighbours that came, went or moved together as one step."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from goldpin.documents.comparing.model import How
from goldpin.documents.comparing.pairing import Pairing

Joins = Callable[[int], bool]


class Step(NamedTuple):
    """`CHANGED` stands for any pair that was kept, even an equal one."""

    how: How
    old: range
    new: range
    near: int = 0  # the index before it on the side that lacks it, or else the first


def steps_of(
    pairing: Pairing, old_joins: Joins | None = None, new_joins: Joins | None = None
) -> Iterator[Step]:
    """Each `joins` says whether an index may share a step with the one before it."""
    last: Step | None = None
    for step in _single_steps(pairing):
        if (
            last
            and last.how is step.how is not How.CHANGED
            and _follows(last.old, step.old, old_joins)
            and _follows(last.new, step.new, new_joins)
        ):
            last = last._replace(
                old=range(last.old.start, step.old.stop), new=range(last.new.start, step.new.stop)
            )
            continue
        if last:
            yield last
        last = step
    if last:
        yield last


def _follows(before: range, after: range, joins: Joins | None) -> bool:
    return not after or (before.stop == after.start and joins is not None and joins(after.start))


def _single_steps(pairing: Pairing) -> Iterator[Step]:
    removed, origins = set(pairing.removed), {j: i for i, j in pairing.moved}
    shared = len(pairing.kept) + len(pairing.moved)
    end = shared + len(removed), shared + len(pairing.added)
    last_i = last_j = -1
    for next_i, next_j in (*pairing.kept, end):
        for i in range(last_i + 1, next_i):
            if i in removed:
                yield Step(How.REMOVED, range(i, i + 1), range(0), max(last_j, 0))
        for j in range(last_j + 1, next_j):
            if j in origins:
                yield Step(How.MOVED, range(origins[j], origins[j] + 1), range(j, j + 1))
            else:
                yield Step(How.ADDED, range(0), range(j, j + 1), max(last_i, 0))
        if (next_i, next_j) != end:
            yield Step(How.CHANGED, range(next_i, next_i + 1), range(next_j, next_j + 1))
        last_i, last_j = next_i, next_j
