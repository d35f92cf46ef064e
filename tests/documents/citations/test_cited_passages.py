from functools import cache

import docx
import pytest

from goldpin.documents.citations.citing import cite
from support.citing import outcomes, shelf_of, statuses
from support.decks import at, deck_bytes, new_slide
from support.pages import pdf_bytes
from support.word import add_table, png, saved

NOTE = (
    "# 交付说明\n\n📉 月租金由 25,000 元调整为 **30,000** 元。\nSee the [lease](lease.pdf) terms.\n"
)


@cache
def memo(pictured=False):
    document = docx.Document()
    document.add_heading("1. Summary", 1)
    document.add_paragraph()
    document.add_paragraph("The budget is CNY 20,000 over the cap.")
    document.add_heading("2. Risks", 1)
    document.add_paragraph("The permit is still pending.")
    add_table(document, [["Item", "Cost"], ["Rent", "360,000"]])
    if pictured:
        document.add_picture(png((8, 8), "red"))
    return saved(document)


@cache
def deck(pictured=False):
    slides = None
    for title in ("Refinancing", "Activity Analysis", "Next steps"):
        slides, slide = new_slide(slides, layout=5)
        slide.shapes.title.text = title
    if pictured:
        slide.shapes.add_picture(png((8, 8), "red"), *at(9, 9))
    return deck_bytes(slides)


@cache
def report():
    return pdf_bytes("Electrify the fleet\nby 2030", "We recom-\nmend a loan of $4,249,200", "")


@pytest.fixture
def shelf():
    files = {"Board memo (v2).docx": memo(), "deck.pptx": deck(), "report.pdf": report()}
    return shelf_of({**files, "说明.md": NOTE.encode()})


@pytest.mark.parametrize(
    ("text", "status", "location"),
    [
        ("Page 1: “Electrify the fleet by 2030,”", "confirmed", "report.pdf#page=1"),
        ("“electrify the fleet” (p. 1)", "confirmed", "report.pdf#page=1"),
        ("pages 1–2 say “a loan of”", "confirmed", "report.pdf#page=2"),
        ("report.pdf page 2: $4.25M", "confirmed", "report.pdf#page=2"),
        ("It urges “Electrify the fleet”.", "confirmed", "report.pdf#page=1"),
        ("第二页", "found", "report.pdf#page=2"),
        ("PDF, last page", "found", "report.pdf#page=3"),
        ("page 2 omits “a covenant”", "found", "report.pdf#page=2"),
        ("page 2: “a covenant” is missing", "found", "report.pdf#page=2"),
        ("Page 1: “Electrify the fleet by 2035”", "differs", "report.pdf#page=1"),
        ("Page 1: “Sell every ship”", "differs", "report.pdf#page=1"),
        ("report.pdf page 9", "missing", "report.pdf#page=9"),
        ("Page 2: “Electrify the fleet”", "ambiguous", "report.pdf#page=1"),
        ("Page 2: “We recommend a loan”", "ambiguous", "report.pdf#page=2"),
        ("Page 2: “a loan of $4.2M”", "ambiguous", "report.pdf#page=2"),
        ("Page 3: “Sell every ship”", "ambiguous", "report.pdf#page=3"),
        ("report.pdf 第1页“全部船只改为电动”", "ambiguous", "report.pdf#page=1"),
        ("report.pdf pages 2-9", "ambiguous", "report.pdf#page=2"),
        ("Slide 3 is titled 'Next steps'", "confirmed", "deck.pptx#slide=3"),
        ("第2张幻灯片", "found", "deck.pptx#slide=2"),
        ("deck.pptx 第2页", "found", "deck.pptx#slide=2"),
        ("the “Activity Analysis” slide", "found", "deck.pptx#slide=2"),
        ("slide 3, row 2", "found", "deck.pptx#slide=3"),
        ("slide 9", "missing", "deck.pptx#slide=9"),
        ("There is no slide 9", "ambiguous", None),
        ("说明.md 第3行：“调整为 30,000 元”", "confirmed", "说明.md#L3"),
        ("见说明.md:4 “See the lease terms”", "confirmed", "说明.md#L4"),
        ("lines 3-4 of 说明.md", "found", "说明.md#L3-L4"),
        ("说明.md#L3 “调整为 35,000 元”", "differs", "说明.md#L3"),
        ("说明.md line 40", "missing", "说明.md#L40"),
    ],
)
def test_pages_slides_and_lines(shelf, text, status, location):
    assert outcomes(text, shelf) == [(status, location)]


@pytest.mark.parametrize(
    ("text", "status", "place"),
    [
        ("#P3 “20,000 over”", "confirmed", "#P3"),
        ("#T1R2C2 = 360000", "confirmed", "#T1R2C2"),
        (" page 4: “still pending”", "confirmed", "#P5"),
        (': "The permit is … pending"', "confirmed", "#P5"),
        (", section 2", "found", "#P4"),
        (" 表1", "found", "#T1R1C1"),
        (" last paragraph", "found", "#P5"),
        (" 第2段", "ambiguous", "#P5"),
        (" page 4", "ambiguous", ""),
        (" is “thorough”", "ambiguous", ""),
        (", section 7", "ambiguous", ""),
        (": “The board approved a dividend”", "differs", ""),
        (" P40", "missing", "#P40"),
    ],
)
def test_a_word_file(shelf, text, status, place):
    name = "Board memo (v2).docx"
    assert outcomes(f"submission/{name}{text}", shelf) == [(status, name + place)]


def test_a_pin_selects_the_quoted_words(shelf):
    (citation,) = cite("说明.md: “月租金由 25000 元”", shelf)
    anchor = citation.pin.anchor
    assert (anchor.place, anchor.quote, anchor.start) == ("L3", "月租金由 25,000 元", 2)


def test_words_may_be_in_a_picture():
    plain = shelf_of({"a.docx": memo(), "a.pptx": deck()})
    pictured = shelf_of({"a.docx": memo(True), "a.pptx": deck(True)})
    for text in ("a.docx: “Sales by region”", "slide 3: “Sales by region”"):
        assert (statuses(text, plain), statuses(text, pictured)) == ("differs", "ambiguous")


def test_a_page_beyond_the_end_may_be_another_document_s():
    own = {"report.pdf": report()}
    assert statuses("page 9", shelf_of(own)) == "missing"
    assert statuses("page 9 of the Handbook", shelf_of(own)) == "ambiguous"
    assert statuses("page 9", shelf_of(own, absent=["rules.pdf"])) == "ambiguous"
    for path, data in (("inputs/rules.pdf", pdf_bytes(*"123456789")), ("memo.docx", memo())):
        assert statuses("page 9", shelf_of({**own, path: data})) == "ambiguous"


def test_a_lone_line_is_a_link_only_where_text_files_are_what_was_delivered(shelf):
    assert cite("(Line 3)", shelf) == ()
    assert outcomes("(Line 3)", shelf, ["说明.md"]) == [("found", "说明.md#L3")]
    assert statuses("(Line 3)", shelf_of({"说明.md": NOTE.encode()})) == "found"
