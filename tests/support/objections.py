"""Reviewers' work on the small study, for tests of the rubric review."""

from contextlib import contextmanager

from goldpin.model.findings import Pin
from goldpin.model.places import Anchor
from goldpin.study.catalogue import load_submissions
from goldpin.study.reviewing.desk import Desk
from goldpin.study.store import Store
from support.small_study import SYSTEMS

PASSING = {"ties": "met", "capex": "met", "loan": "met", "invents": "not_met", "forges": "not_met"}


@contextmanager
def reviewing(location, name, system=SYSTEMS[0]):
    """Gives the review, and its items by key."""
    with Store.open(location) as store:
        with store.read() as connection:
            wanted = next(each.id for each in load_submissions(connection) if each.system == system)
        desk = Desk(store, name)
        review = desk.review(next(task for task in desk.tasks if task.id == wanted))
        yield review, {item.key: item for item in review.items}
        review.finish_typing()


def flag(location, name, key, kind, note="", system=SYSTEMS[0]):
    with reviewing(location, name, system) as (review, items):
        review.flag(items[key], kind)
        review.type_flag_note(items[key], note)


def report_gap(location, name, note):
    with reviewing(location, name) as (review, items):
        file = next(each for each in review.context.submitted if each.path == "note.txt")
        pin = Pin(file.path, file.sha256, Anchor("L2", "Capex corrected to 4,249.2"))
        gap = review.report_gap(items["ties"], [pin])
        review.type_text(items["ties"], gap, note)
    return gap
