import json
from io import BytesIO
from pathlib import Path

import pymupdf
import pytest
from click.testing import CliRunner
from msoffcrypto.format.ooxml import OOXMLFile

from goldpin import api
from goldpin.cli.show import show
from goldpin.model.errors import InputError
from goldpin.ui.viewers.password import PasswordViewer
from support.pages import pdf_bytes
from support.small_study import make_study, workbook_bytes

PASSWORD = "okapi 1"


def locked_pdf():
    return pdf_bytes("Secret", encryption=pymupdf.PDF_ENCRYPT_AES_256, user_pw=PASSWORD)


def locked_workbook():
    OOXMLFile(BytesIO(workbook_bytes())).encrypt(PASSWORD, data := BytesIO())
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "make", "quote"),
    [("a.pdf", locked_pdf, "Secret"), ("a.xlsx", locked_workbook, "Capex")],
)
def test_a_password_typed_in_the_pane_opens_the_file(launch, tmp_path, name, make, quote):
    study = make_study(tmp_path, files={name: make()})
    ann = launch(study, "Ann")
    prompt = ann.screen.panes.active.viewer
    assert isinstance(prompt, PasswordViewer)
    ann.press("J")
    assert ann.item == "capex"  # the prompt leaves the keys to the window
    ann.press("Space")
    ann.type("j1")
    ann.press("Return")
    assert (ann.item, prompt.problem.text()) == ("capex", "That password does not open this file.")
    ann.type(PASSWORD)
    ann.press("Return")
    assert ann.selection().quote == quote
    ann.press("B B J")
    assert (ann.item, ann.selection().quote) == ("loan", quote)
    for written in (Path(study), tmp_path / "preferences.ini"):
        assert not written.exists() or PASSWORD.encode() not in written.read_bytes()


def test_show_takes_a_password(tmp_path):
    (path := tmp_path / "a.pdf").write_bytes(locked_pdf())
    with pytest.raises(InputError, match="--password"):
        api.show(path)
    with pytest.raises(InputError, match="does not open"):
        api.show(path, password="other")
    assert list(api.show(path, password=PASSWORD).text) == ["Secret"]
    shown = CliRunner().invoke(show, [str(path), "--password", PASSWORD, "--json"])
    assert json.loads(shown.stdout)["places"] == [{"place": "page=1", "text": "Secret"}]
