from goldpin.documents.finding.building import index_file
from goldpin.documents.finding.evidence import Source, likely_evidence
from goldpin.model.files import FileKind, PreservedFile
from support.evidence_sample import drawn
from support.evidence_trial import labels, ranks

TAXES = """Country,Gross,Withheld
France,344312,51646.8
Germany,231929,36702.76
Total,1043750,191321.56
"""


def evidence(item, **files):
    sources = [
        Source(PreservedFile(name, "", FileKind.DELIVERABLE), index_file(name, text.encode()))
        for key, text in files.items()
        for name in [key.replace("_", ".")]
    ]
    suggestions, unmatched = likely_evidence(item, sources)
    return [(hit.anchor.place, hit.anchor.quote) for _, hit in suggestions], unmatched


def test_a_number_is_matched_at_the_precision_of_the_item():
    places, unmatched = evidence("Total withholding equals 191,322 USD.", a_csv=TAXES)
    assert (places[0], unmatched) == (("C4", "191321.56"), [])


def test_a_number_that_is_nowhere_is_named_and_its_row_is_still_offered():
    places, unmatched = evidence("Tax withheld in Germany equals 35,000 USD.", a_csv=TAXES)
    assert (places[0], unmatched) == (("C3", "36702.76"), ["35,000 USD"])


def test_an_item_that_shares_nothing_with_the_files_has_no_places():
    assert evidence("The tone is polite.", a_csv=TAXES) == ([], [])
    assert evidence("", a_csv=TAXES) == ([], [])


def test_a_code_picks_the_row_among_many_with_the_number():
    rows = "".join(f"PO{1000 + n},SKU-{n % 7:04},60\n" for n in range(2000))
    places, _ = evidence("PO2900 ordered 60 units.", a_csv="Order,SKU,Units\n" + rows)
    assert places[0] == ("C1902", "60")


def test_a_tolerance_is_not_looked_for():
    _, unmatched = evidence("Automation is 8.40% ±1.5 points.", a_txt="Automation: 8.4%")
    assert unmatched == []


def test_dates_names_and_quoted_phrases_are_found():
    memo = "Thanks.\nOffers lapse on 2026-11-30.\nWe met Tidewell.\nThis is not legal advice.\n"
    for item, place in [
        ("It gives 30 November 2026.", ("L2", "2026-11-30")),
        ("It names Tidewell.", ("L3", "We met Tidewell.")),
        ("It says “not legal advice”.", ("L4", "not legal advice")),
    ]:
        assert evidence(item, a_txt=memo)[0] == [place]


def test_it_works_in_chinese():
    note = "交付说明\n三年资本支出合计 9,574.9 千美元。\n岸电许可仍在审批中。其余不变。\n"
    assert evidence("资本支出为９５７.４９万美元。", a_md=note)[0][0] == ("L2", "9,574.9 千美元")
    assert evidence("说明岸电许可已获批准。", a_md=note)[0][0] == ("L3", "岸电许可仍在审批中。")


def test_the_labels_are_of_the_seeded_draw():
    labelled = [(each["task"], each["system"], each["item"]) for each in labels()]
    assert labelled == [draw for draw, _ in zip(drawn(), labelled, strict=False)]


def test_the_right_place_is_among_the_first_three_for_54_of_60_real_items():
    found = ranks()
    assert len(found) == 60
    assert sum(rank in (1, 2, 3) for rank in found) >= 54
