from PySide6.QtWidgets import QApplication

from support import stored


def type_in_box(ann, text):
    assert QApplication.activePopupWidget()
    ann.type(text)
    ann.press("Return")


def test_one_key_pins_several_ranges_and_typing_a_place_gives_no_verdict(ann, study):
    ann.press("J Ctrl+G")
    type_in_box(ann, "B1, A2")
    assert stored.verdicts(study) == {}
    ann.press("2 P")
    (finding,) = stored.findings(study, "capex")
    assert [pin["location"] for pin in finding["pins"]] == [
        "model.xlsx#'Cash flow'!B1",
        "model.xlsx#'Cash flow'!A2",
    ]


def test_escape_closes_the_filter_and_the_keys_return_to_the_window(ann, study):
    ann.press("J Alt+Down")
    ann.type("1")
    assert QApplication.activePopupWidget().field.text() == "1"
    ann.press("Esc")
    assert (QApplication.activePopupWidget(), stored.verdicts(study)) == (None, {})
    ann.press("1")
    assert stored.verdicts(study) == {"capex": "met"}
