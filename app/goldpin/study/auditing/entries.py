"""One item in the review of a judge, and what each answer to “who was wrong?” means for it."""

from dataclasses import dataclass
from enum import StrEnum

from goldpin.model.gold import Gold
from goldpin.model.verdicts import Verdict
from goldpin.study.slots import Label, Slot

Key = tuple[str, str]  # the ids of a submission and of an item

OPPOSITE = {Verdict.MET: Verdict.NOT_MET, Verdict.NOT_MET: Verdict.MET}


class Stratum(StrEnum):
    DISAGREEMENT = "disagreement"
    AGREEMENT = "agreement"
    HAND_PICKED = "hand_picked"  # no part of the second draw, so looking at it moves no estimate


class Fault(StrEnum):
    JUDGE = "judge"
    HUMAN = "human"  # on an agreement, the judge was wrong too
    RUBRIC = "rubric"
    READING = "reading"  # the judge misread the file, or could not read it
    NOBODY = "nobody"


@dataclass(frozen=True, slots=True)
class Diagnosis:
    fault: Fault
    note: str
    by: str  # a reviewer's name
    judge_verdict: Verdict


@dataclass(frozen=True, slots=True)
class AuditEntry:
    """`probability` is its chance of being reviewed, given that it has gold.

    `before` is the people's verdict before any review of a judge; None where they had given none.
    """

    slot: Slot
    judged: Label
    before: Verdict | None
    stratum: Stratum
    probability: float | None
    diagnosis: Diagnosis | None = None  # the last one, which may have been overtaken
    suspected: bool = False  # it came from the queue of likeliest errors

    @property
    def key(self) -> Key:
        return self.slot.submission.id, self.slot.item.id

    @property
    def gold(self) -> Verdict | None:
        """As it stands now."""
        gold = self.slot.gold()
        return gold.verdict if isinstance(gold, Gold) else None

    @property
    def agrees(self) -> bool:
        return self.before is self.judged.verdict

    @property
    def faults(self) -> tuple[Fault, ...]:
        """Those that can be the answer here."""
        if self.before is None:
            return Fault.JUDGE, Fault.RUBRIC, Fault.READING, Fault.NOBODY
        if self.agrees:
            return Fault.HUMAN, Fault.RUBRIC, Fault.NOBODY
        return Fault.JUDGE, Fault.HUMAN, Fault.RUBRIC, Fault.READING

    @property
    def fault(self) -> Fault | None:
        """None until it is looked at, and again once the judge or the gold has since changed."""
        found = self.diagnosis
        if found is None or found.judge_verdict is not self.judged.verdict:
            return None
        if found.fault is Fault.HUMAN:
            holds = self.gold is not self.before
        else:
            holds = found.fault is Fault.RUBRIC or self.gold is self.implied_gold(found.fault)
        return found.fault if holds and found.fault in self.faults else None

    @property
    def looked_at(self) -> bool:
        return self.fault is not None

    @property
    def reopened(self) -> bool:
        return self.diagnosis is not None and not self.looked_at

    def implied_gold(self, fault: Fault) -> Verdict | None:
        """None for a fault of the rubric, which says nothing of the right verdict."""
        if fault is Fault.RUBRIC:
            return None
        if fault is Fault.NOBODY:
            return self.judged.verdict
        wrong = self.before if fault is Fault.HUMAN else self.judged.verdict
        return OPPOSITE[wrong] if wrong else None
