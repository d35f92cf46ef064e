import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goldpin.documents.citations.citing import cite
from goldpin.documents.citations.mentions import MOST_MENTIONS
from support.citing import book_bytes, shelf_of
from support.pages import pdf_bytes

SHELF = shelf_of(
    {
        "a.xlsx": book_bytes({"Data": {"A1": "Total", "B7": 1234.5}}),
        "a.pdf": pdf_bytes("a b c"),
        "a.md": b"# 1. One\n\ntwo\n",
        "empty.csv": b"",
    }
)
PIECES = [
    *"!#:=\"'“”`*(),，.;-/\\\0\n😀İ²٣%万第页行列段节表一十前到",
    *["a.xlsx", "a.pdf", "a.md", "empty.csv", "b.docx", "Data", "B7", "$B$7", "XFE9999999", "L2"],
    *["page", "slides", "lines", "row", "columns", "sheet", "section", "paragraph", "last", "of"],
    *["0", "1", "1,234", "1e99", "9999999", "SUM(", "->", "is", "not", "Oct", "2024-13-45"],
    *[" "] * 25,
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join), st.booleans())
def test_any_text_gives_ordered_citations_whose_pins_open(text, checked):
    documents = dict(zip((f.path for f in SHELF.files), SHELF.documents(SHELF.files), strict=True))
    after = 0
    for citation in cite(text, SHELF, checked=checked):
        assert citation.start <= citation.link[0] < citation.link[1] <= citation.end <= len(text)
        assert citation.link[0] >= after
        after = citation.end
        if citation.pin:
            assert citation.pin.anchor.quote in documents[citation.pin.path].text_at(
                citation.pin.anchor.place
            )


@pytest.mark.parametrize(
    "unit", ["“", "'", '"a ', "B7==(", "B7='", "1,", "a/", "page 1, ", "Data "]
)
def test_a_long_hostile_text_comes_to_an_end(unit):
    found = cite("Data!B7 = 1234.5; " + unit * 100_000, SHELF)
    assert found[0].status == "confirmed"
    assert len(found) <= MOST_MENTIONS
