"""The lead's plan as it stands: what was drawn, who is to review it, and each project's split."""

from collections import defaultdict
from collections.abc import Iterable

from sqlalchemy import Connection, select

from goldpin.db import tables
from goldpin.model.splits import default_split
from goldpin.study.catalogue import Submission, Unit
from goldpin.study.history import heads, latest


class Plan:
    """Everything is by id."""

    def __init__(self, connection: Connection) -> None:
        history = connection.execute(select(tables.assignments)).all()
        self.has_assignments = any(not row.practice for row in history)
        # Whoever has practised on a submission has seen its answers, for good.
        self.practice = {(row.rater_id, row.submission_id) for row in history if row.practice}
        self.practice_round: set[str] = set()  # the submissions that someone has as practice
        self._work: dict[str, set[str]] = defaultdict(set)
        self._assigned: dict[str, set[str]] = defaultdict(set)
        for row in heads(history):
            if row.active:
                self._work[row.rater_id].add(row.submission_id)
                if (row.rater_id, row.submission_id) in self.practice:
                    self.practice_round.add(row.submission_id)
                else:
                    self._assigned[row.submission_id].add(row.rater_id)
        selections = connection.execute(latest(tables.selections)).all()
        self.is_sampled = bool(selections)
        self._drawn = {row.submission_id: row.probability for row in selections if row.drawn}
        splits = connection.execute(latest(tables.splits))
        self._splits: dict[str, str] = {row.project_id: row.split for row in splits}
        self.has_set_split = bool(self._splits)

    def assigned(self, submission_id: str) -> frozenset[str]:
        """The reviewers whose verdicts its gold requires."""
        return frozenset(self._assigned.get(submission_id, ()))

    def offers(self, rater_id: str | None, submission_id: str) -> bool:
        """A study without assignments offers everyone all that was drawn."""
        if submission_id in self._work.get(rater_id or "", ()):
            return True
        if self.has_assignments or (rater_id, submission_id) in self.practice:
            return False
        return self.is_drawn(submission_id)

    def is_practising(self, rater_id: str, submission_id: str) -> bool:
        return (rater_id, submission_id) in self.practice and self.offers(rater_id, submission_id)

    def outside_practice(self, submissions: Iterable[Submission]) -> list[Submission]:
        return [each for each in submissions if each.id not in self.practice_round]

    def is_drawn(self, submission_id: str) -> bool:
        return not self.is_sampled or submission_id in self._drawn

    def inclusion_probability(self, submission_id: str) -> float | None:
        """None for a submission that was picked by hand, as for practice, or never drawn."""
        if submission_id in self.practice_round:
            return None
        return self._drawn.get(submission_id) if self.is_sampled else 1

    def split(self, submission: Submission) -> str:
        return self.project_split(submission.unit)

    def project_split(self, unit: Unit) -> str:
        return self._splits.get(unit.project_id) or default_split(unit.project).value
