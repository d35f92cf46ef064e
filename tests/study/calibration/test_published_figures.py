import json

import pandas as pd
import pytest

from goldpin.api import calibrate
from goldpin.study.importing import import_sources
from support.calibrating import facts_of
from support.data import data_path
from support.panel_votes import import_rows


def test_devai_gives_the_papers_agreement(tmp_path):
    labels = pd.read_csv(data_path("labels/devai/labels.csv"))
    names = {"task": "project", "requirement_id": "item", "criteria": "description"}
    kept = ["project", "system", "item", "description", "category"]
    table = labels.rename(columns=names).melt(kept, ["human", "judge"], "rater", "verdict")
    table["role"] = table["rater"].map({"human": "gold", "judge": "judge"})
    table.to_csv(tmp_path / "devai.csv", index=False)
    import_sources(study := tmp_path / "devai.goldpin", [tmp_path / "devai.csv"])

    found = calibrate(study).overall

    assert found["confusion"] == {"tp": 351, "fp": 64, "fn": 50, "tn": 633}
    assert round(found["cohen_kappa"], 4) == 0.7777
    assert {
        name: (own["confusion"]["tp"] + own["confusion"]["tn"], own["n_paired_items"])
        for name, own in found["by_system"].items()
    } == {"MetaGPT": (337, 366), "GPT-Pilot": (317, 366), "OpenHands": (330, 366)}
    assert found["warnings"] == []


@pytest.mark.parametrize(
    "name", ["typical", "passes_everything", "gold_all_true", "with_unpaired_items"]
)
def test_the_judge_cases_of_the_oracle(tmp_path, name):
    cases = json.loads(data_path("agreement/cases.json").read_text("utf-8"))
    (case,) = [each for each in cases if each["name"] == f"judge_{name}"]
    rows = [
        {"project": "p", "system": "s", "item": x["item"], "rater": x["rater"], "role": x["rater"]}
        | {"verdict": x["label"]}
        for x in case["labels"]
        if x["label"] is not None
    ]
    found, expected = facts_of(import_rows(tmp_path, rows)), case["expected"]
    wanted = {key: expected[key] for key in ("accuracy", "macro_f1", "mcc", "cohen_kappa")} | {
        f"{figure}_{side}": expected[label][figure]
        for figure in ("precision", "recall", "f1")
        for side, label in (("passed", "class_true"), ("failed", "class_false"))
    }
    assert {key: found[key] for key in wanted} == pytest.approx(wanted, abs=1e-9)
    assert set(found["undefined"]) == {key for key, value in wanted.items() if value is None}
    for key in ("confusion", "n_paired_items"):
        assert found[key] == expected[key]
