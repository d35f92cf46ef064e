from PySide6.QtWidgets import QFileDialog, QMessageBox

from goldpin import api
from support.small_study import import_verdicts


def test_the_lead_moves_a_project_and_writes_a_kit(launch, study, tmp_path, monkeypatch):
    import_verdicts(tmp_path, study, "Ann", {"ties": "no"}, reason="Off by one")
    lead = launch(study, "Lee")
    lead.window.go("kit")
    lead.wait()
    page = lead.window.centralWidget().page
    assert page.warnings.text() == "No project is in dev."
    lead.click("Move to dev")
    assert page.projects.topLevelItem(0).text(1) == "dev"
    lead.click("Move to test")
    box = lead.window.findChild(QMessageBox)
    assert "look better than it is" in box.text()
    lead.click("Cancel", box)
    assert api.gold(study).split.tolist() == ["dev"]
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "kit"), ""))
    lead.click("Write the kit…")
    lead.click("Export anyway", lead.window.findChild(QMessageBox))
    assert "Wrote 1 item in 1 case, and 1 example" in lead.window.findChild(QMessageBox).text()
    assert (tmp_path / "kit/cases/0001/files/model.xlsx").is_file()
