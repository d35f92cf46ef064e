from datetime import date

from openpyxl.chart import BarChart, Reference, ScatterChart, Series

from goldpin.documents.workbook.dressing.job import dressing_job
from support.workbooks import calculated, edited, openpyxl_book, xlsxwriter_book

CELLS = {"B1": "收入", "A2": "Q1", "B2": 4, "A3": "Q2", "B3": "=B2*2", "A4": "Q3", "B4": 5}
PART = "xl/charts/chart1.xml"


def bars(sheet):
    chart = BarChart()
    chart.add_data(Reference(sheet, 2, 1, 2, 4), titles_from_data=True)
    chart.set_categories(Reference(sheet, 1, 2, 1, 4))
    sheet.add_chart(chart, "D2")


def charts_of(data):
    book = calculated(data)
    return list(dressing_job(book, book.sheets[0])().charts.values())


def test_a_chart_that_stores_nothing_takes_its_cells_computed_ones_too():
    (chart,) = charts_of(openpyxl_book(CELLS, bars))
    assert chart.rows() == [["", "收入"], ["Q1", "4"], ["Q2", "8"], ["Q3", "5"]]
    assert chart.sources == ["'Data'!A2:A4", "'Data'!B2:B4"]
    assert (chart.drawable, chart.omitted) == (True, [])


def test_cells_count_before_what_the_chart_stores_unless_they_are_elsewhere():
    def arrange(book, sheet):
        sheet.write_row("A1", [1, 2])
        chart = book.add_chart({"type": "line"})
        chart.add_series({"values": "=Data!$A$1:$B$1", "values_data": [7, 9]})
        sheet.insert_chart("D2", chart)

    data = xlsxwriter_book(arrange)
    (own,) = charts_of(data)
    (linked,) = charts_of(edited(data, PART, "Data!", "[1]Other!"))
    assert [datum.value for datum in own.series[0].data] == [1, 2]
    assert [datum.value for datum in linked.series[0].data] == [7, 9]
    assert linked.omitted == ["the current values of [1]Other!$A$1:$B$1"]


def test_a_result_that_is_not_trusted_is_a_named_gap():
    (chart,) = charts_of(openpyxl_book(CELLS | {"B3": "=RAND()"}, bars))
    assert [datum.value for datum in chart.series[0].data] == [4, None, 5]
    assert chart.omitted == ["points whose formulas have no result"]


def test_hidden_rows_are_left_out_and_dates_keep_their_format():
    def arrange(sheet):
        sheet.row_dimensions[3].hidden = True
        sheet["A2"].number_format = "mmm yy"
        bars(sheet)

    (chart,) = charts_of(openpyxl_book(CELLS | {"A2": date(2025, 3, 1)}, arrange))
    assert chart.categories == ["Mar 25", "Q3"]


def test_a_scatter_chart_places_points_by_their_x():
    def arrange(sheet):
        chart = ScatterChart()
        chart.series.append(Series(Reference(sheet, 2, 1, 2, 2), Reference(sheet, 1, 1, 1, 2)))
        sheet.add_chart(chart, "D2")

    (chart,) = charts_of(openpyxl_book({"A1": 0.5, "A2": 7, "B1": 1, "B2": 2}, arrange))
    assert [(datum.x, datum.value) for datum in chart.series[0].data] == [(0.5, 1), (7, 2)]


def test_a_damaged_chart_costs_only_itself():
    def arrange(sheet):
        bars(sheet)
        bars(sheet)

    assert len(charts_of(edited(openpyxl_book(CELLS, arrange), PART, "<plotArea>", "<"))) == 1


def test_a_style_of_one_colour_shades_its_series():
    def arrange(sheet):
        chart = BarChart()
        chart.style = 13
        chart.add_data(Reference(sheet, 1, 1, 3, 1))
        sheet.add_chart(chart, "D2")

    (chart,) = charts_of(openpyxl_book({"A1": 1, "B1": 2, "C1": 3}, arrange))
    dark, middle, light = (series.colour for series in chart.series)
    assert dark < middle == "#ff9bbb59" < light
