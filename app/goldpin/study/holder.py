"""What makes a study file a packet: it has a holder."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from sqlalchemy import Connection, select

from goldpin.db import tables
from goldpin.model.errors import InputError, StorageError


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


class ReturnedFileError(InputError):
    def __init__(self, holder: Holder, file: str) -> None:
        super().__init__(
            f"{file} is work that {holder.name} sent back, without the rubrics and files. "
            "Merge it into the study to see it."
        )


def load_holder(connection: Connection) -> Holder | None:
    query = select(tables.holder, tables.raters.c.name).join(tables.raters)
    row = connection.execute(query).first()
    if row is None:
        return None
    if row.purpose not in list(Job) or not isinstance(row.serial, int) or abs(row.serial) > 10**9:
        raise StorageError("This packet is damaged. Ask for it to be sent again.", damaged=True)
    return Holder(row.rater_id, row.name, Job(row.purpose), row.serial, row.is_return)


def holder_record(holder: Holder) -> dict[str, Any]:
    """The one row of the table."""
    return {
        "id": holder.rater_id,
        "rater_id": holder.rater_id,
        "purpose": holder.job,
        "serial": holder.serial,
        "is_return": holder.is_return,
    }
