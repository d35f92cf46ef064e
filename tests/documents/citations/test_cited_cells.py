from datetime import date
from functools import cache

import pytest

from goldpin.documents.citations.citing import cite
from support.citing import book_bytes, outcomes, shelf_of, statuses
from support.workbooks import sum_storing


@cache
def model(rent=30_000):
    budget = {
        "A1": "First-year budget",
        "A4": "Fit-out", "B4": (400_000, "#,##0"),
        "A5": "Rent", "B5": ("=假设!B4*12", "#,##0"),
        "A6": "Tour Manager's fee", "B6": (-191_321.56425, "#,##0;(#,##0)"),
        "A7": "Total", "B7": ("=SUM(B4:B6)", "#,##0"),
        "A8": "Tax", "B8": (0.15825, "0.0%"),
        "A9": "Opening", "B9": (date(2024, 10, 7), "d-mmm-yy"),
        "A10": "See page 9 of the lease", "B10": "=TODAY()", "C10": "=NOSUCH(1)",
        "A12": 0.2, "B12": 0.15, "C12": 0.24, "A13": 0, "B13": 0, "C13": 0,
    }  # fmt: skip
    flow = {"A1": "In $ thousands", "B5": 4249.2, "B7": 77, "Q3": 450}
    return book_bytes({"Budget": budget, "Cash flow & debt": flow, "假设": {"B4": rent}})


@pytest.fixture
def shelf():
    return shelf_of(
        {
            "model.xlsx": model(),
            "inputs/W0/quotes.csv": b'supplier,price\nYard,"1,200"\n',
            "inputs/rates.xlsx": book_bytes({"Bank rates": {"B2": 0.05}}),
            "history/T01/model.xlsx": model(25_000),
        }
    )


@pytest.mark.parametrize(
    "text",
    [
        "Budget!B7 = 568678.43575",
        "Budget!B7 shows 568,678.",
        "Budget!B7 (Total) is $568,678.44, as required",
        "Budget!B7: 568.7k",
        "Budget!B7 net total = 568,678",
        "在model.xlsx的假设!B4中，数值为30000",
        "Budget!B7 is about 570,000",
        "Budget!B7 ≈ 0.57 million",
        "`Budget!B7` = **568,678**",
        "Ｂｕｄｇｅｔ！Ｂ７＝５６８６７８",
        "Budget 工作表 B7 单元格的值为 56.87 万元。",
        "the total is 568,678.44 (Budget!B7)",
        "Budget!B6 = (191,322)",
        "Budget!B6 -> −191321.56",
        "Budget!B8 = 15.8%",
        "Budget!B8 = 0.16",
        "Budget!B9 = 2024-10-07",
        "Budget!B9 is October 7, 2024",
        "Budget!B9 “7-Oct-24”",
        "Budget!B9 为 2024年10月7日",
        "Budget!B7==SUM(B4:B6)",
        "Budget!B7=SUM($B$4:$B$6)=568678",
        "Budget!B7 is `=sum(B4:B6)` -> 568,678",
        "Budget!B5 = '='假设'!B4 * 12'",
        "Budget!A6='Tour Manager's fee'",
        "Budget!A1 reads “first-year … budget.”",
        "Budget!A10 = See page 9 of the lease",
        "Budget!C7 is blank",
        "Budget!A12:C12 = 0.2, 15%, 0.24",
        "Budget!A13:C13 = 0",
        "Budget!B4:B5 = 760,000",
        "Cash flow & debt!B5 = $4.25m",
        "B5 of the Cash flow & debt sheet is 4,249.2",
        "B5 = 4249.2",
        "Q3 = 450",
        "Budget row 7: “Total”",
        "model.xlsx: “Fit-out”",
        "sources/W0/quotes.csv B2 = 1200",
        "Bank rates!B2 = 5%",
        "output/history/T01/model.xlsx 假设!B4 = 25,000",
        "At T01, 假设!B4 = 25,000",
    ],
)
def test_a_true_quote_is_confirmed(shelf, text):
    assert statuses(text, shelf) == "confirmed"


