"""What makes a study file a packet: it has a holder."""

from dataclasses import dataclass
from enum import StrEnum

from sqlalchemy import Connection, select

from goldpin.db import tables


class Job(StrEnum):
    REVIEW = "review"
    ADJUDICATE = "adjudicate"


@dataclass(frozen=True)
class Holder:
    rater_id: str
    name: str
    job: Job
    serial: int
    is_return: bool

    def refusal(self, file: str) -> str:
        return (
            f"{file} is {self.name}'s packet, and takes only their work. "
            "Everything else is done in the lead's study."
        )


def load_holder(connection: Connection) -> Holder | None:
    query = select(tables.holder, tables.raters.c.name).join(tables.raters)
    row = connection.execute(query).first()
    if row is None:
        return None
    return Holder(row.rater_id, row.name, Job(row.purpose), row.serial, row.is_return)
