"""From import to gold, on real deliverables. The verdicts are made up by a rule."""

import json
from collections import Counter

import pytest
from click.testing import CliRunner
from PySide6.QtWidgets import QMessageBox

from goldpin.cli.main import goldpin
from support.data import data_path

PANEL = ("Annabel", "Bobbie", "Cyrus")


def run(*arguments):
    result = CliRunner().invoke(goldpin, [*map(str, arguments), "--json"])
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def review_and_send_back(expert, name):
    """All say yes, but Annabel fails and pins each submission's first item."""
    session = expert.screen.session
    for _ in session.desk.tasks:
        task = session.task
        if name == "Annabel":
            expert.press("2 P")
            expert.type("合计不对")
            expert.press("Esc U")
        while session.task == task and session.review.unscored():
            expert.type("1")
            if session.answer.verdict and session.review.unscored():
                expert.type("u")  # on a penalty, yes is a failure and stays open
        expert.press("U")
    assert all(each.complete for each in session.desk.progress().values())
    expert.choose("send_back")
    expert.click("OK", expert.window.findChild(QMessageBox))
    expert.close()


@pytest.mark.timeout(900)
def test_three_reviewers_work_in_packets_and_the_lead_settles_their_splits(launch, tmp_path):
    study, out = tmp_path / "study.goldpin", tmp_path / "gold.jsonl"
    sources = data_path("deliverables/gdpval/tasks.jsonl"), data_path("deliverables/index.csv")
    run("import", study, *sources)
    run("assign", study, *(f"--reviewer={name}" for name in PANEL), "--overlap", 2)
    submissions = run("scores", study, "--by", "gold")["submissions"]
    for name in PANEL:
        run("packet", study, "--reviewer", name, packet := tmp_path / f"{name}.goldpin")
        secrets = {*(each["system"] for each in submissions), *PANEL} - {name}
        assert not [word for word in secrets if word.encode() in packet.read_bytes()]
        review_and_send_back(launch(str(packet)), name)
    run("merge", study, *tmp_path.glob("returned-*.goldpin"))

    status = run("status", study)
    slots, splits = status["reviewer_verdicts"] // 2, status["disputed"]
    assert (status["submissions"], slots, status["gold"]) == (33, 1678, slots - splits)
    agreement = run("agreement", study)
    assert agreement["n_paired_items"] == slots
    assert agreement["percent_agreement"] == pytest.approx(1 - splits / slots)

    lead = launch(str(study), "Lee")
    lead.choose("adjudicate")
    lead.press("2 " * splits)
    lead.close()
    run("export", study, out)
    rows = [json.loads(line) for line in out.read_text("utf-8").splitlines()]
    assert Counter(row["basis"] for row in rows) == {
        "unanimous": slots - splits,
        "adjudicated": splits,
    }
    assert {len(row["reviews"]) for row in rows} == {2}
    assert not any(row["judge_informed"] for row in rows)
    settled = [row for row in rows if row["adjudications"]]
    assert (
        15
        < len(settled)
        == sum(row["item_position"] == 1 and "Annabel" in str(row["reviews"]) for row in rows)
    )
    for row in settled:
        assert (row["verdict"], row["adjudications"][0]["rater"]) == ("not_met", "Lee")
        (finding,) = row["findings"]
        assert (finding["note"], len(finding["pins"])) == ("合计不对", 1)
    assert run("check", study)["ok"]
