import json
from pathlib import Path

import pytest
from openpyxl import load_workbook

from goldpin.model.errors import InputError
from goldpin.model.findings import Pin
from goldpin.model.hashing import hash_bytes, hash_files
from goldpin.model.places import Anchor
from goldpin.model.verdicts import Verdict
from goldpin.study.exporting import GOLD_COLUMNS, VERDICT_COLUMNS, export, gold_rows, verdict_rows
from goldpin.study.importing import import_sources
from goldpin.study.reviewing.desk import Desk
from goldpin.study.scores import study_scores
from goldpin.study.store import Store
from support.small_study import RUBRIC, SYSTEMS, import_verdicts, make_study
from support.sources import look, news, refusal, row_counts

FILES = {"note.txt": b"Net total", "a#1.pdf": b"%PDF"}
NOTE = '=SUM(A1), "quoted"\r\né 中\x07 _x000D_\u2028 '
LINE = Pin("note.txt", hash_bytes(b"Net total"), Anchor("L1", "total", 4, 9))
REGION = Pin("a#1.pdf", hash_bytes(b"%PDF"), Anchor("page=1", region=(0.1, 1e-05, 0.5, 1.0)))
FORMATS = ["jsonl", "csv", "xlsx"]


def export_to(location, out, **options):
    return look(location, lambda store: export(store, out, **options))


def review_in_the_window(location, reviewer, whole=True):
    """Fails `capex` and `loan` by one finding, and `loan` by another, on both submissions."""
    with Store.open(location) as store:
        desk = Desk(store, reviewer)
        for review in map(desk.review, desk.tasks):
            ties, capex, loan, *faults = review.items
            review.give_verdict(ties, Verdict.MET)
            review.pin(ties, [LINE])
            review.type_text(ties, None, NOTE)
            review.report_missing(loan)
            finding = review.pin(capex, [LINE, REGION])
            review.classify(capex, finding, "cross-file inconsistency")
            review.type_text(capex, finding, NOTE)
            review.link(loan, finding)
            for fault in faults if whole else ():
                review.give_verdict(fault, Verdict.NOT_MET)


def test_a_gold_row(tmp_path, location):
    make_study(tmp_path, location, files=FILES)
    review_in_the_window(location, "Ann")
    import_verdicts(tmp_path, location, "Cy", {"capex": "no"}, reason="Old figure", blind="no")
    import_verdicts(tmp_path, location, "Bo", {"capex": "no", "ties": "no"}, reason="Old figure")
    import_verdicts(tmp_path, location, "llm", {"capex": "yes"}, role="judge", evidence="B4")
    report = export_to(location, tmp_path / "gold.jsonl")
    assert (report.rows, report.warnings) == (9, ["Items left out as disputed: 1."])
    rows = list(map(json.loads, (tmp_path / "gold.jsonl").read_text("utf-8").splitlines()))
    assert rows == look(location, gold_rows)
    row = next(r for r in rows if (r["system"], r["item"]) == (SYSTEMS[0], "capex"))
    assert tuple(row) == GOLD_COLUMNS
    review = {"verdict": "not_met", "reason": "Old figure", "blind": True, "pins": []}
    review["required"] = True
    assert row == {
        **{"project": "Refinancing", "unit": "FINAL", "system": SYSTEMS[0], "attempt": 1},
        **{"item": "capex", "description": "The corrected capex is used.", "weight": 5},
        **{"verdict": "not_met", "passed": False, "basis": "unanimous", "reason": "Old figure"},
        "reviews": [
            review | {"rater": "Ann", "reason": ""},
            review | {"rater": "Bo"},
            review | {"rater": "Cy", "blind": False},
        ],
        "findings": [
            {"id": row["findings"][0]["id"], "rater": "Ann", "kind": "cross-file inconsistency"}
            | {"note": NOTE, "items": ["capex", "loan"], "pins": [LINE.to_json(), REGION.to_json()]}
        ],
        "judges": [{"rater": "llm", "verdict": "met", "reason": "", "evidence": ["B4"]}],
        **{"judge_informed": True, "split": "test", "inclusion_probability": 1},
        **{"hurdle": False, "bonus": False, "depends_on": [], "artifact_scope": []},
        **{"tags": {"view": "sums"}, "guidance": ""},
        "item_sha256": hash_bytes(b"The corrected capex is used."),
        "item_position": 2,
        "adjudications": [],
        "blind_verdict": "not_met",
        "blind_basis": "unanimous",
        "submission_sha256": hash_files({name: hash_bytes(data) for name, data in FILES.items()}),
    }


