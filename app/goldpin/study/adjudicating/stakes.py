"""What it costs a would-be adjudicator to see a judge too early."""

from collections.abc import Collection

from goldpin.model.gold import Unsettled
from goldpin.study.adjudicating.queue import OPEN, status_of
from goldpin.study.exposures import exposed_submissions, judged_submissions
from goldpin.study.labels import Labels
from goldpin.study.slots import Slot
from goldpin.study.store import Store


def rulings_at_stake(store: Store, person: str, among: Collection[str] | None = None) -> int:
    """How many submissions that a judge has graded may yet need this person's ruling."""
    with store.read() as connection:
        unseen = judged_submissions(connection, among)
        unseen -= exposed_submissions(connection, person, to_judge=True)
        if not unseen:
            return 0
        labels = Labels(connection, judges=False)
    return sum(
        any(map(may_need_ruling, labels.slots(each)))
        for each in labels.submissions
        if each.id in unseen
    )


def may_need_ruling(slot: Slot) -> bool:
    """It waits for one, or for several reviewers who may yet differ."""
    if len(slot.assigned) > 1 and slot.gold() is Unsettled.AWAITING:
        return True
    return bool(slot.labels) and status_of(slot) in OPEN
