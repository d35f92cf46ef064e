import pytest

from goldpin.model.errors import InputError
from goldpin.model.findings import Pin
from goldpin.model.places import Anchor
from goldpin.model.verdicts import Verdict
from goldpin.study import exporting
from goldpin.study.labels import Labels
from goldpin.study.panel.assigning import assign
from goldpin.study.panel.practice import cancel_practice, set_up_practice
from goldpin.study.panel.progress import panel_progress
from goldpin.study.panel.sampling import Design, draw_sample
from goldpin.study.reviewing.desk import Desk
from support.workload import review_of, score, teams

UNITS = ("T01", "T02")
PLACE = ("P", "T01", "zebra")
ON = ["project:P+unit:T01+system:zebra"]


@pytest.fixture
def store(opened, location):
    """The lead has passed two items, and failed the third with a pin."""
    store = opened({"P": 4, "Q": 4}, location, units=UNITS)
    review = score(store, "Lead", *PLACE, items=2)
    item, (file,) = review.items[2], review.context.submitted
    review.give_verdict(item, Verdict.NOT_MET)
    finding = review.pin(item, [Pin(file.path, file.sha256, Anchor("L2", "T01"))])
    review.type_text(item, finding, "Lead thinks that Zebra misleads.")
    review.finish_typing()
    return store


def key_of(store, name):
    desk = Desk(store, name)
    return desk.practice_key(desk.tasks[0])


@pytest.mark.parametrize("source", [None, "Gold", "lead"])
def test_the_key_has_reasons_and_pins_and_no_names(store, source):
    report = set_up_practice(store, ["Ana"], ON, source)
    assert (report.items, report.answers) == (4, 3)
    assert report.warnings == ["Items without an answer in the key give no feedback: 1."]
    key = key_of(store, "Ana")
    assert [each.verdict for each in key.values()].count(Verdict.MET) == 2
    assert key["i2"].reason == "[name] thinks that [name] misleads."
    assert [pin.location for pin in key["i2"].pins] == ["note.txt#L2"]


def test_the_key_is_a_copy_until_the_lead_renews_it(store):
    set_up_practice(store, ["Ana"], ON)
    score(store, "Lead", *PLACE, verdict=Verdict.NOT_MET)
    set_up_practice(store, ["Bo"])
    assert key_of(store, "Bo")["i0"].verdict is Verdict.MET
    set_up_practice(store, ["Bo"], key="Lead")
    assert {each.verdict for each in key_of(store, "Ana").values()} == {Verdict.NOT_MET}


def test_practice_comes_first_and_stays_out_of_everything(store):
    set_up_practice(store, ["Ana", "Bo"], ON)
    assert draw_sample(store, Design(1)).drawn == 7
    assign(store, ["Ana", "Bo"], 2)
    assert PLACE not in teams(store)
    tasks = Desk(store, "Ana").tasks
    assert [task.is_practice for task in tasks] == [True] + [False] * 7
    score(store, "Ana", *PLACE, verdict=Verdict.NOT_MET)
    with store.read() as connection:
        labels = Labels(connection)
    assert labels.practice_verdicts == 4
    assert {x.rater.name for slot in labels.labelled_slots() for x in slot.labels} == {"Lead"}
    assert {row["rater"] for row in exporting.verdict_rows(store)} == {"Lead"}


def test_the_result_counts_first_answers(store):
    set_up_practice(store, ["Ana"], ON)
    score(store, "Ana", *PLACE)
    review = review_of(store, "Ana", *PLACE)
    review.give_verdict(review.items[2], Verdict.NOT_MET)
    ana = panel_progress(store).reviewers[0]
    assert (ana.practice_items, ana.practice_answered, ana.practice_matched) == (3, 3, 2)
    assert (ana.items_done, ana.verdicts) == (0, 0)


def test_real_work_cannot_become_practice_and_a_key_is_needed(store):
    with pytest.raises(InputError, match="Lead has a chosen submission of P › T01 as real work"):
        set_up_practice(store, ["Lead"], ON)
    with pytest.raises(InputError, match="There is no gold"):
        set_up_practice(store, ["Ana"], ["project:Q"])
    with pytest.raises(InputError, match="no practice round yet"):
        set_up_practice(store, ["Ana"])


def test_cancelled_practice_returns_to_the_frame_but_not_to_that_person(store):
    set_up_practice(store, ["Ana"], ON)
    assert cancel_practice(store, ["ana"]) == 1
    assign(store, ["Ana", "Bo"], 2)
    assert teams(store)[PLACE] == {"Bo"}


def test_practice_on_a_later_unit_leaves_the_real_timeline_in_order(opened):
    store = opened({"P": 1}, units=UNITS)
    score(store, "Lead", "P", "T02")
    report = set_up_practice(store, ["Ana"], ["unit:T02+system:zebra"])
    assert "hindsight" in report.warnings[0]
    desk = Desk(store, "Ana")
    practice, first, _, later = desk.tasks
    assert desk.next_unfinished(first) == practice
    assert [desk.unit_passed_over(task) for task in (first, later)] == [None, "T01"]
    assert desk.next_unfinished(practice) == first
