"""What was said of one item, with nothing that tells who said it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from goldpin.model.findings import Finding, Pin
from goldpin.model.hashing import hash_bytes
from goldpin.model.rubric import Item
from goldpin.model.verdicts import Verdict, failing_verdict
from goldpin.study.catalogue import Rater
from goldpin.study.labels import Labels
from goldpin.study.slots import Adjudication, Label, Purpose, Slot


@dataclass(frozen=True)
class Opinion:
    verdict: Verdict | None  # None only in a ruling that left the item unresolved
    reason: str = ""
    pins: Sequence[Pin] = ()  # those that support the verdict
    findings: Sequence[Finding] = ()
    is_new: bool = False  # given since the item was last adjudicated


def shuffled(*ids: str) -> str:
    """A sort key that is the same on every visit, and follows no name, id or time."""
    return hash_bytes(" ".join(ids).encode())


def sides_of(labels: Labels, slot: Slot) -> list[Opinion]:
    """Each person's verdict, in an order that is drawn anew for each item."""
    seen = {pair for each in slot.adjudications for pair in each.seen}
    key = slot.item.item.key
    return [
        Opinion(
            label.verdict,
            label.reason,
            label.pins,
            [each for each in labels.findings(slot.submission, label.rater) if key in each.items],
            bool(slot.adjudications) and (label.rater.id, label.verdict) not in seen,
        )
        for label in speakers(slot)
    ]


def speakers(slot: Slot) -> list[Label]:
    """In the order of the sides."""
    return sorted(slot.human_labels(), key=lambda label: _place(slot, label.rater))


def rulings_of(slot: Slot, *, with_judge: bool) -> list[Adjudication]:
    """A reason that was given while reviewing a judge may tell what the judge said."""
    return [
        each if with_judge or each.purpose is Purpose.DISPUTE else replace(each, reason="")
        for each in sorted(slot.distinct_adjudications(), key=lambda e: _place(slot, e.rater))
    ]


def reason_for(verdict: Verdict | None, sides: Sequence[Opinion]) -> str:
    """The fullest reason among the sides that gave this verdict."""
    reasons = (side.reason for side in sides if side.verdict is verdict)
    return max(reasons, key=lambda reason: len(reason.strip()), default="")


def findings_to_keep(
    item: Item, sides: Sequence[Opinion], kept_elsewhere: Collection[str] = ()
) -> list[str]:
    """The ids of the failing sides' findings, each mistake once.

    A side whose finding is kept on another item comes first, and then the one with most evidence.
    """

    def worth(side: Opinion) -> tuple[int, ...]:
        return (
            sum(finding.id in kept_elsewhere for finding in side.findings),
            sum(len(finding.pins) for finding in side.findings),
            sum(len(finding.note) for finding in side.findings),
        )

    kept: list[Finding] = []
    critics = (side for side in sides if side.verdict is failing_verdict(item))
    for side in sorted(critics, key=worth, reverse=True):
        kept += _further_mistakes(side.findings, kept)
    return list(dict.fromkeys(finding.id for finding in kept))


def _place(slot: Slot, rater: Rater) -> str:
    return shuffled(slot.submission.id, slot.item.id, rater.id)


def _further_mistakes(findings: Sequence[Finding], known: Sequence[Finding]) -> list[Finding]:
    """A known finding accounts for those that share a place with it, or else one of its kind."""
    further = [each for each in findings if not any(_share_a_place(each, k) for k in known)]
    for other in known:
        if not any(_share_a_place(other, each) for each in findings):
            alike = [each for each in further if each.kind == other.kind]
            if alike := alike or [each for each in further if None in (each.kind, other.kind)]:
                further.remove(alike[0])
    return further


def _share_a_place(one: Finding, other: Finding) -> bool:
    return not {pin.location for pin in one.pins}.isdisjoint(pin.location for pin in other.pins)
