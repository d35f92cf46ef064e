"""xls and ods files, set against the xlsx file that LibreOffice made them from."""

import shutil
import subprocess
from datetime import datetime
from io import BytesIO
from zipfile import ZipFile

import pytest

from goldpin.documents.reading import read_complete
from goldpin.documents.workbook.ods.cells import as_excel_formula
from goldpin.documents.workbook.sheet import Feature, Visibility
from support.data import data_path
from support.workbooks import cell, xlsxwriter_book

FORMATTED = [
    (1234567.891, "#,##0.00"),
    (-1234.5, "#,##0_);[Red](#,##0)"),
    (0, '0.0;-0.0;"nil"'),
    (0.256, "0.0%"),
    (1234567, '0.0,,"m"'),
    (12345.678, "0.00E+00"),
    (2.75, "# ?/?"),
    (7, "000"),
    (1.5, "0.0##"),
    (88.5, '"¥"#,##0.00'),
    (datetime(2025, 3, 31, 14, 5, 9), "yyyy-mm-dd hh:mm:ss"),
    (datetime(2025, 3, 31), 'yyyy"年"m"月"d"日"'),
    (datetime(2025, 3, 31), "d mmm yy"),
    (1.5 + 1.5 / 86_400, "[h]:mm:ss.0"),
    ("two  spaces\nand a line", "General"),
    (True, "General"),
]


def arrange(book, sheet):
    for row, (value, code) in enumerate(FORMATTED):
        sheet.write(row, 0, value, book.add_format({"num_format": code}))
    look = {"bold": True, "font_color": "#ff0000", "bg_color": "#ffff00", "border": 1}
    sheet.merge_range("C1:D2", "合计", book.add_format(look | {"align": "center"}))
    sheet.write_formula("C4", "=SUM(A8:A9,'My inputs'!A1)", None, 10.5)
    sheet.write_formula("C5", "=1/0", None, "#DIV/0!")
    sheet.write_comment("C4", "Check this")
    sheet.set_column("A:A", 30)
    sheet.set_column("F:F", None, None, {"hidden": True})
    sheet.set_row(2, None, None, {"hidden": True, "level": 1})
    sheet.freeze_panes(1, 0)
    inputs = book.add_worksheet("My inputs")
    inputs.write("A1", 2)
    inputs.hide()
    book.define_name("Rate", "='My inputs'!$A$1")


@pytest.fixture(scope="module", params=["xls", "ods"])
def converted(request, tmp_path_factory):
    if not shutil.which("soffice"):
        pytest.skip("LibreOffice (soffice) is not installed")
    folder = tmp_path_factory.getbasetemp() / "other-formats"
    folder.mkdir(exist_ok=True)
    (folder / "a.xlsx").write_bytes(xlsxwriter_book(arrange))
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", request.param, "a.xlsx"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return request.param, (folder / f"a.{request.param}").read_bytes()


@pytest.fixture(scope="module")
def book(converted):
    return read_complete(f"a.{converted[0]}", converted[1])


def test_cells_show_as_in_the_xlsx_file(book):
    original = read_complete("a.xlsx", xlsxwriter_book(arrange))
    for place in ("A1:A15", "C1:C5"):
        assert book.text_at(place) == original.text_at(place)
    assert book.text_at("A16") in ("TRUE", "1")
    assert cell(book, "A11")["value"] == "2025-03-31T14:05:09"


def test_layout_styles_comments_and_names_are_kept(book):
    sheet, inputs = book.sheets
    assert (sheet.visibility, inputs.visibility) == (Visibility.VISIBLE, Visibility.HIDDEN)
    assert str(sheet.block_at(2, 4)) == "Data!C1:D2"
    assert (sheet.rows.hidden, sheet.rows.levels, sheet.columns.hidden) == ({3}, {3: 1}, {6})
    assert sheet.columns.sizes[1] == pytest.approx(31, rel=0.2)
    style = book.shown(sheet, 1, 3).style
    assert (style.font.bold, style.font.colour, style.fill) == (True, "#ff0000", "#ffff00")
    assert (style.horizontal, style.border.left.line) == ("center", "thin")
    assert "Check this" in cell(book, "C4")["comment"]
    assert book.text_at("Rate") == "2"


def test_a_formula_keeps_its_stored_result(converted, book):
    total = cell(book, "C4")
    assert (total["value"], total["source"]) == (10.5, "stored")
    assert not book.calculation_failed
    if converted[0] == "ods":
        assert (total["formula"], total["stale"]) == ("=SUM(A8:A9,'My inputs'!A1)", None)
    else:
        assert "formulas" in book.omitted


def test_the_bytes_choose_the_format(converted, book):
    assert read_complete("a.xlsx", converted[1]).passages() == book.passages()


def test_a_file_that_is_cut_short_says_so(converted):
    assert "damaged" in read_complete(f"a.{converted[0]}", converted[1][:1500]).reason


def ods_of(table, manifest=""):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{long}:1.0"'
        for name, long in (("office",) * 2, ("table",) * 2, ("text",) * 2, ("draw", "drawing"))
    )
    body = f'<office:spreadsheet><table:table table:name="S">{table}</table:table>'
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", f"<manifest>{manifest}</manifest>")
        archive.writestr("styles.xml", f"<office:document-styles {spaces}/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body>{body}</office:spreadsheet>"
            "</office:body></office:document-content>",
        )
    return read_complete("a.ods", buffer.getvalue())


def test_repeats_are_spelt_out_unless_they_are_blank():
    book = ods_of(
        '<table:table-row table:number-rows-repeated="2"><table:table-cell/><table:table-cell '
        'table:number-columns-repeated="2" office:value-type="float" office:value="5"/>'
        '</table:table-row><table:table-row table:number-rows-repeated="1048574" '
        'table:visibility="collapse"><table:table-cell table:number-columns-repeated="16384"/>'
        "</table:table-row>"
    )
    assert book.text_at("S") == "\t5\t5\n\t5\t5"
    assert len(book.sheets[0].rows.hidden) < 200


def test_a_formula_without_a_result_is_not_blank_and_a_chart_is_named():
    book = ods_of(
        "<table:shapes><draw:frame><draw:object/><draw:image/></draw:frame></table:shapes>"
        '<table:table-row><table:table-cell table:formula="of:=[.B1]+1"/></table:table-row>'
    )
    assert (cell(book, "A1")["text"], cell(book, "A1")["source"]) == ("=B1+1", "unavailable")
    assert book.sheets[0].undrawn == [(Feature.CHART, None)]


def test_an_ods_password_is_named():
    assert "password" in ods_of("", manifest="<encryption-data/>").reason


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ('of:=IF([.$A$1]>0;"a;[.b]";[$Costs.B2:.C3])', '=IF($A$1>0,"a;[.b]",Costs!B2:C3)'),
        ("of:=SUM([$'a.b'.A1:$Z.A1];[.A:.A])", "=SUM('a.b':Z!A1:A1,A:A)"),
        ("of:=COM.MICROSOFT.CONCAT([#REF!])", "=CONCAT(#REF!)"),
    ],
)
def test_ods_formulas_are_spelt_as_in_excel(stored, shown):
    assert as_excel_formula(stored) == shown


@pytest.mark.parametrize(
    ("name", "place", "text"),
    [
        ("date.ods", "A1:B2", "01/01/2021\t15\n01/01/2021 10:10 AM\t16"),
        ("merged_cells.ods", "A3", "A"),
    ],
)
def test_real_files(name, place, text):
    assert read_complete(name, data_path(f"office/{name}").read_bytes()).text_at(place) == text
