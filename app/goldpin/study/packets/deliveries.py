"""The lead's record of the packets that went out and came back."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, select

from goldpin.db import tables
from goldpin.model.hashing import hash_bytes
from goldpin.study.holder import Holder, Job
from goldpin.study.packets.contents import Share
from goldpin.study.packets.work import Work, stored_rows
from goldpin.study.store import Writer

SENT, MERGED = "sent", "merged"


def deliveries(connection: Connection, rater_id: str, job: Job, event: str) -> Sequence[Row[Any]]:
    """The newest packet's last."""
    query = select(tables.deliveries).filter_by(rater_id=rater_id, purpose=job, event=event)
    return connection.execute(query.order_by("serial", "created_at")).all()


def next_serial(connection: Connection, rater_id: str, job: Job) -> int:
    rows = (row for event in (SENT, MERGED) for row in deliveries(connection, rater_id, job, event))
    return max((int(row.serial) for row in rows), default=0) + 1


def submissions_sent(connection: Connection, rater_id: str, job: Job) -> set[str]:
    rows = deliveries(connection, rater_id, job, SENT)
    return {key for row in rows for key in row.details.get("submissions", ())}


def slots_sent(connection: Connection, rater_id: str) -> set[tuple[str, str]]:
    """The ids of the submission and the item."""
    rows = deliveries(connection, rater_id, Job.ADJUDICATE, SENT)
    return {(submission, item) for row in rows for submission, item in row.details["slots"]}


def record_sent(writer: Writer, holder: Holder, share: Share, file: str) -> None:
    details = {
        "file": file,
        "submissions": [each.id for each in share.work],
        "slots": [[slot.submission.id, slot.item.id] for slot in share.slots],
        "digest": share.digest(),
    }
    writer.add(tables.deliveries, **_whose(holder), event=SENT, details=details)


def record_merged(writer: Writer, work: Work) -> None:
    """The id comes from what the file holds, so that merging it again adds nothing."""
    whose = _whose(work.holder)
    key = hash_bytes(" ".join([*map(str, whose.values()), *sorted(work.ids())]).encode())[:32]
    if not stored_rows(writer.connection, tables.deliveries, [key]):
        details = {table.name: len(rows) for table, rows in work.own().items()}
        writer.add(tables.deliveries, id=key, **whose, event=MERGED, details=details)


def _whose(holder: Holder) -> dict[str, Any]:
    return {"rater_id": holder.rater_id, "purpose": holder.job, "serial": holder.serial}
