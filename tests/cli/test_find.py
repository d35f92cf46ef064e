import json

import pytest
from click.testing import CliRunner

from goldpin.api import find
from goldpin.cli.main import goldpin
from goldpin.model.errors import InputError
from support.workbooks import openpyxl_book


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cells = {"A1": "Ferry", "B1": 4841.5, "C1": "=B1*2", "C2": 9, "C3": "=B3*2"}
    (tmp_path / "model.xlsx").write_bytes(openpyxl_book(cells))
    (tmp_path / "memo.txt").write_text("The ferry costs $4.84m.\n")
    (tmp_path / "broken.pdf").write_text("no pdf")


def run(*arguments):
    return CliRunner().invoke(goldpin, ["find", *arguments])


def test_exact_hits_are_printed_before_scaled_ones():
    assert run("4,841.5", "memo.txt", "model.xlsx").output.splitlines() == [
        "model.xlsx#Data!B1\t4841.5\texact\tFerry",
        "memo.txt#L1\t$4.84m\tscaled: thousands, rounded\tThe ferry costs $4.84m.",
    ]


def test_a_folder_is_searched_and_what_was_left_out_is_named():
    found = json.loads(run("--item", "The ferry costs 9,999.", ".", "--json").output)
    assert found["places"][0]["location"] == "memo.txt#L1"
    assert found["notes"][0].startswith("Not searched: broken.pdf.")
    assert found["notes"][1] == "9,999: no direct match; it may be derived."


def test_tracing_and_typed_numbers_from_python():
    traced = find("model.xlsx", "memo.txt", trace="data!b1")
    assert list(traced["location"]) == ["model.xlsx#Data!C1", "memo.txt#L1"]
    assert traced["match"][0] == "dependent"
    assert list(find("memo.txt", "model.xlsx", trace="L1")["place"]) == ["Data!B1"]
    assert list(find("model.xlsx", typed=True)["place"]) == ["Data!C2"]
    assert find("memo.txt", query="pier").attrs["notes"] == ["Nothing was found."]


@pytest.mark.parametrize(
    ("names", "request_", "message"),
    [
        ([], {"query": "1"}, "at least one file"),
        (["memo.txt"], {"query": " "}, "Give one of"),
        (["memo.txt"], {"query": "1", "typed": True}, "Give one of"),
        (["absent.txt"], {"query": "1"}, "absent.txt"),
        (["memo.txt"], {"trace": "L9"}, "not one line"),
        (["model.xlsx"], {"trace": "Debt!A1"}, "no sheet “Debt”"),
    ],
)
def test_bad_input_gets_a_message(names, request_, message):
    with pytest.raises(InputError, match=message):
        find(*names, **request_)
