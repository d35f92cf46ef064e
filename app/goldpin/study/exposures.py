"""The record of who has stopped being blind to which submissions."""

from collections.abc import Iterable
from enum import StrEnum

from sqlalchemy import Connection, select

from goldpin.db import tables
from goldpin.model.text import plain_name
from goldpin.study.store import Store


class Shown(StrEnum):
    RESULTS = "results"
    EXPORT = "export"
    JUDGE = "judge"
    REVIEWS = "reviews"  # other people's verdicts
    SYSTEM = "system"  # which system made it

    @property
    def includes_judge(self) -> bool:
        return self not in (Shown.REVIEWS, Shown.SYSTEM)


_WITH_JUDGE = [shown for shown in Shown if shown.includes_judge]


def exposed_submissions(connection: Connection, person: str, *, to_judge: bool = False) -> set[str]:
    exposures = tables.exposures
    query = select(exposures.c.submission_id).filter_by(person=person_key(person))
    if to_judge:
        query = query.where(exposures.c.shown.in_(_WITH_JUDGE))
    return set(connection.scalars(query))


def is_exposed(connection: Connection, person: str, submission_id: str) -> bool:
    return bool(_shown(connection, person, submission_id))


def has_seen_judge(connection: Connection, person: str, submission_id: str) -> bool:
    return not _shown(connection, person, submission_id).isdisjoint(_WITH_JUDGE)


def record_exposure(
    store: Store, person: str, shown: Shown, submission_ids: Iterable[str] | None = None
) -> None:
    """To some submissions, or to all."""
    with store.write("unblind", person) as writer:
        connection = writer.connection
        if submission_ids is None:
            submission_ids = connection.scalars(select(tables.submissions.c.id)).all()
        known = exposed_submissions(connection, person, to_judge=shown.includes_judge)
        for submission_id in set(submission_ids) - known:
            writer.add(
                tables.exposures,
                person=person_key(person),
                submission_id=submission_id,
                shown=shown,
            )


def person_key(person: str) -> str:
    """How the table spells a name."""
    return plain_name(person).casefold()


def _shown(connection: Connection, person: str, submission_id: str) -> set[str]:
    query = select(tables.exposures.c.shown)
    return set(
        connection.scalars(query.filter_by(person=person_key(person), submission_id=submission_id))
    )
