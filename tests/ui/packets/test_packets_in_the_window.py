import shutil

import pytest
from platformdirs import user_documents_path
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMessageBox

from goldpin.db import tables
from goldpin.study.exposures import exposed_submissions
from goldpin.study.holder import Job
from goldpin.study.packets.files import peek
from goldpin.study.packets.keeping import safety_copy_path
from goldpin.study.packets.work import read_work
from goldpin.study.store import Store
from support.packets import give, labels, merge, packet, said, score, send, sheet
from support.reviewer import every_text
from support.small_study import RUBRIC, make_study


@pytest.fixture
def first(study, tmp_path):
    give(study, "Ann")
    (tmp_path / "mail").mkdir()
    return packet(study, "Ann", tmp_path / "mail" / "ann-1.goldpin")


def message(person, answer="OK"):
    """Reads the message on show, and answers it."""
    (box,) = [each for each in person.window.findChildren(QMessageBox) if each.isVisible()]
    text = box.text()
    person.click(answer, box)
    person.window.activateWindow()
    person.wait()
    return text


def drop(person, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    event = QDropEvent(QPointF(9, 9), Qt.CopyAction, data, Qt.NoButton, Qt.NoModifier)
    person.window.dropEvent(event)
    person.wait()


def lead_at_packets(launch, study):
    lead = launch(study, "Lead")
    lead.window.go("packets")
    lead.wait()
    return lead, lead.window.centralWidget().page


def rows(table):
    items = map(table.topLevelItem, range(table.topLevelItemCount()))
    return [[item.text(column) for column in range(table.columnCount())] for item in items]


def test_an_expert_reviews_and_sends_back_with_a_note_half_typed(launch, study, first):
    ann = launch(str(first))
    ann.press("1 3")
    ann.type("No schedule")
    ann.click("Send back")
    text = message(ann)
    assert "returned-ann-1.goldpin" in text
    assert "Done: 2 items. Still to do: 8 items in 2 submissions." in text
    merge(study, first.with_name("returned-ann-1.goldpin"))
    reasons = [slot.labels[0].reason for slot in labels(study).labelled_slots()]
    assert reasons == ["", "No schedule"]


def test_an_adjudicator_rules_in_a_packet_and_sends_back(launch, study, tmp_path):
    for name, verdict in (("Annabel", "met"), ("Bobbie", "not_met")):
        for task in (0, 1):
            score(study, {"ties": verdict}, task, name, reason="I checked")
    judy = launch(str(packet(study, "Judy", tmp_path / "judy.goldpin", Job.ADJUDICATE)))
    assert "Annabel" not in every_text(judy.window)
    judy.press("1")
    judy.choose("send_back")
    assert "Done: 1 item. Still to do: 1 item in 1 submission." in message(judy)
    assert merge(study, tmp_path / "returned-judy.goldpin").packets[0].new == 1


def test_a_packet_opened_from_a_mail_program_is_sent_back_to_documents(launch, first, monkeypatch):
    monkeypatch.setattr("goldpin.ui.packets.holding.gettempdir", lambda: str(first.parent))
    user_documents_path().mkdir()
    launch(str(first)).click("Send back")
    assert (user_documents_path() / "returned-ann-1.goldpin").exists()


def test_a_new_packet_saved_over_the_old_keeps_the_work_and_says_what_changed(
    launch, study, first, tmp_path
):
    ann = launch(str(first))
    ann.press("1 1")
    ann.choose("close")
    make_study(tmp_path, study, rubric=[{**RUBRIC[0], "description": "New."}, *RUBRIC[1:]])
    shutil.move(packet(study, "Ann", tmp_path / "new.goldpin"), first)
    drop(ann, first)
    text = message(ann)
    assert "also what the lead did not have yet (2 verdicts)." in text
    assert "item 1, reworded" in text
    assert ann.screen.header.count.text() == "1 of 5"


def test_the_safety_copy_keeps_up_while_the_packet_is_open(launch, qtbot, first, monkeypatch):
    monkeypatch.setattr("goldpin.ui.packets.holding._KEEP_SAFE_MS", 200)
    launch(str(first)).press("1")
    copy = safety_copy_path(peek(first))
    qtbot.waitUntil(
        lambda: copy.exists() and bool(read_work(copy).records[tables.verdicts]), timeout=60_000
    )


def test_opening_the_older_packet_by_mistake_opens_the_newer(launch, study, first):
    score(first, {"ties": "met"})
    second = packet(study, "Ann", first.with_name("ann-2.goldpin"))
    ann = launch(str(first))
    assert "ann-2.goldpin. It was opened in place of ann-1.goldpin" in message(ann)
    assert ann.window.store.location == str(second)
    assert ann.screen.header.count.text() == "1 of 5"


def test_earlier_work_can_be_brought_in_by_hand(launch, study, first, tmp_path, monkeypatch):
    score(first, {"ties": "met"})
    ann = launch(str(second := packet(study, "Ann", tmp_path / "ann-2.goldpin")))
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(first)], ""))
    ann.choose("carry_over")
    assert "1 verdict" in message(ann)
    assert ann.screen.header.count.text() == "1 of 5"
    assert set(sheet(second)) == {"ties"}


