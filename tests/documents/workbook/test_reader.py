import datetime
import pickle
from io import BytesIO

import pytest
from openpyxl.chart import BarChart, Reference
from openpyxl.comments import Comment
from openpyxl.drawing.image import Image as Picture
from openpyxl.formatting.rule import CellIsRule
from openpyxl.styles import Alignment, Border, Color, Font, PatternFill, Side
from openpyxl.utils.datetime import MAC_EPOCH
from PIL import Image

from goldpin.documents.base import Unreadable
from goldpin.documents.reading import read_document
from goldpin.documents.workbook.reader import read
from goldpin.documents.workbook.sheet import Feature, Visibility
from goldpin.documents.workbook.style import Edge
from support.data import data_path
from support.workbooks import calculated, cell, edited, openpyxl_book, with_rows, xlsxwriter_book


def office(name):
    return read_document(name, data_path(f"office/{name}").read_bytes())


@pytest.mark.parametrize(
    ("value", "code", "text", "plain"),
    [
        (4841.5, "#,##0.00", "4,841.50", 4841.5),
        (-12, '_(* #,##0_);_(* (#,##0);_(* "-"_)', "(12)", -12),
        (0.125, "0.0%", "12.5%", 0.125),
        (True, "General", "TRUE", True),
        ("007", "General", "007", "007"),
        ("#REF!", "General", "#REF!", "#REF!"),
        (datetime.date(2025, 3, 1), "d mmm yyyy", "1 Mar 2025", "2025-03-01"),
        (datetime.time(9, 30), "hh:mm", "09:30", "09:30:00"),
    ],
)
def test_a_constant_has_its_formatted_text_and_its_plain_value(value, code, text, plain):
    data = openpyxl_book({"A1": value}, lambda sheet: setattr(sheet["A1"], "number_format", code))
    assert cell(read("a.xlsx", data), "A1") == {
        "text": text,
        "value": plain,
        "formula": None,
        "source": "stored",
        "stale": False,
    }


def test_dates_of_1904_are_the_same_days():
    data = openpyxl_book(
        {"A1": datetime.date(2025, 3, 1)}, lambda sheet: setattr(sheet.parent, "epoch", MAC_EPOCH)
    )
    assert cell(read("a.xlsx", data), "A1")["value"] == "2025-03-01"


def test_shared_formulas_are_translated_to_each_cell():
    book = read(
        "a.xlsx",
        with_rows(
            '<row r="1"><c r="B1"><f t="shared" ref="B1:B2" si="0">A1*$C$1</f><v>1</v></c></row>'
            '<row r="2"><c r="B2"><f t="shared" si="0"/><v>2</v></c></row>'
        ),
    )
    assert [each.details["formula"] for each in book.passages()] == ["=A1*$C$1", "=A2*$C$1"]


def test_inline_strings_join_their_runs_without_phonetics_and_need_no_address():
    book = read(
        "a.xlsx",
        with_rows(
            '<row><c t="inlineStr"><is><r><t>売</t></r><r><t>上</t></r>'
            '<rPh sb="0" eb="1"><t>ウ</t></rPh></is></c>'
            '<c t="inlineStr"><is><t>a_x000A_b_xD83D__xDCC9_</t></is></c></row>'
        ),
    )
    assert [(each.place, each.text) for each in book.passages()] == [
        ("Data!A1", "売上"),
        ("Data!B1", "a\nb📉"),
    ]


def test_a_stored_empty_string_is_a_result():
    rows = '<row><c t="str"><f>""</f><v></v></c><c><f>""</f><v></v></c></row>'
    book = calculated(with_rows(rows))
    assert [(each.text, each.details["source"]) for each in book.passages()] == [
        ("", "stored"),
        ("", "computed"),
    ]


def test_rows_that_are_only_claimed_or_formatted_are_not_used():
    data = with_rows('<row r="1"><c><v>1</v></c></row><row r="1048576"><c s="0"/></row>')
    data = edited(data, "xl/worksheets/sheet1.xml", 'ref="A1"', 'ref="A1:XFD1048576"')
    assert str(read("a.xlsx", data).sheets[0].used) == "Data!A1"


def test_cells_survive_the_trip_between_processes_in_any_row_order():
    numbers = [*range(2, 3000), 1]
    rows = "".join(f'<row r="{n}"><c r="A{n}"><v>{n}</v></c></row>' for n in numbers)
    book = pickle.loads(pickle.dumps(read("a.xlsx", with_rows(rows))))
    assert [each.details["value"] for each in book.passages()] == sorted(numbers)


def test_styles_are_read():
    def arrange(sheet):
        sheet["A1"].font = Font(name="SimSun", size=14, bold=True, color=Color(indexed=10))
        sheet["A1"].fill = PatternFill("solid", fgColor=Color(theme=4, tint=0.4))
        sheet["A1"].border = Border(bottom=Side("double", color="00112233"))
        sheet["A1"].alignment = Alignment("right", "top", wrap_text=True, indent=2)

    book = read("a.xlsx", openpyxl_book({"A1": "x"}, arrange))
    style = book.shown(book.sheets[0], 1, 1).style
    font = style.font
    assert (font.family, font.points, font.bold, font.colour) == ("SimSun", 14, True, "#ff0000")
    assert style.fill == "#95b3d7"
    assert (style.border.bottom, style.border.top) == (Edge("double", "#112233"), None)
    assert (style.horizontal, style.vertical, style.wrap, style.indent) == ("right", "top", True, 2)


