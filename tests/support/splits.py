"""A small study on which two reviewers differ, and ways to add to it."""

from dataclasses import replace

from goldpin.db import tables
from goldpin.model.findings import Pin
from goldpin.model.hashing import hash_bytes
from goldpin.model.places import Anchor
from goldpin.model.verdicts import Verdict
from goldpin.study.adjudicating.bench import Bench
from goldpin.study.adjudicating.queue import FILTERS
from goldpin.study.exporting import gold_rows
from goldpin.study.labels import Labels
from goldpin.study.people import enrol
from goldpin.study.reviewing.review import Review
from goldpin.study.store import Store
from support.small_study import NOTE, SYSTEMS, import_verdicts, make_study, workbook_bytes
from support.sources import look

CELL = Pin("model.xlsx", hash_bytes(workbook_bytes()), Anchor("'Cash flow'!B1", "4,841.5"))
LINE = Pin("note.txt", hash_bytes(NOTE.encode()), Anchor("L2", "Capex corrected to 4,249.2"))
WRONG = "wrong value or calculation"


def make_splits(root, location=None):
    """On the first system: `ties` is unanimous, `capex` and `invents` are split, and nobody could
    grade `loan`. Ann has pinned the mistake in `capex`.
    """
    location = make_study(root, location)
    said = {"ties": "met", "loan": "ungradable"}
    import_verdicts(root, location, "Ann", said | {"invents": "not_met"})
    import_verdicts(root, location, "Ann", {"capex": "not_met"}, reason="The old figure is used")
    import_verdicts(root, location, "Bo", said | {"invents": "met"})
    import_verdicts(root, location, "Bo", {"capex": "met"}, reason="The note corrects it")
    add_finding(location, "Ann", ["capex"], [CELL, LINE])
    return location


def add_finding(location, reviewer, keys, pins, kind=WRONG, note="Should be 4,249.2"):
    with Store.open(location) as store:
        with store.write("add reviewer") as writer:
            rater, labels = enrol(writer, reviewer), Labels(writer.connection)
        review = Review(store, rater, next(s for s in labels.submissions if s.system == SYSTEMS[0]))
        first, *others = (item for item in review.items if item.key in keys)
        finding = review.pin(first, pins) if pins else review.report_missing(first)
        review.classify(first, finding, kind)
        review.type_text(first, finding, note)
        for item in others:
            review.link(item, finding)
        review.finish_typing()
    return finding


def fork(location, table, where, **changes):
    """Adds a rival of the last row that fits, as merging a second copy of a packet would."""
    with Store.open(location) as store, store.write("merge") as writer:
        *_, row = filter(where, writer.connection.execute(tables.metadata.tables[table].select()))
        values = {name: value for name, value in row._asdict().items() if name != "id"}
        writer.add(tables.metadata.tables[table], **values | changes)


def case_of(bench, key):
    (case,) = (case for case in bench.cases(FILTERS["all"]) if case.item.key == key)
    bench.unveil(case)
    return case


def rule(location, key, verdict, person="Lee", **draft):
    with Store.open(location) as store:
        case = case_of(bench := Bench(store, person), key)
        bench.change_draft(case, replace(bench.draft(case), **draft))
        bench.settle(case, verdict and Verdict(verdict))


def gold(location):
    return {row["item"]: row for row in look(location, gold_rows)}
