import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from goldpin import api
from support import stored
from support.small_study import RUBRIC, make_study


def listed(reviewer):
    return [item.key for item in reviewer.screen.rubric.list.shown]


@pytest.mark.parametrize("route", ["key", "keypad", "button", "menu"])
def test_a_passing_verdict_is_saved_and_moves_on(launch, tmp_path, location, route):
    ann = launch(make_study(tmp_path, location), "Ann")
    {
        "key": lambda: ann.press("1"),
        "keypad": lambda: ann.press("Num+1"),
        "button": lambda: ann.click("1  Yes"),
        "menu": lambda: ann.choose("met"),
    }[route]()
    assert stored.verdicts(location) == {"ties": "met"}
    assert ann.item == "capex"
    assert ann.screen.header.count.text() == "1 of 5"
    assert ann.screen.header.save_state.text() == "· saved"


def test_a_failing_verdict_stays_and_on_a_fault_that_is_yes(ann, study):
    ann.press("2")
    assert ann.item == "ties"
    ann.press("J J J")
    assert ann.card.effect.text() == "Yes = fault present: −4"
    ann.press("1")
    assert ann.item == "invents"
    ann.press("2")
    assert ann.item == "forges"
    assert ann.card.effect.text() == "Yes = fault present: zeroes the score"
    assert stored.verdicts(study) == {"ties": "not_met", "invents": "not_met"}


def test_moving_on_passes_over_scored_items_and_returns_to_skipped_ones(ann):
    ann.press("J 1 1 2 2")
    assert ann.item == "ties"
    ann.press("1")
    assert ann.item == "ties"
    ann.press("1")
    assert ann.item == "capex"


def test_cannot_tell_asks_for_a_reason(ann, study):
    ann.press("3")
    assert "Please give a reason" in ann.card.remarks.text()
    ann.type("1 sheet is locked, pp. 2-4")
    ann.press("Return")
    row = stored.verdict_rows(study)["ties"]
    assert (row["verdict"], row["reason"]) == ("ungradable", "1 sheet is locked, pp. 2-4")
    assert (ann.item, ann.card.remarks.isVisible()) == ("ties", False)


def test_not_applicable_is_offered_only_where_the_lead_allows_it(launch, study):
    ann = launch(study, "Ann")
    ann.press("4")
    assert stored.verdicts(study) == {}
    assert "does not allow N/A" in ann.notice
    assert [each.isVisible() for each in ann.card.buttons.values()] == [True, True, True, False]
    ann.close()
    api.settings(study, allow_not_applicable=True)
    launch(study, "Ann").press("4")
    assert stored.verdicts(study) == {"ties": "not_applicable"}


def test_undo_and_redo_go_to_the_item_and_are_saved(ann, study):
    ann.press("1 1 Ctrl+Z")
    assert (ann.item, stored.verdicts(study)) == ("capex", {"ties": "met"})
    ann.press("Ctrl+Z")
    assert (ann.item, stored.verdicts(study)) == ("ties", {})
    ann.press("Ctrl+Shift+Z Ctrl+Y")
    assert stored.verdicts(study) == {"ties": "met", "capex": "met"}
    ann.press("0")
    assert stored.verdicts(study) == {"ties": "met"}


def test_filters_narrow_the_list_and_what_j_and_k_visit(ann):
    ann.press("1 2 J J 1")
    ann.click("Failed")
    assert listed(ann) == ["capex", "invents"]
    ann.press("K")
    assert ann.item == "capex"
    ann.click("Unscored")
    assert listed(ann) == ["loan", "forges"]
    ann.click("All")
    ann.press("Ctrl+Shift+F")
    ann.type("APPROVAL forges")
    assert listed(ann) == ["forges"]
    ann.press("Return 2")
    assert ann.screen.header.count.text() == "4 of 5"


def test_a_blocked_item_says_what_blocks_it(ann):
    ann.press("J 2 J")
    assert "Blocked by item 2" in ann.card.remarks.text()


def test_a_finished_submission_offers_the_next(ann):
    ann.press("1 1 1 2 2")
    assert ann.screen.rubric.finished.isVisible()
    ann.press("U")
    assert ann.screen.header.submissions.currentText() == "Submission B"
    assert (ann.item, ann.screen.header.count.text()) == ("ties", "0 of 5")
    ann.press("1 1 1 2 2 U")
    assert "every submission" in ann.notice


