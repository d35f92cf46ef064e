"""Studies with files to review, of any shape, and reviewers who work through them."""

import json
from collections import defaultdict

from goldpin.model.verdicts import Verdict
from goldpin.study.importing import import_sources
from goldpin.study.panel.workload import Workload
from goldpin.study.reviewing.desk import Desk
from support.sources import write


def add_work(root, location, projects, units=("FINAL",), systems=("zebra", "yak"), tags=None):
    """`projects` maps names to the size of each unit's rubric, and `tags` to its items' tags."""
    for project, size in projects.items():
        extra = (tags or {}).get(project, {})
        rubric = [{"id": f"i{n}", "description": f"Statement {n}.", **extra} for n in range(size)]
        for unit in units:
            folder = root / "work" / project / unit
            write(folder / "rubric.json", json.dumps(rubric))
            for system in systems:
                write(folder / "submissions" / system / "note.txt", f"{project}\n{unit}\n")
    import_sources(location, [root / "work"])
    return location


def workload(store):
    with store.read() as connection:
        return Workload(connection)


def teams(store):
    """The names of each submission's reviewers, by project, unit and system."""
    work, found = workload(store), defaultdict(set)
    for rater in work.reviewers:
        for each in work.assigned_to(rater):
            found[each.unit.project, each.unit.name, each.system].add(rater.name)
    return dict(found)


def submission(store, project, unit="FINAL", system="zebra"):
    (found,) = (
        each
        for each in workload(store).submissions
        if (each.unit.project, each.unit.name, each.system) == (project, unit, system)
    )
    return found


def review_of(store, name, *place):
    desk, wanted = Desk(store, name), submission(store, *place)
    return desk.review(next(task for task in desk.tasks if task.id == wanted.id))


def score(store, name, *place, items=None, verdict=Verdict.MET):
    """The first `items` of a submission, or all."""
    review = review_of(store, name, *place)
    for item in review.items[:items]:
        review.give_verdict(item, verdict)
    return review
