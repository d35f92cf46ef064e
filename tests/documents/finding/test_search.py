import pickle
import random
from datetime import date
from io import BytesIO

import docx
import pymupdf
import pytest
from openpyxl.comments import Comment

from goldpin.documents.citations.figures import Figure
from goldpin.documents.finding.building import index_document, index_file
from goldpin.documents.finding.likeness import compare
from goldpin.documents.finding.search import MOST_HITS, Query, number_spots, search
from goldpin.documents.reading import read_complete
from support.workbooks import openpyxl_book


def hits(index, text):
    return search(index, Query.parse(text)).hits


def in_text(line, text):
    found = hits(index_file("a.txt", line.encode()), text)
    return [(hit.anchor.quote, str(hit.likeness)) for hit in found]


def in_cells(cells, text, arrange=None):
    found = hits(index_file("a.xlsx", openpyxl_book(cells, arrange)), text)
    return [(hit.anchor.place.removeprefix("Data!"), str(hit.likeness)) for hit in found]


@pytest.mark.parametrize(
    ("text", "value", "mark"),
    [
        ("4,841.5", 4841.5, ""),
        ("４，８４１．５", 4841.5, ""),
        ("4841。5", 4841.5, ""),
        ("$4,841.50", 4841.5, ""),
        ("191,322", 191_321.56, "rounded"),
        ("114,813", 114_812.5, "rounded"),
        ("4,841.5", 4_841_500, "scaled: thousands"),
        ("4,841,500", 4841.5, "scaled: thousands"),
        ("$4.8 million", 4_841_500, "rounded"),
        ("4.84", 4_841_500, "scaled: millions, rounded"),
        ("484.15万", 4_841_500, ""),
        ("484.15万元", 484.15, "scaled: 万"),
        ("1.2亿", 120_000_000, ""),
        ("123,000,000", 1.23, "scaled: 亿"),
        ("15.825%", 0.15825, ""),
        ("15.825", 0.15825, "scaled: percent"),
        ("70%", 70, "scaled: percent"),
        ("(592.3)", -592.3, ""),
        ("592.3", -592.3, "other sign"),
        ("0", 0, ""),
    ],
)
def test_a_number_finds_its_cell_and_says_how_it_differs(text, value, mark):
    assert in_cells({"B2": value}, text) == [("B2", mark)]


@pytest.mark.parametrize(
    ("text", "value"),
    [("191,322", 191_323.01), ("10", 9.75), ("800", 8), ("4841.5", 4842), ("5", 5000), ("0", 0.2)],
)
def test_another_number_is_not_found(text, value):
    assert in_cells({"B2": value}, text) == []


@pytest.mark.parametrize(
    ("line", "text", "found"),
    [
        ("It costs $4.84m in all.", "4,841,500", [("$4.84m", "rounded")]),
        ("合计４，８４１．５千美元。", "4841500", [("４，８４１．５千美元", "")]),
        ("约484万元", "4,841,500", [("484万元", "rounded")]),
        ("A load of 220kg (or 1,220).", "220", [("220", "")]),
        ("SKU-0107 and 108.6 and 2107", "107", []),
        ("The share is 27.7%.", "27.73%", [("27.7%", "rounded")]),
        ("It is 4841.5, or 4,841.5.", '"4,841.5"', [("4,841.5", "")]),
        ("İ 📉 Net  TOTAL", "net total", [("Net  TOTAL", "")]),
        ("岸电许可仍在审批中", "审批", [("审批", "")]),
        ("the shipyard’s letter", "shipyard's", [("shipyard’s", "")]),
        ("a (b) [c] \\d", "(b) [c] \\", [("(b) [c] \\", "")]),
        ("They decided 10 of them.", "10 December", []),
    ],
)
def test_numbers_and_words_in_prose(line, text, found):
    assert in_text(line, text) == found


