"""Which items wait for an adjudicator, and why."""

from collections.abc import Collection, Mapping
from enum import StrEnum

from goldpin.model.gold import Gold, Unsettled
from goldpin.study.labels import Labels
from goldpin.study.slots import Slot


class Status(StrEnum):
    DISPUTED = "disputed"
    UNGRADABLE = "ungradable"  # nobody could grade it
    FORKED = "forked"  # two copies of one reviewer's work differ
    CONFLICTING = "conflicting"  # adjudications differ
    CHANGED = "changed"  # a verdict has arrived, changed or gone since the adjudication
    UNRESOLVED = "unresolved"
    SETTLED = "settled"
    UNANIMOUS = "unanimous"
    SINGLE = "single"
    IMPORTED = "imported"


OPEN = frozenset(
    {Status.DISPUTED, Status.UNGRADABLE, Status.FORKED, Status.CONFLICTING, Status.CHANGED}
)
FILTERS: Mapping[str, frozenset[Status]] = {
    "open": OPEN,
    "settled": frozenset({Status.SETTLED}),
    "unresolved": frozenset({Status.UNRESOLVED}),
    "agreed": frozenset({Status.UNANIMOUS, Status.SINGLE, Status.IMPORTED}),
    "all": frozenset(Status),
}


def status_of(slot: Slot) -> Status | None:
    """None while the item awaits a reviewer."""
    gold = slot.gold()
    if slot.adjudications:
        if gold is Unsettled.DISPUTED:
            return Status.CONFLICTING
        if slot.changed_since_adjudication():
            return Status.CHANGED
        return Status.UNRESOLVED if gold is Unsettled.UNRESOLVED else Status.SETTLED
    if isinstance(gold, Gold):
        return Status(gold.basis.value)
    if gold is Unsettled.DISPUTED:
        raters = [label.rater for label in slot.human_labels()]
        return Status.FORKED if len(set(raters)) < len(raters) else Status.DISPUTED
    return Status.UNGRADABLE if gold is Unsettled.UNGRADABLE else None


def queued_slots(labels: Labels, statuses: Collection[Status] = OPEN) -> list[Slot]:
    """By default, those that wait for a ruling. Submission by submission, along the timeline."""
    return [slot for slot in labels.labelled_slots() if status_of(slot) in statuses]
