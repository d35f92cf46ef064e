"""Figures that other software has worked out, and the definitions written out plainly."""

import csv
import json
import random
from collections import Counter, defaultdict
from itertools import combinations, permutations
from statistics import mean

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from goldpin.stats import agreement
from goldpin.stats.agreement_intervals import panel_estimates
from goldpin.stats.bootstrap import defined
from support.data import data_path
from support.panel_votes import import_rows, run_json

FIGURES = ("percent_agreement", "krippendorff_alpha", "gwet_ac1")
CASES = (
    *("two_raters_textbook", "two_raters_perfect", "two_raters_always_opposite"),
    *("kappa_paradox_high_prevalence", "two_raters_partial_overlap", "three_raters_complete"),
    *("rotating_pairs_from_five_raters", "four_raters_missing_labels", "all_labels_true"),
    *("one_rater", "no_overlap"),
)


def close(expected):
    return None if expected is None else pytest.approx(expected, abs=1e-9, rel=0)


@pytest.fixture(params=CASES)
def case(request):
    cases = json.loads(data_path("agreement/cases.json").read_text())
    assert {each["name"] for each in cases if "confusion" not in each["expected"]} == set(CASES)
    return next(each for each in cases if each["name"] == request.param)


def test_the_formulas_match_the_reference(case):
    votes = defaultdict(list)
    for label in case["labels"]:
        votes[label["item"]].append(label["label"])
    counts = ([each.count(side) for each in votes.values()] for side in (True, False))
    sums = agreement.item_sums(*counts).sum(0)
    for name in FIGURES:
        assert defined(getattr(agreement, name)(sums)) == close(case["expected"][name])


@pytest.mark.parametrize("spread", [False, True])
def test_the_command_matches_the_reference(case, tmp_path, spread):
    """Spread over submissions, with a penalty among the items, the figures are the same."""
    rows = []
    for label in case["labels"]:
        number = int(label["item"][1:])
        weight = -1 if spread and number % 3 == 0 else 1
        rows.append(
            {"project": "p", "system": f"s{number % 7 * spread}", "item": label["item"]}
            | {"rater": label["rater"], "weight": weight, "verdict": label["label"] == (weight > 0)}
        )
    found, expected = run_json("agreement", import_rows(tmp_path, rows)), case["expected"]
    for name in ("n_items", "n_paired_items", *FIGURES):
        assert found[name] == close(expected[name])
        assert (found[name] is None) == (name in found["undefined"])
    pairs = expected.get("pairwise_cohen_kappa", [])
    if "cohen_kappa" in expected and (n := expected["n_paired_items"]):
        pairs = [{"raters": ["r1", "r2"], "n": n, "kappa": expected["cohen_kappa"]}]
    assert found["pairwise_cohen_kappa"] == [p | {"kappa": close(p["kappa"])} for p in pairs]


def test_three_real_annotators(tmp_path):
    """PandaLM's annotators, on whether the first response is the better one."""
    with data_path("labels/pandalm/labels.csv").open() as file:
        table = list(csv.DictReader(file))
    names = [f"annotator{number}" for number in (1, 2, 3)]
    rows = [
        {"project": "p", "system": row["idx"], "item": "first", "rater": name}
        | {"verdict": row[name] == "1"}
        for row in table
        for name in names
    ]
    found = run_json("agreement", import_rows(tmp_path, rows))
    votes = [[row[name] == "1" for name in names] for row in table]
    assert (found["n_paired_items"], found["n_submissions"], found["warnings"]) == (999, 999, [])
    assert found["krippendorff_alpha"] == close(plain_alpha(votes))
    shares = [mean(a == b for a, b in combinations(each, 2)) for each in votes]
    reach = 1.96 * np.std(shares) / len(shares) ** 0.5
    normal = [mean(shares) - reach, mean(shares) + reach]
    assert found["intervals"]["percent_agreement"] == pytest.approx(normal, abs=0.002)


def plain_alpha(votes):
    coincidences = Counter()
    for item in votes:
        for pair in permutations(item, 2):
            coincidences[pair] += 1 / (len(item) - 1)
    labels = [vote for item in votes if len(item) > 1 for vote in item]
    observed = (coincidences[True, False] + coincidences[False, True]) / len(labels)
    expected = 2 * labels.count(True) * labels.count(False) / (len(labels) * (len(labels) - 1))
    return 1 - observed / expected


@given(st.lists(st.lists(st.booleans(), max_size=6), max_size=12))
def test_alpha_is_that_of_the_coincidence_matrix(votes):
    assume(len({vote for item in votes if len(item) > 1 for vote in item}) == 2)
    sums = agreement.item_sums([sum(v) for v in votes], [v.count(False) for v in votes]).sum(0)
    assert agreement.krippendorff_alpha(sums) == close(plain_alpha(votes))


def test_intervals_cover_the_truth_where_submissions_differ():
    draw, covered = random.Random(1), 0
    for _ in range(200):
        clusters = []
        for _ in range(40):
            chance = draw.uniform(0.6, 1)
            passes = np.array([2 if draw.random() < chance else 1 for _ in range(30)])
            clusters.append(agreement.item_sums(passes, 2 - passes).sum(0).tolist())
        low, high = panel_estimates(clusters)["percent_agreement"].interval.bounds
        covered += low <= 0.8 <= high
    assert 180 <= covered <= 198
