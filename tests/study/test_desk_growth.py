"""A reviewer's steps read as much of a large study as of a small one, and give the same answers."""

import random

import pytest
from sqlalchemy import Engine, event

from goldpin.model.verdicts import Verdict
from goldpin.study.reviewing.desk import Desk
from goldpin.study.store import Store
from support.workload import add_work


def study_of(root, projects):
    sizes = {f"p{number}": 2 for number in range(projects)}
    return Store.open(add_work(root, root / "study.goldpin", sizes, units=("T01", "FINAL")))


def score(desk, task, items=None):
    review = desk.review(task)
    for item in review.items[:items]:
        review.give_verdict(item, Verdict.MET)


def rows_read(step):
    rows = []

    def count(connection, cursor, *_):
        cursor.row_factory = lambda _, row: rows.append(row) or row

    event.listen(Engine, "before_cursor_execute", count)
    try:
        step()
    finally:
        event.remove(Engine, "before_cursor_execute", count)
    return len(rows)


def test_work_in_one_project_reads_nothing_of_the_others(tmp_path):
    counts = []
    for projects in (2, 6):
        with study_of(tmp_path / str(projects), projects) as store:
            desk = Desk(store, "Ann")
            for task in desk.tasks[4:]:
                score(desk, task, 1)
            first = desk.tasks[0]
            steps = (
                lambda desk=desk, first=first: desk.progress(first.project),
                lambda desk=desk, first=first: desk.next_unfinished(first),
                desk.is_finished,
            )
            counts.append(list(map(rows_read, steps)))
    assert counts[0] == counts[1]
    assert all(counts[0])


@pytest.mark.parametrize("seed", range(3))
def test_the_next_unfinished_task_is_in_the_earliest_unit_of_the_nearest_project(tmp_path, seed):
    with study_of(tmp_path, 3) as store:
        desk = Desk(store, "Ann")
        left = random.Random(seed).sample(desk.tasks, len(desk.tasks))
        while left:
            assert not desk.is_finished()
            score(desk, here := left.pop())
            index = desk.tasks.index(here)
            onward = [t for t in desk.tasks[index + 1 :] + desk.tasks[:index] if t in left]
            onward.sort(key=lambda task: task.project != here.project)
            project = [task for task in onward if task.project == onward[0].project]
            expected = min(project, key=lambda task: task.unit == "FINAL", default=None)
            assert desk.next_unfinished(here) == expected
        assert desk.is_finished()
