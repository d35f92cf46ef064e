import json

import pytest
from click.testing import CliRunner

from goldpin.api import adjudicate, disputes
from goldpin.cli.main import goldpin
from goldpin.model.errors import InputError
from support.small_study import SYSTEMS, import_verdicts
from support.sources import row_counts
from support.splits import gold, make_splits


def run(*arguments):
    return CliRunner().invoke(goldpin, list(map(str, arguments)), catch_exceptions=False)


def listed(study, *options):
    rows = json.loads(run("disputes", study, "--json", *options).stdout)["items"]
    return {row["item"]: row for row in rows}


def test_the_queue_is_listed_blind_and_settled_by_id(tmp_path, location):
    study = make_splits(tmp_path, location)
    for options in (), ("--json",):
        output = run("disputes", study, *options).stdout
        assert "The corrected capex is used." in output
        assert not [name for name in ("Ann", "Bo", *SYSTEMS) if name in output]
    row = listed(study, "--names")["capex"]
    assert row["system"] == SYSTEMS[0]
    assert {s["rater"]: s["verdict"] for s in row["sides"]} == {"Ann": "not_met", "Bo": "met"}
    result = run("adjudicate", study, row["id"], "not_met", "--by", "Lee")
    assert result.stdout == "Settled as not_met, keeping 1 finding. Still open: 2.\n"
    result = run("adjudicate", study, row["id"], "not_met", "--by", "lee", "--keep-none", "--json")
    assert json.loads(result.stdout)["kept_findings"] == gold(study)["capex"]["findings"] == []
    loan = listed(study)["loan"]["id"]
    run("adjudicate", study, loan, "unresolved", "--by", "Lee", "--reason", "No term sheet")
    assert listed(study, "--show", "unresolved")["loan"]["rulings"][0]["reason"] == "No term sheet"


def test_bad_input_changes_nothing(tmp_path):
    study = make_splits(tmp_path)
    ids = {key: row["id"] for key, row in listed(study).items()}
    import_verdicts(tmp_path, study, "Cy", {"invents": "met"})
    before = row_counts(study)
    for arguments, message in (
        (("nonsense", "met"), "no item with the id"),
        ((ids["capex"], "pass"), "Choose from: met"),
        ((ids["capex"], "unresolved"), "Give a reason"),
        ((ids["capex"], "not_met", "--keep", "x"), "no finding"),
        ((ids["invents"], "met"), "have changed since"),
    ):
        result = run("adjudicate", study, *arguments, "--by", "Lee")
        assert (result.exit_code, message in result.stderr) == (2, True), result.stderr
    assert run("disputes", study, "--show", "some").exit_code == 2
    assert row_counts(study) == before


def test_from_python(tmp_path):
    study = make_splits(tmp_path)
    (ties,) = disputes(study, show="agreed").id
    with pytest.raises(InputError, match="overruling"):
        adjudicate(study, ties, "not_met", by="Lee")
    adjudicate(study, ties, "not_met", by="Lee", reason="Off by one")
    assert disputes(study, show="settled")[["item", "gold"]].values.tolist() == [
        ["ties", "not_met"]
    ]
