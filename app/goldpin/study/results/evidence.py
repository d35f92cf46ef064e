"""The submissions, items, verdicts and findings behind a number."""

from collections.abc import Sequence
from dataclasses import dataclass

from goldpin.model.findings import Finding, Pin
from goldpin.model.gold import Gold, Unsettled
from goldpin.model.rubric import Item, parents_first
from goldpin.model.scoring import Outcome, blockers
from goldpin.model.verdicts import Verdict
from goldpin.study.catalogue import Rater, Submission
from goldpin.study.results.snapshot import Snapshot
from goldpin.study.results.table import Behind
from goldpin.study.slots import Label


@dataclass(frozen=True)
class SubmissionEvidence:
    submission: Submission
    outcome: Outcome
    failure: str | None
    cost: float | None  # of its whole run


@dataclass(frozen=True)
class ItemEvidence:
    """Without an item, it holds findings that show a gap in the rubric."""

    item: Item | None
    findings: Sequence[tuple[Rater, Finding]]
    verdict: Verdict | None = None
    gold: Gold | Unsettled | None = None  # where the figure is by gold
    blocked_by: Sequence[str] = ()
    labels: Sequence[Label] = ()  # every rater's, those behind the figure first

    @property
    def pins(self) -> set[Pin]:
        failures = {pin for _, finding in self.findings for pin in finding.pins}
        return failures.union(*(label.pins for label in self.labels))


def submissions_behind(snapshot: Snapshot, behind: Behind) -> list[SubmissionEvidence]:
    wanted = {snapshot.submissions[each].unit for each in behind.submission_ids}
    units = [unit for unit in snapshot.units if unit in wanted]
    return [
        SubmissionEvidence(
            submission := snapshot.submissions[each.id],
            each.outcome,
            snapshot.failure(behind.source, each.id),
            snapshot.costs.get(submission.run_id),
        )
        for each in snapshot.scored(behind.source, behind.scope, units)
        if each.id in behind.submission_ids
    ]


def items_behind(snapshot: Snapshot, behind: Behind, submission: Submission) -> list[ItemEvidence]:
    """In the rubric's order. For a count of failures, only the items of its findings."""
    labels, source = snapshot.labels, behind.source
    verdicts = snapshot.verdicts(source)[submission.id]
    blocked = blockers(parents_first(snapshot.rubrics[submission.unit.id]), verdicts)
    findings = [
        (rater, finding)
        for rater in labels.raters
        for finding in labels.findings(submission, rater)
        if behind.findings is None or (submission.id, finding.id) in behind.findings
    ]
    found = []
    for slot in labels.slots(submission):
        item = slot.item.item
        own = [(rater, finding) for rater, finding in findings if item.key in finding.items]
        if slot.adjudications and not source.rater:
            kept = labels.gold_findings(slot)
            own = [pair for pair in own if pair in kept]
        if behind.scope.counts(item) and (own or behind.findings is None):
            found.append(
                ItemEvidence(
                    item,
                    own,
                    verdicts.get(item.key),
                    None if source.rater else slot.gold(),
                    blocked.get(item.key, ()),
                    sorted(slot.labels, key=lambda label: not source.draws_on(label.rater)),
                )
            )
    gaps = [(rater, finding) for rater, finding in findings if not finding.items]
    return [*found, ItemEvidence(None, gaps)] if gaps else found
