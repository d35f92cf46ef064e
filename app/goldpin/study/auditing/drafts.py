"""A note and pins that wait for a fault. They outlast a crash, and are not history."""

import json
from dataclasses import dataclass

from sqlalchemy import select

from goldpin.db import tables
from goldpin.model.findings import Pin
from goldpin.study.auditing.entries import Key
from goldpin.study.catalogue import Rater
from goldpin.study.history import pins_from
from goldpin.study.people import enrol, find_reviewer
from goldpin.study.store import Store


@dataclass(frozen=True)
class Draft:
    note: str = ""
    pins: tuple[Pin, ...] = ()


class Drafts:
    """One person's, on one judge. What cannot be saved is kept here until it can."""

    def __init__(self, store: Store, person: str, judge: Rater) -> None:
        self._store, self._person, self._prefix = store, person, f"fault:{judge.id}:"
        self._unsaved: set[Key] = set()
        with store.read() as connection:
            rater = find_reviewer(connection, person)
            query = select(tables.drafts).filter_by(rater_id=rater.id if rater else "")
            self._drafts = {
                (row.submission_id, row.field.removeprefix(self._prefix)): _from_text(row.text)
                for row in connection.execute(query)
                if row.field.startswith(self._prefix)
            }

    def get(self, key: Key) -> Draft | None:
        return self._drafts.get(key)

    def keep(self, key: Key, draft: Draft | None) -> None:
        if draft != self._drafts.get(key):
            self._unsaved.add(key)
            if draft:
                self._drafts[key] = draft
            else:
                del self._drafts[key]
        self.save()

    def save(self) -> None:
        if not self._unsaved:
            return
        with self._store.write("draft", self._person) as writer:
            rater = enrol(writer, self._person)
            for submission_id, item_id in self._unsaved:
                where = {
                    "rater_id": rater.id,
                    "submission_id": submission_id,
                    "field": self._prefix + item_id,
                }
                writer.connection.execute(tables.drafts.delete().filter_by(**where))
                if draft := self._drafts.get((submission_id, item_id)):
                    insert = tables.drafts.insert().values(**where, text=_to_text(draft))
                    writer.connection.execute(insert)
        self._unsaved.clear()


def _to_text(draft: Draft) -> str:
    return json.dumps({"note": draft.note, "pins": [pin.to_json() for pin in draft.pins]})


def _from_text(text: str) -> Draft:
    stored = json.loads(text)
    return Draft(stored["note"], pins_from(stored["pins"]))
