import random

import pytest

from goldpin.model.rubric import Item
from goldpin.model.scoring import Scorer
from goldpin.model.verdicts import Verdict
from goldpin.study.auditing import Stratum
from goldpin.study.auditing.audit import Audit
from goldpin.study.auditing.effects import Stakes
from goldpin.study.auditing.entries import OPPOSITE
from goldpin.study.importing import import_sources
from goldpin.study.panel.assigning import assign
from goldpin.study.panel.sampling import pick_by_hand
from goldpin.study.splitting import split_projects
from goldpin.study.store import Store
from support.auditing import PASSING, case_of, entries, import_judge, judged_study, keys
from support.benchmark_study import draw_rubric
from support.small_study import SYSTEMS, import_verdicts, make_study, write_table


def queue(location, judge=None, share=1):
    with Store.open(location) as store:
        return Audit(store, judge, share=share).disagreements


def likeliest(location):
    with Store.open(location) as store:
        audit = Audit(store, "model")
        return audit.likeliest(audit.failed_citations(in_process=True))


def labelled(root, rubric, wrong, projects=("p",)):
    """Ann passes every item of the weights in `rubric`, and the judge fails those in `wrong`."""
    rows = [
        {"project": project, "system": "s", "item": key, "weight": weight, "rater": rater}
        | {"role": role, "verdict": "no" if role == "judge" and key in wrong else "yes"}
        for project in projects
        for key, weight in rubric.items()
        for rater, role in (("Ann", "reviewer"), ("model", "judge"))
    ]
    import_sources(study := root / "s.goldpin", [write_table(root / "labels.csv", rows)])
    return study


def test_hurdles_come_first_and_an_item_counts_with_what_depends_on_it(tmp_path, location):
    cases = queue(judged_study(tmp_path, location, judge={"ties": "not_met"}))
    assert keys(cases) == ["forges", "capex", "invents", "ties", "loan"]
    assert [case.effect.points for case in cases] == [100, 70, 40, 30, 20]


def test_a_small_item_that_flips_the_pass_mark_comes_before_a_large_one_that_does_not(tmp_path):
    verdicts = {
        ("near", "big"): "yy", ("near", "lost"): "nn", ("near", "small"): "yn",
        ("far", "big"): "nn", ("far", "lost"): "yn", ("far", "small"): "nn",
    }  # fmt: skip
    weights = {"big": 89, "lost": 9, "small": 2}
    rows = [
        {"project": "p", "system": system, "item": key, "weight": weights[key]}
        | {"rater": role, "role": role, "verdict": letter}
        for (system, key), letters in verdicts.items()
        for role, letter in zip(("reviewer", "judge"), letters, strict=True)
    ]
    import_sources(study := tmp_path / "s.goldpin", [write_table(tmp_path / "v.csv", rows)])
    cases = [case for case in queue(study) if not case.entry.agrees]
    assert [(c.effect.flips_pass_mark, c.effect.points) for c in cases] == [(True, 2), (False, 9)]


def test_errors_that_flip_the_mark_only_together_count_as_flips(tmp_path):
    study = labelled(tmp_path, {"rest": 80, **dict.fromkeys("abcd", 5)}, wrong="abcd")
    effect = case_of(queue(study), "a").effect
    assert (effect.flips_alone, effect.flips_pass_mark) == (False, True)


def test_an_items_place_is_the_same_whether_or_not_the_judge_agrees(tmp_path):
    rubric = {"rest": 1000, **{f"i{number}": 1 + number % 5 for number in range(30)}}
    orders = []
    for name, wrong in (("a", {"i3", "i10"}), ("b", {"i4", "i21", "i22"})):
        (tmp_path / name).mkdir()
        orders.append(keys(queue(labelled(tmp_path / name, rubric, wrong))))
    assert orders[0] == orders[1]