@pytest.mark.parametrize("path", ["model.xlsx", "note.txt", "inputs/quotes.csv", "list", "files"])
def test_the_keys_work_wherever_the_focus_is(ann, study, path):
    if widget := {"list": ann.screen.rubric.list, "files": ann.screen.sidebar.files}.get(path):
        widget.setFocus()
    else:
        while ann.open_files() != [path]:
            ann.press("]")
    ann.press("J J K 1")
    assert stored.verdicts(study) == {"capex": "met"}


def test_after_a_click_on_yes_the_next_digit_is_a_verdict_not_text(ann, study):
    ann.press("N")
    ann.type("Checked")
    ann.click("1  Yes")
    ann.press("2")
    assert stored.verdicts(study) == {"ties": "met", "capex": "not_met"}
    assert [row["reason"] for row in stored.verdict_rows(study).values()] == ["Checked", ""]


def test_composing_with_an_input_method_casts_no_verdict(ann, study):
    ann.press("2 P Down C")
    note = QApplication.focusWidget()
    QApplication.sendEvent(note, QInputMethodEvent("うりあげ", []))
    # The input method takes the 1 that chooses a candidate, and the Enter may come through.
    QApplication.sendEvent(note, QInputMethodEvent("売上", []))
    ann.press("Return")
    assert note.hasFocus()
    chosen = QInputMethodEvent()
    chosen.setCommitString("売上")
    QApplication.sendEvent(note, chosen)
    ann.press("Return")
    assert (ann.item, stored.verdicts(study)) == ("ties", {"ties": "not_met"})
    assert stored.findings(study, "ties")[0]["note"] == "売上"


def test_a_candidate_key_that_reaches_the_window_while_composing_casts_no_verdict(ann, study):
    ann.press("N")
    QApplication.sendEvent(ann.card.reason, QInputMethodEvent("maishang", []))
    ann.press("1 J Return")
    assert (ann.item, stored.verdicts(study)) == ("ties", {})


def test_an_item_opens_the_files_that_its_scope_names(launch, tmp_path):
    scopes = [["note.txt"], ["."], ["model.xlsx", "note.txt"], ["gone.pdf"], ["inputs/quotes.csv"]]
    rubric = [{**item, "artifact_scope": s} for item, s in zip(RUBRIC, scopes, strict=True)]
    ann = launch(make_study(tmp_path, rubric=rubric), "Ann")
    assert ann.open_files() == ["note.txt"]
    ann.press("J")
    assert ann.open_files() == ["note.txt"]
    ann.press("J")
    assert sorted(ann.open_files()) == ["model.xlsx", "note.txt"]
    ann.press("J J")
    assert ann.open_files() == ["inputs/quotes.csv"]
    ann.press("S K K K K")
    assert len(ann.open_files()) == 2


def test_a_click_in_the_list_opens_that_item(ann):
    items = ann.screen.rubric.list
    centre = items.visualItemRect(items.item(3)).center()
    QTest.mouseClick(items.viewport(), Qt.MouseButton.LeftButton, pos=centre)
    assert ann.card.statement.label.text() == "It invents a <b>source</b>."
    assert "<b>" in ann.card.statement.label.toPlainText()


def test_no_two_commands_share_a_key(ann):
    actions = [action for menu in ann.window.commands.menus for action in menu.actions()]
    actions = [action for action in actions if action.isVisible()]
    keys = [key.toString() for action in actions for key in action.shortcuts()]
    assert len(keys) == len(set(keys)) > 30


def test_find_goes_to_an_item_by_its_number_and_escape_ends_it(launch, tmp_path):
    rubric = [
        {"id": f"{n:08}-0000-4000-8000-000000000003", "description": "3 or 4"} for n in range(5)
    ]
    ann = launch(make_study(tmp_path, rubric=rubric), "Ann")
    ann.press("Ctrl+Shift+F 4 Return")
    assert (ann.screen.session.number(ann.screen.session.item), len(listed(ann))) == (4, 5)
    ann.press("Ctrl+Shift+F 8")
    assert listed(ann) == []
    ann.press("Esc J")
    assert ann.screen.session.number(ann.screen.session.item) == 5


@pytest.mark.parametrize("words", [2, 400])
def test_the_buttons_and_the_note_are_in_view_however_long_the_statement(launch, tmp_path, words):
    ann = launch(make_study(tmp_path, rubric=[{"id": "a", "description": "word " * words}]), "Ann")
    ann.press("P")
    for widget in (ann.card.statement, ann.card.buttons["met"], ann.editor.note):
        assert widget.visibleRegion().boundingRect() == widget.rect()
