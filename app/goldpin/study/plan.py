"""The lead's plan as it stands: what was drawn, who is to review it, and each project's split."""

from collections import defaultdict

from sqlalchemy import Connection, select

from goldpin.db import tables
from goldpin.study.catalogue import Submission
from goldpin.study.history import heads, latest


class Plan:
    """Everything is by id."""

    def __init__(self, connection: Connection) -> None:
        history = connection.execute(select(tables.assignments)).all()
        self.has_assignments = any(not row.practice for row in history)
        # Whoever has practised on a submission has seen its answers, for good.
        self.practice = {(row.rater_id, row.submission_id) for row in history if row.practice}
        self.practice_round = {submission_id for _, submission_id in self.practice}
        self._work: dict[str, set[str]] = defaultdict(set)
        self._assigned: dict[str, set[str]] = defaultdict(set)
        for row in heads(history):
            if row.active:
                self._work[row.rater_id].add(row.submission_id)
                if (row.rater_id, row.submission_id) not in self.practice:
                    self._assigned[row.submission_id].add(row.rater_id)
        selections = connection.execute(latest(tables.selections)).all()
        self.is_sampled = bool(selections)
        self._drawn = {row.submission_id: row.probability for row in selections if row.drawn}
        splits = connection.execute(latest(tables.splits))
        self._splits: dict[str, str] = {row.project_id: row.split for row in splits}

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

    def is_drawn(self, submission_id: str) -> bool:
        return not self.is_sampled or submission_id in self._drawn

    def inclusion_probability(self, submission_id: str) -> float | None:
        """None for a submission that was picked by hand, or never drawn."""
        return self._drawn.get(submission_id) if self.is_sampled else 1

    def split(self, submission: Submission) -> str | None:
        return self._splits.get(submission.unit.project_id)
