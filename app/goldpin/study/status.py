"""How far a study has come."""

from collections import Counter
from dataclasses import dataclass

from goldpin.model.gold import Gold, Unsettled
from goldpin.model.verdicts import Role
from goldpin.study.labels import Labels
from goldpin.study.store import Store


@dataclass(frozen=True)
class RaterName:
    name: str
    role: str


@dataclass(frozen=True)
class Status:
    """Verdicts are the current ones; `stale_verdicts` answered older wording or files."""

    projects: int
    units: int
    submissions: int
    items: int
    reviewer_verdicts: int
    judge_verdicts: int
    stale_verdicts: int
    gold: int
    disputed: int
    raters: list[RaterName]
    unresolved: int


def study_status(store: Store) -> Status:
    with store.read() as connection:
        labels = Labels(connection)
    slots = list(labels.labelled_slots())
    roles = Counter(label.rater.role for slot in slots for label in slot.labels)
    outcomes = [slot.gold() for slot in slots]
    return Status(
        projects=len({unit.project_id for unit in labels.units}),
        units=len(labels.units),
        submissions=len(labels.submissions),
        items=sum(map(len, labels.rubrics.values())),
        reviewer_verdicts=roles[Role.REVIEWER],
        judge_verdicts=roles[Role.JUDGE],
        stale_verdicts=labels.stale_verdicts,
        gold=sum(isinstance(outcome, Gold) for outcome in outcomes),
        disputed=outcomes.count(Unsettled.DISPUTED),
        raters=[RaterName(rater.name, rater.role.value) for rater in labels.raters],
        unresolved=outcomes.count(Unsettled.UNRESOLVED),
    )
