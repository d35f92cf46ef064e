"""One item of one submission, with what everyone has said of it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from goldpin.model.findings import Pin
from goldpin.model.gold import Gold, Unsettled, settle
from goldpin.model.verdicts import Role, Verdict
from goldpin.study.catalogue import Rater, StoredItem, Submission


@dataclass(frozen=True, slots=True)
class Label:
    """One rater's verdict."""

    id: str
    rater: Rater
    verdict: Verdict
    reason: str
    evidence: tuple[str, ...]
    pins: tuple[Pin, ...]
    blind: bool
    references_shown: bool
    submission_sha256: str


class Purpose(StrEnum):
    DISPUTE = "dispute"
    CORRECTION = "correction"  # of gold, in the review of a judge
    HAND_PICKED = "hand_picked"  # a first label, where a judge looked wrong


@dataclass(frozen=True, slots=True)
class Adjudication:
    id: str
    rater: Rater
    verdict: Verdict | None  # None leaves the item unresolved
    purpose: Purpose
    reason: str
    pins: tuple[Pin, ...]
    kept_findings: tuple[str, ...]
    seen: frozenset[tuple[str, Verdict]]  # each rater's id and verdict
    judge_seen: bool


@dataclass(frozen=True, slots=True)
class Slot:
    """`labels` and `adjudications` are current. The `blind_` ones are people's last word before
    they saw the system, a judge or, for a reviewer, anyone else; it may have been superseded.
    """

    submission: Submission
    item: StoredItem
    labels: Sequence[Label] = ()
    blind_labels: Sequence[Label] = ()
    adjudications: Sequence[Adjudication] = ()
    blind_adjudications: Sequence[Adjudication] = ()
    assigned: frozenset[str] = frozenset()  # raters' ids

    def by(self, role: Role) -> list[Label]:
        return [label for label in self.labels if label.rater.role is role]

    def human_labels(self) -> list[Label]:
        return [label for label in self.labels if label.rater.role is not Role.JUDGE]

    def blind_reviews(self) -> list[Label]:
        return [label for label in self.blind_labels if label.rater.role is Role.REVIEWER]

    def requires(self, reviewer: Rater) -> bool:
        return not self.assigned or reviewer.id in self.assigned

    def gold(self) -> Gold | Unsettled:
        return self._settle(self.labels, self.adjudications)

    def unadjudicated(self) -> Gold | Unsettled:
        """What the labels alone come to."""
        return self._settle(self.labels, ())

    def blind_gold(self) -> Gold | Unsettled:
        """The gold as it stood before anyone saw a judge."""
        return self._settle(self.blind_labels, self.blind_adjudications)

    def changed_since_adjudication(self) -> bool:
        """Whether a person's verdict has arrived, changed or gone since it was last looked at."""
        now = {(label.rater.id, label.verdict) for label in self.human_labels()}
        return bool(self.adjudications) and all(each.seen != now for each in self.adjudications)

    def distinct_adjudications(self) -> list[Adjudication]:
        """A ruling that ends a fork is stored once per branch. In an order that no id decides."""
        once = {(each.rater.name, each.verdict or ""): each for each in self.adjudications}
        return [once[key] for key in sorted(once)]

    def is_hand_picked(self) -> bool:
        """Whether it has a label only because a judge looked wrong there."""
        picked = any(each.purpose is Purpose.HAND_PICKED for each in self.adjudications)
        return picked and self.unadjudicated() is Unsettled.AWAITING

    def _settle(
        self, labels: Iterable[Label], adjudications: Iterable[Adjudication]
    ) -> Gold | Unsettled:
        reviews: dict[str, list[Verdict]] = defaultdict(list)
        imported = []
        for label in labels:
            if label.rater.role is Role.REVIEWER:
                reviews[label.rater.id].append(label.verdict)
            elif label.rater.role is Role.GOLD:
                imported.append(label.verdict)
        rulings = [each.verdict for each in adjudications]
        return settle(reviews, imported=imported, adjudicated=rulings, assigned=self.assigned)
