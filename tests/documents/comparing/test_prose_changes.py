import docx
import pymupdf
import pytest
from PIL import Image
from pptx import Presentation

from goldpin.documents.comparing.excerpts import excerpt
from goldpin.model.errors import InputError
from support.comparing import compared, places, words
from support.decks import deck_bytes
from support.pages import image_bytes
from support.word import add_table, saved

HEAD, CAPEX, FEES = ["Item", "Amount"], ["Capex", "4,841.5"], ["Fees", "310"]


def memo(*parts, header=""):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = header
    for part in parts:
        document.add_paragraph(part) if isinstance(part, str) else add_table(document, part)
    return saved(document)


def deck(*slides):
    made = Presentation()
    for title, body in slides:
        slide = made.slides.add_slide(made.slide_layouts[1])
        slide.shapes.title.text, slide.placeholders[1].text = title, body
    return deck_bytes(made)


def pdf(*pages):
    with pymupdf.open() as file:
        for text in pages:
            file.new_page().insert_text((72, 72), text)
        return file.tobytes()


def test_a_paragraph_is_pinned_at_its_own_number_on_each_side():
    old = memo("概述", "本期资本支出为4,841.5万元，同比上升。")
    new = memo("概述", "", "新增一段。", "再增一段。", "本期资本支出为4,249.2万元，同比下降。")
    found = compared("m.docx", old, new)
    assert places(found) == [("paragraph added", None, "P3-P4"), ("paragraph changed", "P2", "P5")]
    change = found.changes[1]
    assert (words(change.old), words(change.new)) == (["4,841.5", "上升"], ["4,249.2", "下降"])
    assert [mark.quote for mark in change.new.marks] == ["4,249.2", "下降"]


def test_table_rows_cells_and_headers():
    old = memo("Costs", [HEAD, CAPEX], header="Draft of May")
    new = memo("Costs", [HEAD, FEES, ["Capex", "4,249.2"]], header="Draft of June")
    assert places(compared("m.docx", old, new)) == [
        ("paragraph changed", "", ""),
        ("row added", None, "T1R2C1"),
        ("cell changed", "T1R2C2", "T1R3C2"),
    ]


def test_indentation_counts_in_code_but_empty_lines_do_not():
    found = compared("a.py", b"if x:\n    y()\nz()\n", b"if x:\n\n    y()\n    z()\n")
    assert places(found) == [("line changed", "L3", "L4")]


def test_slides_are_followed_to_their_new_numbers():
    costs, risks, plan = ("Costs", "Capex is 4,841.5"), ("Risks", "None"), ("Plan", "Build it")
    ask, end = ("Ask", "Approve the loan"), ("End", "Thanks")
    old = deck(end, costs, risks, plan, ask)
    new = deck(("Agenda", "Five points"), ("Costs", "Capex is 4,249.2"), risks, plan, end)
    found = compared("d.pptx", old, new)
    assert places(found) == [
        ("slide added", None, "slide=1"),
        ("line changed", "slide=2", "slide=2"),
        ("slide removed", "slide=5", None),
        ("slide moved", "slide=1", "slide=5"),
    ]
    assert found.changes[1].new.anchor.quote == "4,249.2"


def test_text_that_only_flows_differently_in_a_pdf_is_no_change():
    old = pdf("Title\nThe loan is sized on\ncapex of 4,841.5 in all.\nNext\nOne two\nthree", "End")
    new = pdf(
        "Cover",
        "Title\nThe loan is sized\non capex of 4,249.2 in all.\nNext\nOne",
        "two three\nEnd",
    )
    found = compared("r.pdf", old, new)
    assert places(found) == [("page added", None, "page=1"), ("line changed", "page=1", "page=2")]
    assert words(found.changes[1].new) == ["4,249.2"]


def test_pages_without_text_are_named():
    found = compared("r.pdf", pdf("a", ""), pdf("a"))
    assert found.notes == ["r.pdf: 1 of its 2 pages had no text to compare."]


def test_files_of_different_kinds():
    found = compared("m.docx", memo("Capex is 5.", "Done"), pdf("Capex is 6.\nDone"), "m.pdf")
    assert places(found) == [("line changed", "P1", "page=1")]
    found = compared("t.csv", b"Item,Amount\nFees,300\n", memo([HEAD, FEES]), "m.docx")
    assert places(found) == [("row changed", "A2:B2", "T1R2C2")]


def test_pictures_differ_in_a_region():
    picture = Image.new("RGB", (10, 10), "white")
    old = image_bytes(picture)
    picture.putpixel((2, 5), (0, 0, 0))
    (change,) = compared("p.png", old, image_bytes(picture)).changes
    assert change.new.anchor.region == (0.2, 0.5, 0.3, 0.6)
    assert not compared("p.png", old, old).changes
    with pytest.raises(InputError, match="another picture"):
        compared("p.png", old, b"text", "t.txt")


def test_an_excerpt_keeps_what_is_near_a_changed_word():
    text = "Of 8,982.6k, 70% is borrowed\nat 1,189.9k a year"
    assert excerpt(text, [(13, 15)], 5) == [("…, ", False), ("70", True), ("% is …", False)]
    assert excerpt(text, [(20, 28)], 30)[-1] == (" | at 1,189.9k a year", False)
