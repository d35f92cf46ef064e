"""A panel at work on packets, without the window."""

from pathlib import Path

from sqlalchemy import select

from goldpin.db import tables
from goldpin.model.verdicts import Verdict
from goldpin.study.catalogue import load_submissions
from goldpin.study.history import latest
from goldpin.study.holder import Job
from goldpin.study.labels import Labels
from goldpin.study.packets import merging, returning
from goldpin.study.packets.writing import write_packets
from goldpin.study.people import enrol
from goldpin.study.reviewing.desk import Desk
from goldpin.study.store import Store


def give(study, name, wanted=lambda submission: True, *, practice=False, active=True):
    """Assigns exactly the wanted submissions, or with `active=False` takes them away."""
    with Store.open(study) as store, store.write("assign") as writer:
        rater = enrol(writer, name)
        rows = writer.connection.execute(latest(tables.assignments, rater_id=rater.id))
        heads = {row.submission_id: row.id for row in rows}
        for each in filter(wanted, load_submissions(writer.connection)):
            writer.add(
                tables.assignments,
                supersedes=heads.get(each.id),
                rater_id=rater.id,
                submission_id=each.id,
                practice=practice,
                active=active,
            )


def packet(study, name, out, job=Job.REVIEW):
    with Store.open(study) as store:
        write_packets(store, Path(out), [name], job=job)
    return Path(out)


def score(path, verdicts, task=0, name=None, reason=None):
    """`verdicts` are by item key. `task` is a place in the queue, or a submission's id."""
    with Store.open(path) as store:
        desk = Desk(store, name or store.holder.name)
        by_id = {each.id: each for each in desk.tasks}
        review = desk.review(desk.tasks[task] if isinstance(task, int) else by_id[task])
        for item in review.items:
            if item.key in verdicts:
                review.give_verdict(item, verdicts[item.key] and Verdict(verdicts[item.key]))
                if reason:
                    review.type_text(item, None, reason)
                    review.finish_typing()


def half_type(path, key, text):
    """As a window that is killed in mid-sentence leaves it."""
    with Store.open(path) as store:
        desk = Desk(store, store.holder.name)
        review = desk.review(desk.tasks[0])
        review.type_text(next(item for item in review.items if item.key == key), None, text)


def sheet(path, task=0):
    """The holder's verdicts and reasons, as the window would show them."""
    with Store.open(path) as store:
        desk = Desk(store, store.holder.name)
        review = desk.review(desk.tasks[task])
        answers = (
            (item.key, review.sheet.answer(item), review.text(item)) for item in review.items
        )
        return {key: (answer.verdict, text) for key, answer, text in answers if answer.verdict}


def send(path, out=None):
    with Store.open(path) as store:
        return Path(returning.send_back(store, out).file)


def merge(study, *paths):
    with Store.open(study) as store:
        return merging.merge(store, paths)


def labels(study):
    with Store.open(study) as store, store.read() as connection:
        return Labels(connection)


def said(study):
    """Every current verdict, sorted."""
    return sorted(
        (label.rater.name, slot.item.item.key, label.verdict.value)
        for slot in labels(study).labelled_slots()
        for label in slot.labels
    )


def submission_ids(study):
    return [each.id for each in labels(study).submissions]


def dump(study):
    """Every row, less the time at which a merge was recorded."""
    with Store.open(study) as store, store.read() as connection:
        return {
            table.name: sorted(
                repr({**row, "created_at": ""} if table is tables.deliveries else dict(row))
                for row in connection.execute(select(table)).mappings()
            )
            for table in tables.metadata.tables.values()
        }
