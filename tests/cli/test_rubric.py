import json

import pytest
from click.testing import CliRunner

from goldpin.cli.main import goldpin
from goldpin.model.worksheet import FlagKind
from support.objections import PASSING, flag, report_gap
from support.small_study import SYSTEMS, import_verdicts, make_study


@pytest.fixture
def study(tmp_path):
    study = make_study(tmp_path)
    for system in SYSTEMS:
        import_verdicts(tmp_path, study, "Ann", PASSING | {"capex": "not_met"}, system)
    return study


@pytest.fixture
def run(study):
    def run(command, *arguments, code=0):
        result = CliRunner().invoke(
            goldpin, ["rubric", command, study, *arguments], catch_exceptions=False
        )
        assert result.exit_code == code, result.stderr
        return json.loads(result.stdout) if "--json" in arguments else result.output

    return run


def test_the_review_lists_flags_and_gaps_under_ids_that_other_commands_take(study, run):
    flag(study, "Ann", "loan", FlagKind.UNANSWERABLE, "No rate")
    gap = report_gap(study, "Ann", "No tax")
    text, found = run("review"), run("review", "--json")
    flag_id = found["flagged_items"][0]["flags"][0]["id"]
    assert f"{flag_id[:8]}  Ann  unanswerable  No rate" in text
    assert f"{gap[:8]}  Ann  No tax\n    note.txt#L2" in text
    assert "2 of 2" in text
    assert [row["item"] for row in found["failed_by_all"]] == ["capex"]
    assert run("dismiss", flag_id[:8], "--json") == {"dismissed": [flag_id]}
    assert "Added item “added-1”" in run("add", "--gap", gap[:8], "--description", "Tax is in.")
    assert "Flagged items: none\n\nFailures that no item covers: none" in run("review")
    assert "[covered]" in run("review", "--closed")


def test_a_preview_says_the_same_as_the_change(run):
    edit = ("edit", "--item", "capex", "--description", "Capex is 4,249.2.", "--reason", "Exact")
    foreseen, done = run(*edit, "--preview").splitlines(), run(*edit).splitlines()
    assert foreseen == [
        "This would change item “capex” of Refinancing: wording.",
        "Stale (kept, but not counted): 2 reviewer verdicts, 2 gold labels.",
        "Must look again: Ann (2 submissions).",
        "Submissions that lose their score: 2 by gold, 2 by Ann.",
    ]
    assert done == ["Changed item “capex” of Refinancing: wording.", *foreseen[1:]]
    (row,) = run("items", "--search", "4,249.2 CAPEX", "--json")["items"]
    assert [(note["action"], note["reason"]) for note in row["notes"]] == [("edit", "Exact")]


def test_withdrawing_restoring_and_clearing_dependencies(run):
    assert "Give a reason" in run("withdraw", "--item", "capex", code=2)
    assert "No longer depend on it: “loan”." in run("withdraw", "--item", "capex", "--reason", "x")
    assert "withdrawn" in run("items", "--search", "capex")
    assert run("restore", "--item", "capex", "--json")["revived"]["gold"] == 2
    impact = run("edit", "--item", "loan", "--depends-on", "", "--json")
    assert impact["scores"][0] == {"by": "gold", "changed": 2, "lost": 0, "gained": 0}
