import pytest
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.table import Table

from goldpin.documents.finding.building import index_file
from goldpin.documents.finding.constants import typed_constants
from goldpin.documents.finding.search import search
from goldpin.documents.finding.tracing import trace
from goldpin.documents.reading import read_document
from goldpin.model.places import Anchor
from support.workbooks import openpyxl_book


@pytest.fixture(scope="module")
def index():
    def arrange(data):
        for row in (["Item", "Cost"], ["Ferry", 4841.5], ["Pier", 310]):
            data.append(row)
        data.add_table(Table(displayName="Plan", ref="A1:B3"))
        data.parent.defined_names["Share"] = DefinedName("Share", attr_text="Data!$E$1")
        data["E1"] = 0.8
        debt = data.parent.create_sheet("Debt plan")
        debt["A1"] = "=SUM(Data!B2:B3)*Share"
        debt["A2"] = "=SUM(Plan[Cost])"
        debt["A3"] = '=A1+INDIRECT("A2")+[1]Other!A1+LEN("B7")'
        debt["B1"], debt["C1"] = "=SUM(Data!B:B)", "=SUM(Data!C:C)"
        debt["B2"], debt["B3"] = "=Data!B2", "=Data!B3"
        debt["D1"] = "=SUM(A1))"

    return index_file("a.xlsx", openpyxl_book(arrange=arrange))


def places(hits):
    return [hit.anchor.place.replace("'Debt plan'", "Debt") for hit in hits]


@pytest.mark.parametrize(
    ("cell", "precedents"),
    [
        ("A1", ["Data!B2:B3", "Data!E1"]),
        ("A2", ["Data!B2:B3"]),
        ("C1", ["Data!C1:C1048576"]),
        ("B3", ["Data!B3"]),
    ],
)
def test_precedents_cross_sheets_and_pass_through_names_and_tables(index, cell, precedents):
    found = trace(index, Anchor(f"'Debt plan'!{cell}"))
    assert (places(found.precedents), found.is_incomplete) == (precedents, False)


def test_what_cannot_be_followed_is_owned_up_to(index):
    found = trace(index, Anchor("'Debt plan'!A3"))
    assert (places(found.precedents), found.is_incomplete) == (["Debt!A1"], True)
    assert trace(index, Anchor("'Debt plan'!D1")).is_incomplete


def test_dependents_include_ranges_and_those_of_an_empty_cell(index):
    readers = ["Debt!A1", "Debt!B1", "Debt!A2", "Debt!B2"]
    assert places(trace(index, Anchor("Data!B2")).dependents.hits) == readers
    assert places(trace(index, Anchor("Data!C9")).dependents.hits) == ["Debt!C1"]


def test_a_cell_is_found_where_a_memo_rounds_it_and_back(index):
    memo = index_file("memo.txt", b"The ferry costs $4.84 million, the pier less.")
    (hit,) = search(memo, trace(index, Anchor("Data!B2")).query).hits
    assert (hit.anchor.quote, str(hit.likeness)) == ("$4.84 million", "scaled: thousands, rounded")
    assert places(search(index, trace(memo, hit.anchor).query).hits) == ["Data!B2", "Debt!B2"]


def typed(column, across=False):
    cells = {
        f"{'ABCDEFGH'[n]}2" if across else f"B{n + 1}": value for n, value in enumerate(column)
    }
    sheet = read_document("a.xlsx", openpyxl_book(cells)).sheets[0]
    return [point[across] for point in typed_constants(sheet)]


@pytest.mark.parametrize(
    ("column", "rows"),
    [
        (["=A1*2", 7, "=A3*2"], [2]),
        (["=A1*$D$1", "=A2*$D$1", 7, 8, "=A5*$D$1"], [3, 4]),
        (["=A1*2", "=A2*2", "=A3*2", 7], [4]),
        ([7, "=A2*2", "=A3*2", "=A4*2"], [1]),
        ([5, "=B1+A2", "=B2+A3", 7, "=B4+A5"], [4]),
        ([100, "=B1+A2", "=B2+A3", "=B3+A4"], []),  # an opening balance
        ([1, 2, "=SUM(B1:B2)", 3, 4, "=SUM(B4:B5)"], []),  # subtotals
        (["=A1*2", 7, "=A3+1"], []),
        (["=A1*2", "n/a", "=A3*2"], []),
    ],
)
def test_a_number_typed_in_a_column_of_formulas(column, rows):
    assert typed(column) == rows


def test_a_number_typed_in_a_row_of_formulas():
    assert typed(["=A1*2", "=B1*2", 7, "=D1*2"], across=True) == [3]
    assert typed([1, "=A2/A1", 2, "=C2/C1"], across=True) == []