@pytest.mark.parametrize(
    "text",
    [
        "Budget!B7 = 568,691",
        "Budget!B7 shows 960,000 but should be 568,678",
        "Budget!B7 = 600,000",
        "Budget!B8 = 18%",
        "Budget!B9 = 2024-10-08",
        "Budget!B7==SUM(B3:B6)",
        "Budget!B7==SUM(B4:B6) -> 12",
        "Budget!A7='Revenue'",
        "Budget!B4 is empty.",
        "Budget!C7 = 12",
        "Budget!A12:C12 = 0.2, 0.15, 0.31",
        "Budget!B4 为 45 万元。",
        "B6 -> 1234",
        "submission/model.xlsx: 假设!B4 = 25000",
        "rates.xlsx: “Approved by the board”",
    ],
)
def test_a_false_quote_differs(shelf, text):
    assert statuses(text, shelf) == "differs"


@pytest.mark.parametrize(
    "text",
    [
        "Sensitivity!B2",
        "model.xlsx, sheet “Sensitivity”, cell B2 = 5",
        "Budget!H400 = 5",
        "Budget!H400",
        "Budget sheet row 400",
        "forecast.xlsx!B2",
        "submission/forecast.xlsx",
    ],
)
def test_an_invented_place_is_missing_and_has_no_pin(shelf, text):
    (citation,) = cite(text, shelf)
    assert (citation.status, citation.pin) == ("missing", None)


@pytest.mark.parametrize(
    "text",
    [
        "Budget!B7 should be 1,020,000",
        "Budget!B7 is not 1,020,000",
        "Expected: Budget!B7 = 1,020,000",
        "Budget!B7 = 1,020,000 is required",
        "If Budget!B4 = 0, the total falls",
        "Budget!B7 应为 1,020,000",
        "未见 Budget!B7 = 1020000",
        "Budget!B7 does not say “approved”",
        "Budget!B7 “Total”",
        "Budget!B7 is wrong",
    ],
)
def test_what_is_expected_denied_or_a_label_is_no_quote(shelf, text):
    assert statuses(text, shelf) == "found"


@pytest.mark.parametrize(
    "text",
    [
        "Budget!B7 is 20,000 over the cap",
        "Budget!B5 = 30,000 × 12",
        "假设!B4: 20,000 → 30,000",
        "The gap to Budget!B7 is 20,000",
        "Budget!B5 uses 30,000.",
        "The correct total for Budget!B7 is 1,020,000.",
        "With rent at 25,000, Budget!B7 = 508,678.",
        "重算后 Budget!B7 为 1,020,000。",
        "Budget!B4 is “hard-coded”.",
        "Budget!B6 = 191,321.56",
        "Budget!B7 = 568,678.43",
        "Budget!B7 = 569,000",
        "Budget!B8 = 15.825",
        "Cash flow & debt!B5 = 4,249,200",
        "Budget!B7 = B4+B5+B6",
        "Budget!B10 = 2020-01-01",
        "Budget!C10 = 5",
        "Budget!B7 is blank",
        "Budget!A7='Total, net of tax'",
        "Budget!A1 “首年预算”",
        "Budget!A12:C12 = 3",
        "Budget!B10 “page 9”",
        "model.xlsx 假设!B4 = 25000",
        "Budgets!B7 = 5",
        "There is no Sensitivity!B2",
        "No submission/forecast.xlsx was delivered",
        "instructions/T01.md line 3",
        "cell B7",
    ],
)
def test_where_another_reading_is_possible_it_is_ambiguous(shelf, text):
    assert statuses(text, shelf) == "ambiguous"


def test_a_value_after_several_cells_belongs_to_none_of_them(shelf):
    for text in ("Budget!B4 + B5 = 760,000", "Budget!B4 and B5 total 760,000."):
        assert statuses(text, shelf) == "found ambiguous"


def test_a_list_of_cells_shares_out_a_list_of_figures(shelf):
    assert statuses("Budget!B4、B5 分别为 400,000、360,000", shelf) == "confirmed confirmed"
    assert statuses("Budget!B4 and B5 are 360,000 and 400,000", shelf) == "ambiguous ambiguous"


