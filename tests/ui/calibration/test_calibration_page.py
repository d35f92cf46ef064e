from openpyxl import load_workbook
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from goldpin.study.importing import import_sources
from goldpin.ui.links import LinkedText
from support.calibrating import say
from support.sources import write
from support.table_pages import save_as


def open_calibration(launch, study):
    lead = launch(study, "Lead")
    lead.window.go("calibration")
    lead.wait()
    if not hasattr(lead.window.centralWidget(), "page"):
        lead.click("Show anyway")
    return lead, lead.window.centralWidget().page


def words(widget):
    return [label.text() for label in widget.findChildren(QLabel) if label.isVisible()]


def two_judges(root):
    say(root, "Ann", {"a": "yyn yyn"}, reason="<b>差了 10</b>")
    say(root, "judge-2", {"a": "yyn yyn"})
    return say(root, "judge-1", {"a": "yyy yyn"}, reason="It looks right")


def test_a_figure_leads_to_its_items_with_both_sides_reasons(launch, tmp_path):
    lead, page = open_calibration(launch, two_judges(tmp_path))
    assert "agrees with people on 5 of 6 items" in words(page.summary)[1]

    lead.press("Down")
    assert page.chart.chart.title == "Confusion table"
    missed = page.chart.cell_rect((1, 0)).center().toPoint()
    QTest.mouseClick(page.chart.viewport(), Qt.MouseButton.LeftButton, pos=missed)
    lead.wait()

    assert page.items.table.model().rowCount() == 1
    assert page.items.title.text().startswith("The judge missed a failure")
    assert "<b>差了 10</b>" in words(page.items.people)
    assert page.items.judges.findChild(LinkedText).text() == "It looks right"
    lead.press("Esc")
    assert page.chart.isVisible() and page.chart.hasFocus()


def test_the_judges_citations_open_the_file(launch, qtbot, tmp_path):
    write(tmp_path / "p1" / "rubric.csv", "id,description\ni1,Claim 1\n")
    write(tmp_path / "p1" / "submissions" / "a" / "note.md", "one\ntwo\n")
    import_sources(str(tmp_path / "s.goldpin"), [tmp_path / "p1"])
    say(tmp_path, "Ann", {"a": "n"})
    study = say(tmp_path, "judge", {"a": "y"}, evidence="note.md line 2")
    lead, page = open_calibration(launch, study)
    lead.window.activateWindow()  # no window manager does, after the warning
    lead.wait()
    lead.press("Down")
    missed = page.chart.cell_rect((1, 0)).center().toPoint()
    QTest.mouseClick(page.chart.viewport(), Qt.MouseButton.LeftButton, pos=missed)
    evidence = page.items.judges.findChild(LinkedText)
    qtbot.waitUntil(lambda: bool(evidence.citations), timeout=30_000)
    QTest.mouseClick(evidence.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(12, 8))
    lead.wait()
    assert page.items.file.isVisible() and page.items.file.title.text() == "note.md#L2"


def test_another_judge_is_compared_and_every_chart_draws(launch, tmp_path):
    lead, page = open_calibration(launch, two_judges(tmp_path))
    page.choices.against.setFocus()
    lead.press("Down")
    assert page.calibration.facts["comparison"]["n_broken"] == 1
    titles = set()
    for _ in range(page.contents.count()):
        lead.press("Down")
        page.chart.grab()
        titles.add(page.chart.chart.title)
    assert {"Items fixed and broken", "Mean score under human grading", "Basis of gold"} <= titles


def test_the_report_and_the_items_are_saved(launch, tmp_path):
    lead, _ = open_calibration(launch, two_judges(tmp_path))
    save_as(lead, "Save report…", tmp_path / "report")
    assert "5 of 6 items" in (tmp_path / "report.html").read_text("utf-8")
    assert "report.html" in lead.notice
    save_as(lead, "Export items…", tmp_path / "items")
    assert load_workbook(tmp_path / "items.xlsx").active.max_row == 7


def test_an_empty_page_says_what_to_do(launch, tmp_path):
    _, page = open_calibration(launch, say(tmp_path, "Ann", {"a": "yn"}))
    assert "Import a judge's verdicts" in page.notice.text()
