import pytest
from PySide6.QtCore import Qt

from support.workbooks import xlsxwriter_book

CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def reader(grid):
    def arrange(book, sheet):
        sheet.write_column("A1", [1, 2, 4, 8])
        other = book.add_worksheet("Cash, flow")
        other.add_table("B2:C4", {"name": "Loans"})
        other.set_row(899, None, None, {"hidden": True})
        book.define_name("TaxRate", "='Cash, flow'!$D$900")
        book.define_name("Half", "=0.5")

    return grid(xlsxwriter_book(arrange))


def go(reader, text, *keys):
    reader.press("Ctrl+G")
    reader.type(text, *keys, "Return")


@pytest.mark.parametrize(
    ("typed", "places"),
    [
        ("c70", ["Data!C70"]),
        ("=$A$2:$B$3", ["Data!A2:B3"]),
        ("'Cash, flow'!B7", ["'Cash, flow'!B7"]),
        ("taxrate", ["'Cash, flow'!D900"]),
        ("xra", ["'Cash, flow'!D900"]),
        ("loans", ["'Cash, flow'!B2:C4"]),
        ("'Cash, flow'!A1, C3:C4", ["'Cash, flow'!A1", "'Cash, flow'!C3:C4"]),
    ],
)
def test_a_typed_place_is_selected_and_in_view(reader, typed, places):
    go(reader, typed)
    view = reader.canvas.view
    assert (reader.box, reader.places) == (None, places)
    assert view.shows(view.cursor.area)


def test_names_are_listed_and_a_bare_cell_lies_on_the_current_sheet(reader):
    go(reader, "", "Down", "Down")
    assert reader.viewer.bar.status.text() == "Named TaxRate"
    go(reader, "A2")
    assert reader.place == "'Cash, flow'!A2"


@pytest.mark.parametrize(
    ("typed", "words"),
    [("Half", "it is =0.5"), ("Nowhere!A1", "no sheet"), ("A1, TaxRate", "on one sheet")],
)
def test_a_bad_place_is_explained_and_nothing_moves(reader, typed, words):
    go(reader, typed)
    assert words in reader.box.remark.text()
    reader.type("", "Escape")
    assert reader.place == "Data!A1"


def test_control_adds_a_range_and_takes_a_cell_away(reader):
    reader.drag(reader.point("A1"), reader.point("A2"))
    for place in ("A4", "A3", "A2", "A3"):
        reader.click(reader.point(place), CONTROL)
    assert reader.places == ["Data!A1:A2", "Data!A4", "Data!A2"]
    assert reader.viewer.bar.status.text().startswith("Sum 11 ")
    assert reader.viewer.bar.address.text() == "A1:A2 +2"
    reader.press("Down")
    assert reader.places == ["Data!A3"]