def test_odd_styling_does_not_keep_a_book_from_opening():
    data = xlsxwriter_book(lambda _, sheet: sheet.write("A1", 1))
    data = edited(data, "xl/styles.xml", '<family val="2"/>', '<family val="34"/>')
    data = edited(data, "xl/styles.xml", '<patternFill patternType="gray125"/>', "")
    assert read("a.xlsx", data).text_at("A1") == "1"


def test_layout_is_read():
    def arrange(sheet):
        sheet.merge_cells("B2:C3")
        sheet.freeze_panes = "B3"
        sheet.column_dimensions["A"].width = 30
        sheet.column_dimensions.group("D", "F", hidden=True)
        sheet.row_dimensions[4].hidden = True
        sheet.row_dimensions[5].height = 40
        sheet.sheet_view.showGridLines = False
        sheet["A1"].comment = Comment("Check this", "Li")
        sheet.parent.create_sheet("Scratch").sheet_state = "veryHidden"

    sheet, scratch = read("a.xlsx", openpyxl_book({"A1": 1}, arrange)).sheets
    assert str(sheet.block_at(3, 3)) == "Data!B2:C3"
    assert (sheet.rows.frozen, sheet.columns.frozen, sheet.gridlines) == (2, 1, False)
    assert (sheet.columns.sizes[1], sheet.rows.sizes[5]) == (30, 40)
    assert (sheet.columns.hidden, sheet.rows.hidden) == ({4, 5, 6}, {4})
    assert sheet.comments == {(1, 1): "Li: Check this"}
    assert scratch.visibility is Visibility.VERY_HIDDEN


def test_what_is_not_drawn_is_named_and_pictures_are_kept():
    def arrange(sheet):
        chart = BarChart()
        chart.title = "Sales"
        chart.add_data(Reference(sheet, 1, 1, 1, 1))
        sheet.add_chart(chart, "C2")
        png = BytesIO()
        Image.new("RGB", (8, 8), "red").save(png, "PNG")
        sheet.add_image(Picture(png), "A20")
        sheet.conditional_formatting.add("A1:A9", CellIsRule("lessThan", ["0"]))

    (sheet,) = read("a.xlsx", openpyxl_book({"A1": 1}, arrange)).sheets
    chart, picture = sheet.drawings
    assert (chart.feature, chart.text, chart.start.column) == (Feature.CHART, "Sales", 3)
    assert Image.open(BytesIO(picture.png)).getpixel((0, 0)) == (255, 0, 0, 255)
    assert [rule.areas for rule in sheet.rules] == [(sheet.area(1, 1, 9, 1),)]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"a,b\n1,2\n", "not a workbook"),
        (openpyxl_book({"A1": 1})[:900], "damaged"),
        (with_rows("<row><c>"), "damaged"),
        (bytes.fromhex("d0cf11e0a1b11ae1") + bytes(500), "damaged"),
    ],
    ids=["empty", "text", "truncated", "broken sheet", "xls"],
)
def test_a_bad_file_names_the_cause(data, cause):
    assert cause in read_document("a.xlsx", data).reason


@pytest.mark.parametrize("entity", ['SYSTEM "{secret}"', '"&e9;"'], ids=["external", "swollen"])
def test_entities_neither_read_a_file_nor_swell(tmp_path, entity):
    secret = tmp_path / "secret.txt"
    secret.write_text("private")
    chain = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    own = entity.format(secret=secret.as_uri())
    doctype = f'<!DOCTYPE worksheet [<!ENTITY e0 "ha">{chain}<!ENTITY own {own}>]><worksheet'
    data = with_rows('<row><c t="str"><v>&own;</v></c></row>')
    data = edited(data, "xl/worksheets/sheet1.xml", "<worksheet", doctype)
    assert "damaged" in read_document("a.xlsx", data).reason


def test_a_password_is_named():
    assert "password" in office("protected_passtika.xlsx").reason


def test_strict_files_are_read():
    assert office("SampleSS.strict.xlsx").text_at("A1") == "Test spreadsheet"


def test_every_kind_of_sheet_is_listed():
    assert [(sheet.visibility, sheet.is_chart) for sheet in office("any_sheets.xlsx").sheets] == [
        (Visibility.VISIBLE, False),
        (Visibility.HIDDEN, False),
        (Visibility.VERY_HIDDEN, False),
        (Visibility.VISIBLE, True),
    ]


def test_only_the_protected_and_the_legacy_encoded_office_files_stay_shut():
    names = [
        path.name
        for path in sorted(data_path("office").iterdir())
        if path.suffix in (".xlsx", ".xlsm", ".csv")
    ]
    shut = [name for name in names if isinstance(office(name), Unreadable)]
    assert shut == ["protected_passtika.xlsx", "test_latin1.csv"]
