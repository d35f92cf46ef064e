import pytest
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import PatternFill

from goldpin.documents.workbook.dressing import conditional
from goldpin.documents.workbook.dressing.job import dressing_job
from goldpin.documents.workbook.dressing.model import Bar
from support.data import data_path
from support.workbooks import calculated, edited, openpyxl_book, xlsxwriter_book

RED, BLUE = "#ff0000", "#0000ff"
NUMBERS = [10, 20, 30, 40, 100]


def dressed(data):
    book = calculated(data)
    return dressing_job(book, book.sheets[0])()


def book_with(values, *rules, area=None):
    def arrange(book, sheet):
        sheet.write_column("A1", values)
        other = book.add_worksheet("Limits")
        other.write("A1", 25)
        book.define_name("Limit", "=Limits!$A$1")
        for rule in rules:
            looks = book.add_format(rule.get("format", {"bg_color": RED}))
            sheet.conditional_format(area or f"A1:A{len(values)}", rule | {"format": looks})

    return xlsxwriter_book(arrange)


def looks(values, *rules):
    dressing = dressed(book_with(values, *rules))
    return [dressing.looks.row(row).get(1) for row in range(1, len(values) + 1)]


def cell(criteria, **more):
    return {"type": "cell", "criteria": criteria, **more}


def formula(text, **more):
    return {"type": "formula", "criteria": text, **more}


@pytest.mark.parametrize(
    ("rule", "values", "chosen"),
    [
        (cell(">", value=30), NUMBERS, [40, 100]),
        (cell(">=", value="Limit"), NUMBERS, [30, 40, 100]),
        (cell("between", minimum=40, maximum=20), NUMBERS, [20, 30, 40]),
        (cell("not between", minimum=20, maximum=40), NUMBERS, [10, 100]),
        (cell("==", value='"late"'), ["Late", "on time"], ["Late"]),
        (cell("<", value=5), [None, "text", 9], [None]),
        (cell("<", value=0), ["=1-3", "=3-1"], ["=1-3"]),
        (formula("=A1>2*A2"), [9, 4, 3], [9, 3]),
        (formula("=$A1>Limits!$A$1"), NUMBERS, [30, 40, 100]),
        (formula("=MOD(ROW(),2)=0"), NUMBERS, [20, 40]),
        (formula("=1/(A1-20)"), NUMBERS, [10, 30, 40, 100]),
        ({"type": "top", "value": 2}, [5, 9, 5, 1, "x"], [5, 9, 5]),
        ({"type": "bottom", "value": 50, "criteria": "%"}, NUMBERS, [10, 20]),
        ({"type": "average", "criteria": "above"}, NUMBERS, [100]),
        ({"type": "average", "criteria": "equal or above"}, NUMBERS, [40, 100]),
        ({"type": "average", "criteria": "1 std dev below"}, [0, 9, 10, 11], [0]),
        ({"type": "duplicate"}, ["a", "A", 1, 2, None, None], ["a", "A"]),
        ({"type": "unique"}, ["a", "A", 1, None], [1]),
        ({"type": "text", "criteria": "containing", "value": "逾期"}, ["已逾期", "好"], ["已逾期"]),
        ({"type": "text", "criteria": "begins with", "value": "a"}, ["Ab", "ba"], ["Ab"]),
        ({"type": "blanks"}, [None, " ", 0], [None, " "]),
        ({"type": "errors"}, ["=1/0", 1], ["=1/0"]),
    ],
)
def test_a_rule_picks_its_cells(rule, values, chosen):
    found = looks(values, rule)
    assert [value for value, look in zip(values, found, strict=True) if look] == chosen
    assert {look.emphasis.fill for look in found if look} == {RED}


def test_a_text_rule_needs_no_formula():
    data = book_with(["xay", "b"], {"type": "text", "criteria": "containing", "value": "a"})
    written = '<formula>NOT(ISERROR(SEARCH("a",A1)))</formula>'
    assert list(dressed(edited(data, "xl/worksheets/sheet1.xml", written, "")).looks.rows()) == [1]


def test_a_formula_moves_from_the_first_cell_of_its_range():
    def arrange(sheet):
        rule = FormulaRule(['$A2="late"'], fill=PatternFill("solid", bgColor="FF0000"))
        sheet.conditional_formatting.add("A2:B1048576", rule)

    dressing = dressed(openpyxl_book({"A1": "late", "A2": "no", "A3": "late"}, arrange))
    assert {row: list(dressing.looks.row(row)) for row in dressing.looks.rows()} == {3: [1, 2]}


def test_the_earlier_rule_wins_and_may_stop_the_rest():
    later = cell(">", value=0, format={"bg_color": BLUE, "bold": True})
    first, second, third = looks(
        [1, 2, 3], cell("==", value=1, stop_if_true=True), cell("==", value=2), later
    )
    shown = [(each.emphasis.fill, each.emphasis.bold) for each in (first, second, third)]
    assert shown == [(RED, None), (RED, True), (BLUE, True)]


@pytest.mark.parametrize(
    ("values", "rule"),
    [
        ([1], formula("=RAND()>A1")),
        ([1], formula("=A1>>")),
        (["=RAND()"], cell(">", value=-1)),
        ([1, "=RAND()"], {"type": "top", "value": 1}),
    ],
)
def test_a_rule_in_doubt_colours_nothing_and_holds_back_later_ones(values, rule):
    look = looks(values, rule, formula("=TRUE"))[0]
    assert look.doubt
    assert look.emphasis.fill is None


def test_a_colour_scale_blends_between_its_points():
    colours = {"min_color": "#000000", "mid_color": "#808080", "max_color": "#ffffff"}
    found = looks([0, 5, 10, 60, 110, "x"], {"type": "3_color_scale", **colours})
    fills = [look and look.emphasis.fill for look in found]
    assert fills == ["#000000", "#404040", "#808080", "#c0c0c0", "#ffffff", None]


def test_data_bars_run_both_ways_from_zero():
    rule = {"type": "data_bar", "data_bar_2010": True, "bar_color": BLUE}
    assert [look.bar for look in looks([-10, 10, 30], rule)] == [
        Bar(0.25, 0, RED),
        Bar(0.25, 0.5, BLUE),
        Bar(0.25, 1, BLUE),
    ]


@pytest.mark.parametrize(("reverse", "numbers"), [(False, [0, 0, 1, 2]), (True, [2, 2, 1, 0])])
def test_icons_go_by_thirds(reverse, numbers):
    rule = {"type": "icon_set", "icon_style": "3_arrows", "reverse_icons": reverse}
    found = looks([0, 32, 33, 100], rule | {"icons_only": True})
    assert [look.icon.number for look in found] == numbers
    assert all(look.hides_value for look in found)


def test_rows_that_there_was_no_time_for_are_named(monkeypatch):
    monkeypatch.setattr(conditional, "PATIENCE", -1)
    dressing = dressed(book_with([1] * 300, cell(">", value=0)))
    assert max(dressing.looks.rows()) == 255
    assert list(map(str, dressing.unreached)) == ["Data!A256:A300"]


def test_a_threshold_may_be_a_name_that_sums_a_table():
    dressing = dressed(data_path("office/simple-monthly-budget.xlsx").read_bytes())
    assert dressing.looks.row(4)[5].bar.end == pytest.approx(2336 / 3750)