def test_a_returned_file_is_explained_or_leads_to_its_packet_or_to_a_merge(
    launch, study, first, tmp_path
):
    score(first, {"ties": "met"})
    returned = send(first, tmp_path / "returned.goldpin")
    person = launch(str(returned))
    assert "the small file that goes back" in message(person)
    assert person.window.store is None
    person.window.open_study(str(first))
    person.window.open_study(str(returned))
    assert "opened in place of returned.goldpin" in message(person)
    person.window.open_study(study, "Lead")
    person.choose("close")
    person.window.open_study(str(returned))
    assert "Merge it into small.goldpin?" in message(person, "Merge")
    assert "1 new verdict" in message(person)
    assert said(study) == [("Ann", "ties", "met")]


def test_the_lead_writes_everyones_packets_and_drops_what_comes_back(
    launch, study, tmp_path, monkeypatch
):
    for name in ("Ann", "Bob"):
        give(study, name)
    lead, page = lead_at_packets(launch, study)
    assert [row[6] for row in rows(page.people)] == ["Write their packet"] * 2
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    lead.click("Write packets")
    assert [row[3:7:3] for row in rows(page.people)] == [
        [f"small-{name}-1.goldpin", "Wait for their work"] for name in ("Ann", "Bob")
    ]
    assert "No system's name was found" in page.mentions.summary.text()
    score(ann := tmp_path / "small-Ann-1.goldpin", {"ties": "met"})
    drop(lead, send(ann), tmp_path / "small-Bob-1.goldpin")
    assert message(lead).splitlines() == [
        "Ann (returned-small-Ann-1.goldpin): 1 new verdict.",
        "Bob (small-Bob-1.goldpin): nothing new.",
    ]
    assert all(row[5] for row in rows(lead.window.centralWidget().page.people))
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([study], ""))
    lead.click("Merge returned work…")
    assert "a whole study" in message(lead)


def test_where_a_file_names_its_system_is_shown_only_after_unblinding_that_submission(
    launch, tmp_path, monkeypatch
):
    study = make_study(tmp_path, files={"note.txt": b"Total\nBy Zebra"})
    lead, page = lead_at_packets(launch, study)
    assert "Nobody has been assigned" in page.advice.text()
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    lead.click("For someone else…")
    (dialog := page.findChild(QInputDialog)).setTextValue("Cy")
    lead.click("OK", dialog)
    assert (tmp_path / "small-Cy-1.goldpin").exists()
    assert "Places that name a system: 1." in page.mentions.summary.text()
    assert "zebra" not in every_text(lead.window).lower()
    lead.click("Show where")
    assert "has not finished: 1." in message(lead, "Show anyway")
    assert rows(page.mentions.table)[0][2:4] == ["zebra-system", "note.txt#L2"]
    with Store.open(study) as store, store.read() as connection:
        assert len(exposed_submissions(connection, "Lead")) == 1
