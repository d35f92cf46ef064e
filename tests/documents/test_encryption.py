from io import BytesIO

import pytest
from msoffcrypto.format.ooxml import OOXMLFile
from openpyxl import Workbook

from goldpin.documents.encryption import (
    COMPOUND_FILE,
    WrongPasswordError,
    decrypt_office,
    is_encrypted_office,
)
from goldpin.documents.locked import Locked
from goldpin.documents.opening import read_opening
from goldpin.documents.reading import read_document
from goldpin.model.errors import InputError
from support.data import data_path


@pytest.fixture(scope="module")
def plain():
    book, data = Workbook(), BytesIO()
    book.active["A1"] = "机密"
    book.save(data)
    return data.getvalue()


@pytest.fixture(scope="module")
def locked(plain):
    data = BytesIO()
    OOXMLFile(BytesIO(plain)).encrypt("口令 1", data)
    return data.getvalue()


def test_only_a_protected_file_needs_a_password(plain, locked):
    assert is_encrypted_office(locked)
    assert not any(map(is_encrypted_office, (plain, b"", COMPOUND_FILE + b"rubbish")))


def test_the_password_gives_the_file(plain, locked):
    assert decrypt_office(locked, "口令 1") == plain


@pytest.mark.parametrize("password", ["", "口令"])
def test_a_wrong_password_is_refused(locked, password):
    with pytest.raises(WrongPasswordError):
        decrypt_office(locked, password)


def test_a_damaged_file_is_not_blamed_on_the_password(locked):
    with pytest.raises(InputError, match="damaged"):
        decrypt_office(locked[:600], "口令 1")


def test_the_window_is_told_that_a_password_is_needed(locked):
    assert isinstance(read_opening("a.xlsx", locked), Locked)


def test_a_workbook_that_excel_opens_without_asking_needs_no_password(plain):
    data = BytesIO()
    OOXMLFile(BytesIO(plain)).encrypt("VelvetSweatshop", data)
    assert read_opening("a.xlsx", data.getvalue()).text_at("A1") == "机密"


def test_a_workbook_protected_by_excel_opens():
    data = data_path("office/protected_passtika.xlsx").read_bytes()
    assert read_document("a.xlsx", decrypt_office(data, "tika")).passages()
    with pytest.raises(WrongPasswordError):
        decrypt_office(data, "other")