def test_what_makes_gold_and_what_passes(tmp_path):
    location = make_study(tmp_path, files=FILES)
    import_verdicts(tmp_path, location, "llm", {"capex": "met"}, role="judge")
    import_verdicts(
        tmp_path, location, "Ann", {"ties": "no", "loan": "n/a"}, reason="Ann's", blind=0
    )
    import_verdicts(tmp_path, location, "Ann", {"invents": "met", "forges": "ungradable"})
    import_verdicts(tmp_path, location, "panel", {"ties": "met"}, role="gold", reason="Settled")
    keys = ("item", "passed", "basis", "reason", "judge_informed")
    assert [tuple(row[key] for key in keys) for row in look(location, gold_rows)] == [
        ("ties", True, "imported", "Settled", False),
        ("loan", None, "single", "Ann's", True),
        ("invents", False, "single", "", False),
    ]
    assert export_to(location, tmp_path / "gold.csv").warnings == [
        "Items left out for want of a reviewer's verdict: 6.",
        "Items left out as ungradable (“Can't tell”): 1.",
    ]


def test_a_finding_is_no_part_of_a_verdict_that_passed(tmp_path):
    location = make_study(tmp_path, files=FILES)
    review_in_the_window(location, "Ann")
    import_verdicts(tmp_path, location, "Ann", {"capex": "met"})
    rows = [row for row in look(location, gold_rows) if row["item"] == "capex"]
    assert {row["verdict"]: len(row["findings"]) for row in rows} == {"met": 0, "not_met": 1}


@pytest.mark.parametrize("whole", [True, False], ids=["finished", "half done"])
@pytest.mark.parametrize("extension", FORMATS)
def test_verdicts_read_back(tmp_path, location, extension, whole):
    rubric = [
        RUBRIC[0] | {"id": "1.0", "guidance": "-Look", "tags": {"Area": ["a", "b"]}},
        *RUBRIC[1:],
    ]
    original = make_study(tmp_path, location, rubric=rubric, files=FILES)
    review_in_the_window(original, "Zoë", whole)
    import_verdicts(
        tmp_path, original, "=llm", {"loan": "met"}, role="judge", evidence="@B4", blind=0
    )
    out, copy = tmp_path / f"verdicts.{extension}", tmp_path / "copy.goldpin"
    rows = look(original, verdict_rows)
    assert tuple(rows[0]) == VERDICT_COLUMNS
    assert export_to(original, out, verdicts=True).rows == len(rows) == (11 if whole else 7)

    report = import_sources(copy, [out])
    assert (report.added["findings"], report.added["items"], report.warnings) == (4, 5, [])
    assert look(copy, verdict_rows) == rows
    scores = look(original, study_scores, "Zoë")
    assert [row["score"] for row in scores.submissions] == [30 if whole else None] * 2
    assert look(copy, study_scores, "Zoë") == scores

    for study in original, copy:
        before = row_counts(study)
        report = import_sources(study, [out])
        assert (news(report), report.warnings, row_counts(study)) == ({}, [], before)

    import_sources(copy, [tmp_path / "source"])
    assert look(copy, verdict_rows) == rows


def test_a_workbook_lists_each_pin_once(tmp_path):
    location = make_study(tmp_path, files=FILES)
    review_in_the_window(location, "Ann")
    export_to(location, tmp_path / "gold.xlsx")
    book = load_workbook(tmp_path / "gold.xlsx")
    assert book.sheetnames == ["Gold", "Pins"]
    header, *rows = book["Pins"].values
    pins = [dict(zip(header, row, strict=True)) for row in rows]
    assert [(pin["items"], pin["kind"], pin["location"], pin["quote"]) for pin in pins] == [
        ("ties", "supports the verdict", "note.txt#L1", "total"),
        ("capex, loan", "cross-file inconsistency", "note.txt#L1", "total"),
        ("capex, loan", "cross-file inconsistency", "a%231.pdf#page=1", None),
    ] * 2
    assert "this is a gold export" in refusal(location, tmp_path / "gold.xlsx")[0]


def test_what_cannot_be_exported_is_counted(tmp_path):
    location = make_study(tmp_path, files=FILES)
    import_verdicts(tmp_path, location, "Bo", {"ties": "met"})
    make_study(tmp_path, files=FILES | {"new.txt": b""})
    with Store.open(location) as store:
        desk = Desk(store, "Ann")
        review = desk.review(desk.tasks[0])
        review.pin(review.items[0], [LINE])
    assert export_to(location, tmp_path / "v.csv", verdicts=True).warnings == [
        "The study has no current verdicts.",
        "Findings left out, with no verdict by their rater yet: 1.",
        "Verdicts left out as stale: 1.",
    ]


def test_the_study_itself_is_never_overwritten(tmp_path, monkeypatch):
    location = make_study(tmp_path, tmp_path / "study.csv", files=FILES)
    before = location.read_bytes()
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match="is the study itself"):
        export_to(location, Path("source/../study.csv"))
    assert location.read_bytes() == before