@pytest.mark.parametrize("seed", range(20))
def test_effects_are_those_of_scoring_the_whole_rubric_again(seed):
    draw = random.Random(seed)
    items = [
        Item(x["id"], "", x["weight"], x.get("hurdle", False), x.get("bonus", False),
             tuple(x.get("depends_on", ())))
        for x in draw_rubric(draw, 25)
    ]  # fmt: skip
    given = {
        item.key: Verdict.MET if (draw.random() < 0.85) != item.states_a_fault else Verdict.NOT_MET
        for item in items
    }
    scorer = Scorer(items)
    for key, effect in Stakes(items, 60).effects(given, given, given).items():
        a, b = (scorer.score(v).score for v in (given, given | {key: OPPOSITE[given[key]]}))
        assert effect.points == pytest.approx(float(abs(a - b) * 100))
        assert effect.flips_alone == ((a * 100 >= 60) != (b * 100 >= 60))


def test_dev_comes_before_test(tmp_path):
    study = labelled(tmp_path, {"a": 9, "b": 1}, wrong="ab", projects=("p", "q"))
    for dev, test in ("pq", "qp"):
        with Store.open(study) as store:
            split_projects(store, dev=[dev], test=[test])
        assert [(c.slot.submission.unit.project, c.split) for c in queue(study)] == [
            *[(dev, "dev")] * 2,
            *[(test, "test")] * 2,
        ]


def test_gold_that_is_not_blind_or_not_sampled_is_offered_outside_the_estimates(tmp_path):
    study = make_study(tmp_path)
    import_verdicts(tmp_path, study, "Ann", PASSING, blind="false")
    import_judge(tmp_path, study, {"ties": "not_met"})
    import_verdicts(tmp_path, study, "Ann", PASSING, SYSTEMS[1])
    import_judge(tmp_path, study, {"loan": "not_met"}, system=SYSTEMS[1])
    assert entries(study)["loan"].stratum is Stratum.DISAGREEMENT
    with Store.open(study) as store:
        pick_by_hand(store, [f"system:{SYSTEMS[1]}"])
    cases = queue(study)
    assert keys(cases) == ["ties", "loan"]
    assert {(c.entry.stratum, c.entry.probability) for c in cases} == {(Stratum.HAND_PICKED, None)}


def test_the_likeliest_errors_have_failed_citations_or_a_judge_that_differs(tmp_path):
    study = make_study(tmp_path)
    import_judge(tmp_path, study)
    assert likeliest(study) == []
    for key, cited in {"ties": "4,841.5", "loan": "9,999.9", "invents": "7,777.7"}.items():
        evidence = f"model.xlsx 'Cash flow'!B1 = {cited}"
        import_verdicts(
            tmp_path, study, "model", {key: PASSING[key]}, role="judge", evidence=evidence
        )
    import_judge(tmp_path, study, {"loan": "not_met", "capex": "not_met"}, name="second")
    cases = likeliest(study)
    assert keys(cases) == ["loan", "capex", "invents"]
    assert "9,999.9" in cases[0].suspicion.failed_citations[0]
    assert [label.rater.name for label in cases[0].suspicion.dissent] == ["second"]
    import_verdicts(tmp_path, study, "Ann", {"loan": "met"})
    assert keys(likeliest(study)) == ["capex", "invents"]


def test_a_submission_that_awaits_its_reviewers_comes_last(tmp_path):
    study = make_study(tmp_path)
    for system, changes in zip(SYSTEMS, ({"forges": "met"}, {"loan": "not_met"}), strict=True):
        import_judge(tmp_path, study, system=system)
        import_judge(tmp_path, study, changes, name="second", system=system)
    assert keys(likeliest(study)) == ["forges", "loan"]
    with Store.open(study) as store:
        pick_by_hand(store, [f"system:{SYSTEMS[0]}"])
        assign(store, ["Ann"], 1)
    cases = likeliest(study)
    assert [(keys([c])[0], c.suspicion.awaited) for c in cases] == [
        ("loan", False),
        ("forges", True),
    ]
