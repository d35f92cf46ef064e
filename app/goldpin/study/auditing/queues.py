"""The two queues: where a judge and people differ, and where a judge alone looks wrong."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from goldpin.model.gold import Gold
from goldpin.model.splits import Split
from goldpin.model.verdicts import Role, Verdict
from goldpin.study.auditing.effects import Effect, Stakes, Verdicts
from goldpin.study.auditing.entries import OPPOSITE, AuditEntry, Key, Stratum
from goldpin.study.auditing.loading import verdict_of
from goldpin.study.auditing.sampling import Sampling
from goldpin.study.catalogue import Rater, Submission
from goldpin.study.labels import Labels
from goldpin.study.slots import Label, Slot


@dataclass(frozen=True, slots=True)
class Suspicion:
    """Why a verdict that no person has checked may be wrong."""

    failed_citations: Sequence[str] = ()  # as the judge wrote them
    dissent: Sequence[Label] = ()  # of other judges
    awaited: bool = False  # its submission still awaits blind reviewers

    @property
    def rank(self) -> tuple[int, ...]:
        signs = bool(self.failed_citations) + bool(self.dissent)
        return -signs, -len(self.dissent)


@dataclass(eq=False, slots=True)
class Case:
    """A place in a queue. Its entry is replaced as work is recorded."""

    entry: AuditEntry
    effect: Effect
    split: str
    suspicion: Suspicion = Suspicion()

    @property
    def slot(self) -> Slot:
        return self.entry.slot


class Queues:
    def __init__(self, labels: Labels, judge: Rater, pass_mark: float) -> None:
        self._labels, self._judge, self._pass_mark = labels, judge, pass_mark
        self._stakes: dict[str, Stakes] = {}

    def disagreements(self, entries: Iterable[AuditEntry]) -> list[Case]:
        """With the drawn agreements among them."""
        return self._ordered(self.cases(entry for entry in entries if not entry.suspected))

    def unchecked(self) -> list[Slot]:
        """Where the judge has said yes or no, and no person has said anything blind."""
        return [
            slot
            for slot in self._labels.labelled_slots()
            if not slot.human_labels()
            and not slot.blind_adjudications
            and verdict_of(self._judge, slot)
        ]

    def likeliest(
        self, entries: Mapping[Key, AuditEntry], failed: Mapping[Key, Sequence[str]]
    ) -> list[Case]:
        """`failed` holds the citations that the files do not bear out."""
        suspects = {key: entry for key, entry in entries.items() if entry.suspected}
        for slot in self.unchecked():
            key, judged = (slot.submission.id, slot.item.id), verdict_of(self._judge, slot)
            if not judged or key in entries or slot.adjudications:
                continue
            if key in failed or _dissent(slot, judged):
                suspects[key] = AuditEntry(
                    slot, judged, None, Stratum.HAND_PICKED, None, suspected=True
                )
        cases = self.cases(suspects.values())
        submissions = {case.slot.submission.id: case.slot.submission for case in cases}
        awaited = {key: self._awaits_reviewers(each) for key, each in submissions.items()}
        for case in cases:
            entry = case.entry
            case.suspicion = Suspicion(
                failed.get(entry.key, ()),
                _dissent(entry.slot, entry.judged),
                awaited[entry.slot.submission.id],
            )
        return self._ordered(cases)

    def cases(self, entries: Iterable[AuditEntry]) -> list[Case]:
        by_submission: dict[str, list[AuditEntry]] = defaultdict(list)
        for entry in entries:
            by_submission[entry.slot.submission.id].append(entry)
        cases = []
        for own in by_submission.values():
            submission, keys = own[0].slot.submission, [each.slot.item.item.key for each in own]
            effects = self._stakes_of(submission).effects(*self._sides(submission), keys)
            split = self._labels.plan.split(submission)
            cases += [Case(each, effects[key], split) for each, key in zip(own, keys, strict=True)]
        return cases

    def _stakes_of(self, submission: Submission) -> Stakes:
        unit_id = submission.unit.id
        if unit_id not in self._stakes:
            items = [stored.item for stored in self._labels.rubrics[unit_id]]
            self._stakes[unit_id] = Stakes(items, self._pass_mark)
        return self._stakes[unit_id]

    def _sides(self, submission: Submission) -> tuple[Verdicts, Verdicts]:
        """The people's verdicts leave corrections out, so that the queue keeps its order."""
        people: dict[str, Verdict] = {}
        judge: dict[str, Verdict] = {}
        for slot in self._labels.slots(submission):
            if judged := verdict_of(self._judge, slot):
                judge[slot.item.item.key] = judged.verdict
            if not (slot.blind_labels or slot.blind_adjudications or slot.human_labels()):
                continue
            gold = slot.blind_gold()
            if isinstance(gold, Gold) or isinstance(gold := slot.unadjudicated(), Gold):
                people[slot.item.item.key] = gold.verdict
        return people, judge

    def _awaits_reviewers(self, submission: Submission) -> bool:
        """A label given now would be the gold, whatever they then find."""
        plan = self._labels.plan
        if plan.assigned(submission.id) or (plan.is_sampled and plan.is_drawn(submission.id)):
            return True
        return any(slot.blind_reviews() for slot in self._labels.slots(submission))

    def _ordered(self, cases: Sequence[Case]) -> list[Case]:
        """Ties keep a submission's items together, and never follow the systems' names."""
        shuffled = {case.slot.submission.id: case.slot.submission for case in cases}
        numbers = {key: Sampling().number(each) for key, each in shuffled.items()}
        return sorted(
            cases,
            key=lambda case: (
                case.suspicion.awaited,
                case.split == Split.TEST,
                case.suspicion.rank,
                case.effect.rank,
                numbers[case.slot.submission.id],
                case.slot.item.position,
            ),
        )


def _dissent(slot: Slot, judged: Label) -> list[Label]:
    return [each for each in slot.by(Role.JUDGE) if each.verdict is OPPOSITE[judged.verdict]]
