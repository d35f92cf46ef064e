from PySide6.QtWidgets import QMessageBox

from goldpin import api
from goldpin.ui.database_dialog import DatabaseDialog
from support import stored
from support.reviewer import every_text
from support.small_study import make_study


def answer(person, password, address=None):
    dialog = person.window.findChild(DatabaseDialog)
    if address:
        dialog.address.setText(address)
    dialog.password.setText(password)
    person.click("Copy the study there" if address else "Connect", dialog)


def test_a_restart_in_mid_review_is_said_and_loses_nothing(launch, postgres, tmp_path, qtbot):
    url = make_study(tmp_path, postgres.new_database())
    ann = launch(url, "Ann")
    ann.press("1 2 N")
    ann.type("The old ")
    with postgres.stopped():
        ann.type("figure, 旧数")
        assert ann.screen.failure.isVisible()
        assert "the database server is not answering" in ann.screen.failure.text()
        ann.press("Return J 1 Shift+J U")
        assert ann.screen.header.save_state.text() == "· NOT saved"
        assert ann.screen.header.count.text() == "2 of 5"
    qtbot.waitUntil(lambda: not ann.screen.failure.isVisible(), timeout=30_000)
    assert stored.verdict_rows(url)["capex"]["reason"] == "The old figure, 旧数"
    ann.press("1")
    assert list(stored.verdicts(url).values())[:2] == ["met", "not_met"]
    assert len(stored.verdicts(url)) == 3


def test_a_recent_database_asks_for_its_password_again(launch, postgres, tmp_path):
    url = postgres.with_login(make_study(tmp_path, postgres.new_database()), "okapi")
    launch(url, "Ann").close()
    assert "okapi" not in (tmp_path / "preferences.ini").read_text()
    ann = launch()
    ann.click(url.rpartition("/")[2])
    answer(ann, "wrong")
    assert "password authentication failed" in ann.window.findChild(DatabaseDialog).problem.text()
    answer(ann, "okapi")
    assert ann.screen.session.desk.reviewer == "Ann"
    assert "okapi" not in every_text(ann.window)


def test_a_study_is_copied_to_a_database_and_opened_there(ann, postgres):
    ann.press("1")
    url = postgres.new_database()
    ann.choose("copy_to_database")
    answer(ann, "", url)
    ann.click("Open the copy", ann.window.findChild(QMessageBox))
    assert (ann.window.store.name, api.status(url).reviewer_verdicts) == (url, 1)
