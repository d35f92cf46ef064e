"""Every real sample file opens in its viewer, or asks for its password."""

import pytest
from PySide6.QtCore import Qt

from goldpin.documents.base import Unreadable
from goldpin.model.places import Anchor
from goldpin.ui.viewers.password import PasswordViewer
from support.data import DATA

PASSWORDS = {"protected_passtika.xlsx": "tika", "libreoffice-writer-password.pdf": "openpassword"}
SAMPLES = sorted(
    path
    for folder in ("office", "deliverables")
    for path in (DATA / folder).rglob("*")
    if path.is_file() and path.parent.name != "licences"
)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_it_opens_or_asks_for_its_password(qtbot, view, path):
    viewer, document = view(path.name, path.read_bytes())
    assert isinstance(viewer, PasswordViewer) == (path.name in PASSWORDS)
    if password := PASSWORDS.get(path.name):
        qtbot.keyClicks(viewer.field, password)
        with qtbot.waitSignal(viewer.unlocked, timeout=60_000) as unlocked:
            qtbot.keyClick(viewer.field, Qt.Key.Key_Return)
        assert not isinstance(unlocked.args[0], Unreadable)
        return
    if path.name == "test_latin1.csv" and isinstance(document, Unreadable):
        assert "UTF-8" in document.reason
        return
    assert not isinstance(document, Unreadable), document.reason
    if placed := [each.place for each in document.passages() if each.place]:
        viewer.reveal(Anchor(placed[-1]))
        viewer.grab()  # An error while painting fails the test.
        assert viewer.selection().place
