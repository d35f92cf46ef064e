from io import BytesIO

import docx
import pptx
import pytest

from goldpin.documents.printing import PrintedDeck, PrintedText
from goldpin.documents.printing.places import PrintedPlaces
from goldpin.documents.reading import read_complete
from goldpin.model.places import Anchor
from support.pages import pdf_bytes
from support.small_study import workbook_bytes

PAGES = (
    "1. Capex comes to 4,249.2 after\nthe correction.\nSee the notes below.\n2",
    "See the notes below.",
)


def saved(file):
    file.save(data := BytesIO())
    return data.getvalue()


@pytest.fixture(scope="module")
def printout():
    return read_complete("a.pdf", pdf_bytes(*PAGES))


@pytest.fixture(scope="module")
def memo(printout):
    file = docx.Document()
    for text in ("", "Capex comes to 4,249.2 after the correction.", *["See the notes below."] * 2):
        file.add_paragraph(text)
    return PrintedPlaces(read_complete("a.docx", saved(file)), printout)


def selected(words, page=0):
    start = PAGES[page].rindex(words)
    return Anchor(f"page={page + 1}", words, start, start + len(words), (0.1, 0.1, 0.2, 0.2))


def test_words_that_occur_once_get_their_paragraph(memo):
    pin = Anchor("P2", "after the correction", 23, 43)
    assert memo.in_file(selected("after\nthe correction")) == [pin]
    assert [(at.place, at.quote) for at in memo.on_pages(pin)] == [
        ("page=1", "after\nthe correction")
    ]


def test_a_short_selection_is_known_by_its_line(memo):
    assert memo.in_file(selected("correction")) == [Anchor("P2", "correction", 33, 43)]


@pytest.mark.parametrize("words", ["2", "See the notes below.", "1."])
def test_what_could_be_anywhere_gets_no_place(memo, words):
    assert memo.in_file(selected(words)) == [Anchor(quote=words)]


def test_a_pin_on_repeated_words_is_not_drawn(memo):
    assert memo.on_pages(Anchor("P3", "See the notes below.", 0, 20)) == []
    assert memo.on_pages(Anchor("P99")) == []


def test_a_workbook_gets_the_quote_alone(printout):
    places = PrintedPlaces(read_complete("a.xlsx", workbook_bytes()), printout)
    assert places.in_file(selected("Capex")) == [Anchor(quote="Capex")]
    assert [at.place for at in places.on_pages(Anchor(quote="Capex"))] == ["page=1"]
    assert places.on_pages(Anchor("'Cash flow'!A1", "Capex")) == []


@pytest.mark.parametrize(("slides", "place"), [(2, "slide=2"), (3, "")])
def test_a_page_is_a_slide_only_if_their_counts_agree(printout, slides, place):
    deck = pptx.Presentation()
    for _ in range(slides):
        deck.slides.add_slide(deck.slide_layouts[6])
    (pin,) = PrintedPlaces(read_complete("a.pptx", saved(deck)), printout).in_file(
        selected("notes", 1)
    )
    assert (pin.place, pin.quote, pin.start) == (place, "notes", None)


def test_an_old_deck_has_slides_and_keeps_offsets_that_fit(printout):
    deck = PrintedDeck(**vars(printout))
    assert [each.place for each in deck.passages()] == ["slide=1", "slide=2"]
    places = PrintedPlaces(deck, printout)
    assert places.on_pages(Anchor("slide=2", "notes", 8, 13)) == [Anchor("page=2", "notes", 8, 13)]
    assert places.on_pages(Anchor("slide=2", "notes", 1, 6)) == [Anchor("page=2", "notes")]


def test_a_pin_from_another_computer_is_found_by_its_quote(printout):
    places = PrintedPlaces(PrintedText(printout, "\n".join(PAGES)), printout)
    (pin,) = places.in_file(selected("notes", 1))
    assert pin.place == ""
    assert [at.place for at in places.on_pages(pin)] == ["page=2"]
    assert [at.start for at in places.on_pages(Anchor("", "4,249.2", 3, 10))] == [18]