@pytest.mark.parametrize(
    "text", ["2026-11-30", "30 November 2026", "Nov 30", "11/30/2026", "2026年11月30日", "11月30日"]
)
def test_a_date_is_found_however_it_is_written(text):
    cells = {"A1": date(2026, 11, 30), "A2": "by November 30, 2026", "A3": date(2026, 11, 3)}
    assert in_cells(cells, text) == [("A1", ""), ("A2", "")]


def test_a_date_is_not_found_in_another_year_and_a_month_finds_its_days():
    cells = {"A1": date(2025, 11, 30), "A2": date(2026, 11, 3)}
    assert in_cells(cells, "30 Nov 2026") == []
    assert in_cells(cells, "November 2026") == [("A2", "")]


def test_exact_hits_come_first_and_computed_results_and_comments_count():
    def comment(sheet):
        sheet["C9"].comment = Comment("Was 191,322 in May", "")

    cells = {"A1": 191_321.56, "A2": "=190000+1322"}
    assert in_cells(cells, "191,322", comment) == [("A2", ""), ("C9", ""), ("A1", "rounded")]


def test_a_cell_comes_with_the_labels_of_its_row_and_column():
    index = index_file("a.csv", b"Project,2027,2028\nPier,310,12\nFerry,4841.5,7\n")
    (hit,) = hits(pickle.loads(pickle.dumps(index)), "4,841.5")
    assert (hit.anchor.place, hit.context) == ("B3", "Ferry · 2027")


def test_each_hit_in_word_and_pdf_quotes_what_its_offsets_pick_out():
    memo = docx.Document()
    memo.sections[0].header.paragraphs[0].text = "Draft at 4,841.5"
    memo.add_paragraph("📉 First line\nthen 4,841.5 again")
    memo.add_table(1, 2).cell(0, 1).text = "4841.50"
    memo.save(word := BytesIO())
    with pymupdf.open() as pdf:
        pdf.new_page().insert_text((50, 50), "The price of the new\nferry is 4,841.5")
        paged = pdf.tobytes()
    for name, data, text, places in [
        ("a.docx", word.getvalue(), "4841.5", ["", "P1", "T1R1C2"]),
        ("a.pdf", paged, "4841.5", ["page=1"]),
        ("a.pdf", paged, "new ferry", ["page=1"]),
    ]:
        document = read_complete(name, data)
        anchors = [hit.anchor for hit in hits(index_document(document), text)]
        assert [anchor.place for anchor in anchors] == places
        assert all(document.text_at(a.place)[a.start : a.end] == a.quote for a in anchors)


def test_a_long_list_is_cut_and_says_so():
    index = index_file("a.csv", b"n\n" + b"77\n" * 500)
    found = search(index, Query.parse("77"))
    assert (len(found.hits), found.is_cut) == (MOST_HITS, True)
    assert len(search(index, Query.parse("77"), None).hits) == 500


def test_a_damaged_file_says_why_it_cannot_be_searched():
    index = index_file("a.xlsx", b"no workbook")
    assert index.problem
    assert hits(index, "1") == hits(index, "no") == []


def test_the_index_misses_nothing_that_a_scan_would_find():
    chance = random.Random(6)

    def written():
        value = chance.choice([4841.5, 191_321.56, 27.73, 99.96, 1250]) * 10 ** chance.randint(
            -4, 4
        )
        return f"{value:,.{chance.randint(0, 3)}f}{chance.choice(['', '', 'k', '%', '万', 'm'])}"

    lines = [written() for _ in range(400)]
    index = index_file("a.txt", "\n".join(lines).encode())
    for _ in range(150):
        sought = Figure.parse(written())
        scanned = {n for n, line in enumerate(lines) if compare(sought, Figure.parse(line))}
        assert {spot.entry for spot in number_spots(index, sought, None)} == scanned, sought


def test_a_number_is_found_without_its_cents():
    assert len(in_cells({"A1": 191321.56, "A2": 191322.6}, "$191,321")) == 1
    for text in ("191,321", '"191,321"'):
        assert len(in_text("Paid $191,321.56 of 191,321,000.", text)) == 1 + (text[0] != '"')
