import io

import pytest
from openpyxl import Workbook

from goldpin.documents.comparing import files
from goldpin.model.errors import InputError
from support.comparing import compared, places, words

HEAD, CAPEX, FEES, TAX = ["Item", "2025"], ["Capex", 4841.5], ["Fees", 310], ["Tax", 77]


def book(*rows, **sheets):
    made = Workbook()
    made.remove(made.active)
    for name, held in (sheets or {"S": rows}).items():
        sheet = made.create_sheet(name)
        for row in held:
            sheet.append(row)
    made.save(data := io.BytesIO())
    return data.getvalue()


def changes(old, new):
    return places(compared("m.xlsx", old, new))


def test_results_that_follow_from_an_edit_come_last():
    total = ["Total", "=B2+B3"]
    found = compared("m.xlsx", book(total, CAPEX, FEES), book(total, ["Capex", 4249.2], FEES))
    assert places(found) == [
        ("cell changed", "S!B2", "S!B2"),
        ("cell recalculated", "S!B1", "S!B1"),
    ]
    assert [(c.old.text, c.new.text) for c in found.changes] == [
        ("4841.5", "4249.2"),
        ("5151.5", "4559.2"),
    ]


def test_a_formula_typed_over_with_its_own_result_is_a_change():
    (change,) = compared("m.xlsx", book(FEES, ["x", "=B1*2"]), book(FEES, ["x", 620])).changes
    assert (change.old.formula, change.new.formula, change.new.text) == ("=B1*2", "", "620")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("=MAX(B2:B4)", "=MAX(B2:B5)"),
        ("=MAX($B$2:$B$900)", "=MAX($B$2:$B$901)"),
        ("=MAX(B2:B900)", "=MAX(B2:B900)"),
        ("=MAX(2:4)", "=MAX(2:5)"),
        ("=MAX(B:B)+B4", "=max( B:B ) + S!B5"),
        ('=LOG10(B4)&"B4"', '=LOG10(B5)&"B4"'),
    ],
)
def test_references_that_went_along_with_an_inserted_row_are_no_change(old, new):
    before, after = (
        book([*HEAD, old], CAPEX, FEES, TAX),
        book([*HEAD, new], CAPEX, ["Rent", 5], FEES, TAX),
    )
    assert changes(before, after) == [("row added", None, "S!A3:C3")]


def test_a_formula_that_did_not_follow_its_cell_is_reported():
    old, new = book([*HEAD, "=B3"], CAPEX, FEES), book([*HEAD, "=B3"], CAPEX, ["Rent", 5], FEES)
    assert changes(old, new) == [("cell repointed", "S!C1", "S!C1"), ("row added", None, "S!A3:C3")]


def test_a_range_shrinks_with_its_last_row():
    old = book([*HEAD, "=MAX(B2:B4)"], CAPEX, FEES, TAX, ["End"])
    new = book([*HEAD, "=MAX(B2:B3)"], CAPEX, FEES, ["End"])
    assert changes(old, new) == [("row removed", "S!A4:C4", None)]


def test_empty_rows_and_columns_that_were_inserted_are_one_change_each():
    old = book(CAPEX, FEES, ["Total", "=B1+B2"])
    new = book(["Capex", None, 4841.5], [], [], ["Fees", None, 310], ["Total", None, "=C1+C4"])
    assert changes(old, new) == [("column added", None, "S!B1:B5"), ("row added", None, "S!A2:C3")]


def test_neighbouring_new_rows_are_one_change_and_a_moved_row_is_one():
    (change,) = compared("m.xlsx", book(HEAD, TAX), book(HEAD, CAPEX, FEES, TAX)).changes
    assert (change.count, change.new.anchor.place, change.near.place) == (2, "S!A2:B3", "S!A1:B1")
    moved = changes(book(HEAD, CAPEX, FEES, TAX), book(HEAD, FEES, TAX, CAPEX))
    assert moved == [("row moved", "S!A2:B2", "S!A4:B4")]


def test_sheets_are_renamed_added_and_removed():
    old = book(Costs=[HEAD, CAPEX], Sum=[["=Costs!B2"]], Draft=[["scrap"]])
    new = book(Sum=[["=成本!B2"]], 成本=[HEAD, CAPEX], Notes=[["fresh"]])
    assert changes(old, new) == [
        ("sheet renamed", "Costs!A1", "成本!A1"),
        ("sheet added", None, "Notes!A1"),
        ("sheet removed", "Draft!A1", None),
    ]


@pytest.mark.parametrize(("old", "new"), [(1, True), (7, "7"), (5, None), (1e12, 1e12 + 0.01)])
def test_values_that_look_alike_still_differ(old, new):
    found = changes(book(HEAD, ["x", old]), book(HEAD, ["x", new]))
    assert found == [("cell changed", "S!B2", "S!B2")]


def test_a_difference_that_the_format_hides_is_shown_in_full():
    (change,) = compared("m.xlsx", book([0.1234567890123]), book([0.1234567890124])).changes
    assert words(change.new) == ["0.1234567890124"]


def test_a_csv_file_is_compared_with_what_a_workbook_shows():
    found = compared(
        "m.csv", b"Item,2025\nCapex,4841.5\nFees,300\n", book(HEAD, CAPEX, FEES), "m.xlsx"
    )
    assert places(found) == [("cell changed", "B3", "S!B3")]


def test_a_row_is_found_among_rows_that_all_changed_and_the_list_is_cut():
    old = [f"INV{n},north,{n % 7},open" for n in range(2500)]
    new = [line.replace("open", "paid") for line in old]
    new.insert(5, "NEW,south,9,void")
    found = compared("m.csv", *("\n".join(["id,area,n,state", *s]).encode() for s in (old, new)))
    assert (found.total, len(found.changes)) == (2501, 2000)
    assert places(found)[5:7] == [("row added", None, "A7:D7"), ("cell changed", "D7", "D8")]


def test_too_many_cells_are_refused(monkeypatch):
    monkeypatch.setattr(files, "MOST_CELLS", 3)
    with pytest.raises(InputError, match=r"m\.xlsx: it has over 3 cells"):
        changes(book(HEAD, CAPEX), book(HEAD))


def test_an_empty_sheet_can_be_compared():
    assert changes(book(), book()) == []
    assert changes(book(), book(HEAD, CAPEX)) == [("row added", None, "S!A1:B2")]


def test_a_table_that_grew_and_was_retitled_keeps_its_columns():
    more = [[f"Term {n}", n + 0.5, n] for n in range(12)]
    new = book(["Loan terms", "Bank A", "Bank B"], [*CAPEX, 1], ["Fees", 300, 2], *more)
    assert changes(book(HEAD, CAPEX, FEES), new) == [
        ("column added", None, "S!C1:C15"),
        ("cell changed", "S!A1", "S!A1"),
        ("cell changed", "S!B1", "S!B1"),
        ("cell changed", "S!B3", "S!B3"),
        ("row added", None, "S!A4:C15"),
    ]