def test_later_cells_take_the_sheet_and_the_file_of_earlier_ones(shelf):
    text = "history/T01/model.xlsx Budget!B4=400000; B5 -> 300000 | 'Cash flow & debt'!B5, B7"
    assert outcomes(text, shelf) == [
        ("confirmed", "history/T01/model.xlsx#Budget!B4"),
        ("confirmed", "history/T01/model.xlsx#Budget!B5"),
        ("found", "history/T01/model.xlsx#'Cash flow & debt'!B5"),
        ("found", "history/T01/model.xlsx#'Cash flow & debt'!B7"),
    ]


def test_a_citation_spans_code_points_of_the_original_text(shelf):
    text = "📉𠮷 见 Budget！B4＝400,000，无误"
    (citation,) = cite(text, shelf)
    assert citation.text == text[citation.start : citation.end] == "Budget！B4＝400,000"
    assert text[slice(*citation.link)] == "Budget！B4"
    assert (citation.detail, citation.pin.anchor.quote) == ("The cell shows 400,000.", "400,000")


def test_the_item_s_scope_chooses_between_workbooks():
    shelf = shelf_of({"a.xlsx": model(), "b.xlsx": model(1)})
    assert outcomes("Budget!B7", shelf) == [("ambiguous", "a.xlsx#Budget!B7")]
    assert outcomes("Budget!B7", shelf, ["b.xlsx"]) == [("found", "b.xlsx#Budget!B7")]
    assert outcomes("假设!B4 = 30000", shelf, ["b.xlsx"]) == [("confirmed", "a.xlsx#假设!B4")]


def test_a_stale_result_may_be_quoted_as_stored_or_as_computed():
    shelf = shelf_of({"a.xlsx": sum_storing(9)})
    found = [statuses(f"Data!A3 = {value}", shelf) for value in (5, 9, 7)]
    assert found == ["confirmed", "confirmed", "differs"]


@pytest.mark.parametrize("files", [{}, {"model.xlsx": b"damaged"}, {"model.xls": b"old"}])
@pytest.mark.parametrize("text", ["Budget!B7 = 5", "model.xlsx: Budget!B7", "cell B7 = 5"])
def test_without_a_readable_file_nothing_is_missing(files, text):
    assert statuses(text, shelf_of(files)) == "ambiguous"


def test_an_input_that_the_study_lacks_may_have_the_sheet():
    shelf = shelf_of({"model.xlsx": model()}, absent=["Tour data.xlsx"])
    texts = ("Population!B2", "Tour data.xlsx, cell B2", "model.xlsx Population!B2")
    assert [statuses(text, shelf) for text in texts] == ["ambiguous", "ambiguous", "missing"]


@pytest.mark.parametrize(
    "text",
    [
        "Q3 was weak",
        "FY24 and CO2",
        "the balance sheet",
        "a B2B sale",
        "T01 and T02",
        "Z90",
        "on A4 paper",
    ],
)
def test_labels_are_not_cells(shelf, text):
    assert cite(text, shelf) == ()


def test_an_unchecked_text_gives_only_places_that_open(shelf):
    found = cite(
        "Budget!B7 = 5, Nowhere!A1, the 假设 sheet, “First-year budget”", shelf, checked=False
    )
    assert [(each.text, each.location) for each in found] == [
        ("Budget!B7", "model.xlsx#Budget!B7"),
        ("假设 sheet", "model.xlsx#假设!A1"),
    ]


@pytest.mark.parametrize(
    ("text", "cited"),
    [
        ("a table (`model.xlsx`), **a list** (`quotes.csv`)", ["model.xlsx", "quotes.csv"]),
        ("**model.xlsx** is built with **Tab 2** first", ["model.xlsx", "Tab 2"]),
        ("in the “Budget” sheet, Q3 and Q2 are swapped", []),
        ("KEY sheet “Color” column", []),
    ],
)
def test_marks_of_emphasis_and_code_do_not_run_from_one_name_to_the_next(shelf, text, cited):
    assert [each.text for each in cite(text, shelf)] == cited


def test_each_sheet_of_a_list_is_its_own(shelf):
    places = [location for _, location in outcomes("Tabs 1, 3", shelf)]
    assert places == ["model.xlsx#Budget!A1", "model.xlsx#假设!A1"]


def test_a_file_that_is_only_spoken_of_is_not_missing(shelf):
    assert statuses("Tie it to “Ref File.xlsx”: “Source data”", shelf) == "ambiguous"
