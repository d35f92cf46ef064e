import pytest
from PySide6.QtWidgets import QApplication, QMessageBox

from goldpin.api import releases
from goldpin.study.exposures import exposed_submissions
from support.panel_votes import run_json
from support.reviewer import every_text
from support.small_study import SYSTEMS, import_verdicts
from support.table_pages import save_as, shown_rows


@pytest.fixture
def labelled(study, tmp_path):
    import_verdicts(tmp_path, study, "Quillon", {"ties": "yes", "capex": "no"}, reason="NOTED")
    return study


def open_page(launch, study):
    ann = launch(study, "Ann")
    ann.window.go("releases")
    ann.wait()
    return ann, ann.window.centralWidget().page


def is_exposed(person):
    with person.window.store.read() as connection:
        return bool(exposed_submissions(connection, "Ann"))


def message(person):
    (box,) = (box for box in person.window.findChildren(QMessageBox) if box.isVisible())
    return box


def test_a_typed_name_freezes_the_gold_once(launch, labelled):
    ann, page = open_page(launch, labelled)
    assert "no releases yet" in page.notice.text()
    ann.type("v1.2 <b>")
    ann.press("Return")
    assert [(row[0], row[2]) for row in shown_rows(page.list)] == [("v1.2 <b>", "2")]
    assert page.details.summary.text() == "Nothing has changed since “v1.2 <b>”."
    ann.click("Copy the hash")
    assert [QApplication.clipboard().text()] == releases(labelled)["sha256"].tolist()
    ann.type("V1.2 <b>")
    ann.click("Freeze the gold")
    assert "already a release" in page.outcome.text() and page.name.text() == "V1.2 <b>"
    assert not is_exposed(ann)


def test_changed_rows_wait_for_the_warning(launch, labelled, tmp_path):
    run_json("release", labelled, "v1")
    import_verdicts(tmp_path, labelled, "Quillon", {"ties": "no"})
    ann, page = open_page(launch, labelled)
    assert page.details.summary.text().startswith("1 label changed")
    ann.click("List the changes")
    ann.click("Cancel", message(ann))
    assert SYSTEMS[0] not in every_text(ann.window) and not is_exposed(ann)
    ann.click("List the changes")
    ann.click("Export anyway", message(ann))
    (row,) = shown_rows(page.details.table)
    assert row[0] == f"{SYSTEMS[0]} · Refinancing › FINAL" and is_exposed(ann)
    assert row[1:] == ["The totals tie out.", "verdict", "verdict: met → not_met"]
    save_as(ann, "Export the changes…", tmp_path / "changes")
    assert (tmp_path / "changes.xlsx").is_file()


def test_a_public_export_is_that_of_the_command(launch, labelled, tmp_path):
    run_json("release", labelled, "v1")
    ann, page = open_page(launch, labelled)
    for box in (page.details.public, page.details.no_notes):
        box.click()
    save_as(ann, "Export this release…", tmp_path / "open")
    assert not (tmp_path / "open.jsonl").exists()
    ann.click("Export anyway", message(ann))
    options = "--release", "v1", "--public", "--no-notes"
    assert run_json("export", labelled, tmp_path / "c.jsonl", *options)["file_sha256"] in (
        message(ann).text()
    )
    assert (tmp_path / "open.jsonl").read_bytes() == (tmp_path / "c.jsonl").read_bytes()
    assert (tmp_path / "open.jsonl.card.md").is_file() and is_exposed(ann)
    message(ann).accept()
