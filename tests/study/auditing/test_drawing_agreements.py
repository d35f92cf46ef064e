import pytest

from goldpin.model.errors import InputError
from goldpin.study.auditing import Fault, Stratum
from goldpin.study.auditing.audit import Audit
from goldpin.study.auditing.auditor import Auditor
from goldpin.study.store import Store
from support.auditing import agreeing_study, entries, import_judge, judged_study, keys
from support.jobs import current_rows
from support.sources import row_counts


def drawn(location, **options):
    with Store.open(location) as store:
        cases = Audit(store, **options).disagreements
    return {(c.slot.submission.unit.project, c.slot.item.item.key) for c in cases}


def stored(location):
    return [row.probability for row in current_rows(location, "audits") if row.probability]


def test_a_tenth_is_drawn_and_stored_once(tmp_path, location):
    agreeing_study(tmp_path, location, "abcde")
    first = drawn(location)
    assert 75 < len(first) < 125
    assert stored(location) == [0.1] * len(first)
    counts = row_counts(location)
    assert drawn(location) == drawn(location, share=0.1) == first
    assert row_counts(location) == counts


def test_a_top_up_keeps_the_draw_and_late_gold_has_the_same_chance(tmp_path, location):
    agreeing_study(tmp_path, location, "ab")
    first, second = drawn(location), drawn(location, share=0.3)
    agreeing_study(tmp_path, location, "cde")
    third = drawn(location)
    assert first < second < third
    assert 260 < len(third) < 340
    assert stored(location) == [0.3] * len(third)
    at_once = agreeing_study(tmp_path, tmp_path / "other.goldpin", "edcba")
    assert drawn(at_once, share=0.3) == third


def test_the_share_is_kept_from_before_there_is_gold(tmp_path):
    study = tmp_path / "s.goldpin"
    import_judge(tmp_path, study)
    assert drawn(study, share=1) == set()
    agreeing_study(tmp_path, study, "a", size=30)
    assert len(drawn(study)) == 30


def test_the_draw_can_be_cut_or_reseeded_only_before_an_agreement_is_looked_at(tmp_path, location):
    agreeing_study(tmp_path, location, "ab")
    large, small = drawn(location, share=0.5), drawn(location, share=0.05)
    assert small < large
    assert stored(location) == [0.05] * len(small)
    other = drawn(location, seed=7)
    assert other != small
    with Store.open(location) as store:
        audit = Audit(store)
        Auditor(audit, "Lee").record_fault(audit.disagreements[0], Fault.NOBODY)
    for change in ({"share": 0.04}, {"seed": 8}):
        with pytest.raises(InputError, match="can only be raised, from 5%"):
            drawn(location, **change)
    assert drawn(location) == other


@pytest.mark.parametrize(
    "bad", [{"share": 0}, {"share": 20}, {"share": float("nan")}, {"seed": -1}]
)
def test_a_bad_share_or_seed_changes_nothing(tmp_path, bad):
    study = judged_study(tmp_path, judge={"ties": "not_met"})
    counts = row_counts(study)
    with pytest.raises(InputError):
        drawn(study, **bad)
    assert row_counts(study) == counts


def test_calibration_reads_strata_before_anything_is_stored(tmp_path):
    study = judged_study(tmp_path, judge={"ties": "not_met", "loan": "ungradable"})
    entry = entries(study)["ties"]
    assert (entry.stratum, entry.probability, entry.looked_at) == (Stratum.DISAGREEMENT, 1, False)
    with Store.open(study) as store:
        assert "loan" not in keys(Audit(store, share=1).disagreements)
    assert {key: each.stratum for key, each in entries(study).items()} == {
        "ties": Stratum.DISAGREEMENT,
        **dict.fromkeys(("capex", "invents", "forges"), Stratum.AGREEMENT),
    }
