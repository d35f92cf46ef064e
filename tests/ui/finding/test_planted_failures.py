"""Each failure of carried work in the demo is pinned on both sides, and scored, in ten presses."""

import shutil

import pytest

from goldpin.resources.demo.faults import FAULTS, Flaw
from goldpin.study.catalogue import load_submissions
from goldpin.study.demo import build_demo
from support.sources import load

MOST_PRESSES = 10


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    build_demo(path := tmp_path_factory.mktemp("demo") / "demo.goldpin")
    return path


@pytest.mark.parametrize(
    ("flaw", "item", "keys"),
    [
        (Flaw.CORRECTION_NOT_APPLIED, "T02-1", "A P Esc A P Esc 2"),
        (Flaw.CORRECTION_NOT_APPLIED, "T02-2", "A P Esc A P Esc 2"),
        (Flaw.SUPERSEDED_DECISION, "T03-1", "A P Esc A P Esc 2"),
        (Flaw.SUPERSEDED_DECISION, "T03-3", "A P Esc A P Esc 1"),
        (Flaw.STALE_STATUS, "FINAL-3", "A P Esc A P Esc 2"),
        (Flaw.CONFLICTING_CONCLUSIONS, "FINAL-6", "A P Esc A P Esc 1"),
    ],
)
def test_both_sides_are_pinned_from_the_open_item(launch, demo, tmp_path, flaw, item, keys):
    study = str(shutil.copy(demo, tmp_path))
    (fault,) = (each for each in FAULTS if each.flaw is flaw)
    (submission,) = (
        each
        for each in load(study, load_submissions)
        if fault.system in each.system and each.unit.name == fault.unit
    )
    zoe = launch(study, "Zoe")
    session = zoe.screen.session
    session.open_task(next(task for task in session.desk.tasks if task.id == submission.id))
    session.open_item(next(each for each in session.review.items if each.key == item))
    zoe.wait()

    zoe.press(keys)

    (finding,) = session.review.sheet.findings(session.item)
    planted = {side.partition(" “")[0] for side in fault.evidence}
    assert len(keys.split()) <= MOST_PRESSES
    assert len({pin.path for pin in finding.pins}) == 2
    assert {f"{pin.path}#{pin.anchor.place}" for pin in finding.pins} <= planted
    assert session.answer.verdict.value == ("met" if session.item.states_a_fault else "not_met")
