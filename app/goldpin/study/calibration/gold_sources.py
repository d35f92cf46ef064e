"""Where a calibration takes its gold from: the study as it is, or a release."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import Any, Protocol

from goldpin.model.gold import Basis, Gold, Unsettled
from goldpin.model.verdicts import Verdict, passed
from goldpin.study.calibration.cases import Fate, People
from goldpin.study.catalogue import UNKNOWN, Submission
from goldpin.study.labels import Labels
from goldpin.study.slots import Slot

NO_KIND = "no kind given"

_LACKS = {
    Unsettled.AWAITING: Fate.UNLABELLED,
    Unsettled.DISPUTED: Fate.DISPUTED,
    Unsettled.UNRESOLVED: Fate.DISPUTED,
    Unsettled.UNGRADABLE: Fate.UNGRADABLE,
}


class GoldSource(Protocol):
    def probability(self, submission: Submission) -> float | None:
        """None outside the random sample."""

    def split(self, submission: Submission) -> str: ...

    def people(self, slot: Slot) -> People: ...


class LiveGold:
    """`stale` has the ids of each submission and item on which a person's verdict is stale."""

    def __init__(self, labels: Labels, stale: Collection[tuple[str, str]]) -> None:
        self._labels, self._stale = labels, stale

    def probability(self, submission: Submission) -> float | None:
        return self._labels.plan.inclusion_probability(submission.id)

    def split(self, submission: Submission) -> str:
        return self._labels.plan.split(submission)

    def people(self, slot: Slot) -> People:
        is_stale = (slot.submission.id, slot.item.id) in self._stale
        if not (slot.human_labels() or slot.adjudications or slot.blind_labels):
            return People(lack=Fate.STALE if is_stale else Fate.UNLABELLED, is_labelled=is_stale)
        blind, gold = slot.blind_gold(), slot.gold()
        now = gold.verdict if isinstance(gold, Gold) else None
        reviews = _unforked((each.rater.name, each.verdict) for each in slot.blind_reviews())
        if slot.is_hand_picked():
            return People(lack=Fate.HAND_PICKED, now=now, reviews=reviews)
        if isinstance(blind, Gold):
            failed = passed(slot.item.item, blind.verdict) is False
            findings = self._labels.gold_findings(slot) if failed else []
            kinds = _kinds((finding.kind for _, finding in findings), failed=failed)
            return People(blind.verdict, blind.basis, None, now, True, reviews, kinds)
        lack = Fate.JUDGE_INFORMED if isinstance(gold, Gold) else _LACKS[gold]
        if lack is Fate.UNLABELLED and is_stale:
            lack = Fate.STALE
        return People(lack=lack, now=now, reviews=reviews)


class FrozenGold:
    """Its sample is the submissions that it has gold for, so that a top-up moves nothing."""

    def __init__(self, labels: Labels, rows: Iterable[Mapping[str, Any]]) -> None:
        self._plan = labels.plan
        self._rows: dict[tuple[object, ...], Mapping[str, Any]] = {}
        self._probabilities: dict[tuple[object, ...], float] = {}
        self._splits: dict[str, str] = {}
        for row in rows:
            names = row["project"], row["unit"], row["system"], row["attempt"]
            self._rows[*names, row["item"]] = row
            if row["inclusion_probability"]:
                self._probabilities[names] = row["inclusion_probability"]
            if row["split"]:
                self._splits[row["project"]] = row["split"]

    def probability(self, submission: Submission) -> float | None:
        return self._probabilities.get(names_of(submission))

    def split(self, submission: Submission) -> str:
        return self._splits.get(submission.unit.project) or self._plan.split(submission)

    def people(self, slot: Slot) -> People:
        submission, item = slot.submission, slot.item
        row = self._rows.get((*names_of(submission), item.item.key))
        if row is None:
            return People(lack=Fate.UNLABELLED, is_labelled=False, frozen_reason="")
        same_files = submission.version.answered_by(row["submission_sha256"] or UNKNOWN)
        if not same_files or not item.version.answered_by(row["item_sha256"] or UNKNOWN):
            return People(lack=Fate.STALE, frozen_reason="")
        now, reason = Verdict(row["verdict"]), row["reason"]
        reviews = _unforked(
            (each["rater"], Verdict(each["verdict"])) for each in row["reviews"] if each["blind"]
        )
        if row["inclusion_probability"] is None or row["blind_verdict"] is None:
            lack = Fate.JUDGE_INFORMED if row["inclusion_probability"] else Fate.HAND_PICKED
            return People(lack=lack, now=now, reviews=reviews, frozen_reason=reason)
        blind = Verdict(row["blind_verdict"])
        failed = passed(item.item, blind) is False
        kinds = _kinds((each["kind"] for each in row["findings"]), failed=failed)
        return People(blind, Basis(row["blind_basis"]), None, now, True, reviews, kinds, reason)


def names_of(submission: Submission) -> tuple[str, str, str, int]:
    """What tells it apart in any copy of the study, unlike its random id."""
    return submission.unit.project, submission.unit.name, submission.system, submission.attempt


def _unforked(reviews: Iterable[tuple[str, Verdict]]) -> list[tuple[str, Verdict]]:
    """Someone whose two copies differ has no one verdict."""
    reviews = list(reviews)
    if len(reviews) < 2:
        return reviews
    given = Counter(name for name, _ in reviews)
    return [(name, verdict) for name, verdict in reviews if given[name] == 1]


def _kinds(kinds: Iterable[str | None], *, failed: bool) -> list[str]:
    return (sorted(set(filter(None, kinds))) or [NO_KIND]) if failed else []
