"""What a newer packet asks its reviewer to look at again."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from goldpin.db import tables
from goldpin.model.views import grouped_by_view
from goldpin.study.catalogue import StoredItem, load_items
from goldpin.study.history import answers, latest
from goldpin.study.holder import Job
from goldpin.study.packets.work import Work
from goldpin.study.plan import Plan
from goldpin.study.reviewing.desk import reviewable
from goldpin.study.store import Store


class Changed(StrEnum):
    REWORDED = "reworded"
    ADDED = "added"
    FILES = "files"  # a submission's files were replaced


@dataclass(frozen=True)
class News:
    project: str
    unit: str
    change: Changed
    items: list[int]  # their numbers, as the window shows them


def news_for(packet: Store, earlier: Sequence[Work]) -> list[News]:
    """Only where they have begun, and only what they have not scored again."""
    holder = packet.holder
    if holder is None or holder.job is not Job.REVIEW:
        return []
    with packet.read() as connection:
        plan, rubrics = Plan(connection), load_items(connection)
        work = {s.id: s for s in reviewable(connection) if plan.offers(holder.rater_id, s.id)}
        rows = connection.execute(latest(tables.verdicts, rater_id=holder.rater_id)).all()
    items = {item.id: item for rubric in rubrics.values() for item in rubric}
    said = [r for r in rows if r.verdict and r.submission_id in work and r.item_id in items]
    scored = {
        (row.submission_id, row.item_id)
        for row in said
        if answers(row, work[row.submission_id], items[row.item_id])
    }
    changed: dict[tuple[str, Changed], set[str]] = defaultdict(set)
    for row in said:
        if (row.submission_id, row.item_id) not in scored:
            same_files = work[row.submission_id].version.answered_by(row.submission_sha256)
            change = Changed.REWORDED if same_files else Changed.FILES
            changed[items[row.item_id].unit_id, change].add(row.item_id)
    older = [each for each in earlier if each.holder.serial < holder.serial]
    had = {row["id"]: row["unit_id"] for each in older for row in each.identities[tables.items]}
    for unit_id in {items[row.item_id].unit_id for row in said} & set(had.values()):
        changed[unit_id, Changed.ADDED] = {item.id for item in rubrics[unit_id]} - had.keys()
    return [
        News(unit.project, unit.name, change, _numbers(rubrics[unit.id], ids))
        for unit in dict.fromkeys(each.unit for each in work.values())
        for change in Changed
        if (ids := changed.get((unit.id, change)))
    ]


def _numbers(rubric: Sequence[StoredItem], ids: set[str]) -> list[int]:
    keys = {each.item.key for each in rubric if each.id in ids}
    shown = grouped_by_view([each.item for each in rubric])
    return [number for number, item in enumerate(shown, start=1) if item.key in keys]
