"""Keeps what an adjudicator has typed, pinned and ticked, until a ruling takes it."""

import json

from sqlalchemy import Connection, select

from goldpin.db import tables
from goldpin.study.adjudicating.deciding import Draft
from goldpin.study.adjudicating.docket import case_id
from goldpin.study.catalogue import Rater
from goldpin.study.history import pins_from
from goldpin.study.slots import Slot
from goldpin.study.store import Writer

_PREFIX = "adjudication:"


def load_drafts(connection: Connection, rater: Rater) -> dict[str, Draft]:
    """By the case's id."""
    table = tables.drafts
    query = select(table).filter_by(rater_id=rater.id).where(table.c.field.startswith(_PREFIX))
    stored = {row.field: json.loads(row.text) for row in connection.execute(query)}
    return {
        field.removeprefix(_PREFIX): Draft(d["reason"], pins_from(d["pins"]), tuple(d["kept"]))
        for field, d in stored.items()
    }


def save_draft(writer: Writer, rater: Rater, slot: Slot, draft: Draft | None) -> None:
    table, field = tables.drafts, _PREFIX + case_id(slot)
    key = {"rater_id": rater.id, "submission_id": slot.submission.id, "field": field}
    writer.connection.execute(table.delete().filter_by(**key))
    if draft:
        pins = [pin.to_json() for pin in draft.pins]
        text = json.dumps({"reason": draft.reason, "pins": pins, "kept": draft.kept})
        writer.connection.execute(table.insert().values(**key, text=text))
