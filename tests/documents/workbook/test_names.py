import pytest

from goldpin.model.errors import InputError
from support.workbooks import calculated, xlsxwriter_book


@pytest.fixture(scope="module")
def book():
    def arrange(book, sheet):
        sheet.write_column("B1", [0.25, 7])
        book.add_worksheet("US$ costs")
        book.define_name("税率", "=Data!$B$1")
        book.define_name("Rate", "=Data!$B$2")
        book.define_name("'US$ costs'!Rate", "='US$ costs'!$C$3")
        book.define_name("Amounts", "=Data!$B:$B")
        book.define_name("Half", "=Data!$B$1/2")
        book.define_name("Both", "=Data!$B$1,Data!$B$9")

    return calculated(xlsxwriter_book(arrange))


@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("税率", "Data!B1"),
        ("rate", "Data!B2"),
        ("'US$ costs'!Rate", "'US$ costs'!C3"),
        ("Amounts", "Data!B1:B1048576"),
    ],
)
def test_a_name_is_a_place(book, name, place):
    assert str(book.locate(name)[1]) == place


@pytest.mark.parametrize("name", ["Half", "Both"])
def test_a_name_that_is_no_range_says_what_it_is(book, name):
    with pytest.raises(InputError, match=r"not one range of cells: it is =Data!\$B\$1"):
        book.locate(name)
