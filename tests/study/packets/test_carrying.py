import shutil

import pytest

from goldpin.model.errors import InputError
from goldpin.study.checking import check_study
from goldpin.study.packets.carrying import carry_over
from goldpin.study.packets.files import peek
from goldpin.study.packets.keeping import catch_up, keep_safe, newest_packet
from goldpin.study.packets.summaries import carry_summary
from goldpin.study.store import Store
from support.packets import give, half_type, merge, packet, said, score, send, sheet, submission_ids
from support.small_study import RUBRIC, make_study


def carry(path, *earlier):
    with Store.open(path) as store:
        return carry_over(store, earlier)


def opened(path, recent=()):
    """As the window opens and closes it."""
    with Store.open(path) as store:
        report = catch_up(store, map(str, recent))
        keep_safe(store)
    return report


@pytest.fixture
def first(study, tmp_path):
    (tmp_path / "mail").mkdir()
    out = packet(study, "Ann", tmp_path / "mail" / "1.goldpin")
    score(out, {"ties": "not_met", "capex": "met"}, reason="Checked")
    return out


def test_a_newer_packet_keeps_unsent_work_and_says_what_changed_once(study, first, tmp_path):
    added = {"id": "dated", "description": "It is dated."}
    make_study(tmp_path, study, rubric=[RUBRIC[0], {**RUBRIC[1], "description": "New."}, added])
    second = packet(study, "Ann", tmp_path / "mail" / "2.goldpin")
    assert carry_summary(opened(second)) == [
        "Your earlier work is in this packet: all that the lead already had, and also what the "
        "lead did not have yet (2 verdicts).",
        "The lead has made changes. These are now unscored:\n"
        "• Refinancing › FINAL: item 2, reworded\n"
        "• Refinancing › FINAL: item 3, added",
    ]
    assert sheet(second) == {"ties": ("not_met", "Checked")}
    assert carry_summary(opened(second)) == []
    score(second, {"ties": "met"})
    merge(study, send(second), first)
    assert said(study) == [("Ann", "ties", "met")]


def test_the_earlier_packet_is_found_among_recent_files(study, first, tmp_path):
    second = packet(study, "Ann", tmp_path / "2.goldpin")
    score(packet(study, "Bob", tmp_path / "bob.goldpin"), {"loan": "met"})
    assert opened(second).verdicts == 0
    assert opened(second, [first, tmp_path / "gone.goldpin", study]).verdicts == 2
    assert set(sheet(second)) == {"ties", "capex"}


def test_a_new_packet_saved_over_the_old_one_loses_nothing(study, first, tmp_path):
    half_type(first, "capex", "Half a thou")
    opened(first)
    shutil.move(packet(study, "Ann", tmp_path / "2.goldpin"), first)
    report = opened(first)
    assert (report.verdicts, report.drafts) == (2, 1)
    assert sheet(first) == {"ties": ("not_met", "Checked"), "capex": ("met", "Half a thou")}


def test_an_old_draft_never_overwrites_later_text(study, first, tmp_path):
    half_type(first, "capex", "Half a thou")
    second = packet(study, "Ann", tmp_path / "mail" / "2.goldpin")
    opened(second)
    score(second, {"capex": "met"}, reason="A whole thought")
    assert opened(second).drafts == 0
    assert sheet(second)["capex"] == ("met", "A whole thought")


def test_an_older_packet_gives_way_to_the_newer_or_else_warns_and_stays_in_step(
    study, first, tmp_path
):
    second = packet(study, "Ann", tmp_path / "2.goldpin")
    opened(second, [first])
    score(second, {"ties": "met"})
    opened(second)
    assert newest_packet(peek(first), [str(second)]).path == second
    assert newest_packet(peek(second), [str(first)]) is None
    assert newest_packet(peek(first), []) is None
    assert "a newer packet" in opened(first).warnings[0]
    assert sheet(first)["ties"][0] == "met"


def test_work_on_a_submission_that_was_taken_away_is_hidden_and_still_sent(study, first, tmp_path):
    kept, taken = submission_ids(study)
    score(first, {"loan": "met"}, taken)
    give(study, "Ann", lambda each: each.id == taken, active=False)
    second = packet(study, "Ann", tmp_path / "2.goldpin")
    carry(second, first)
    assert check_study(second).ok
    with pytest.raises(KeyError):
        score(second, {}, taken)
    score(second, {"forges": "not_met"}, kept)
    merge(study, send(second))
    assert [key for _, key, _ in said(study)] == ["capex", "forges", "loan", "ties"]


def test_only_ones_own_work_in_the_same_study_is_carried(study, first, tmp_path):
    bob = packet(study, "Bob", tmp_path / "bob.goldpin")
    other = packet(make_study(tmp_path / "other"), "Ann", tmp_path / "other.goldpin")
    for target, source, why in (
        (bob, first, "another person's"),
        (other, first, "another study"),
        (study, first, "a whole study"),
        (send(first), first, "work that Ann sent back"),
    ):
        with pytest.raises(InputError, match=why):
            carry(target, source)


def test_sending_back_replaces_only_a_return_that_it_holds_all_of(study, first, tmp_path):
    fork = shutil.copy(first, tmp_path / "fork.goldpin")
    returned = send(first)
    score(first, {"loan": "met"})
    assert send(first) == returned
    for source, out, why in (
        (fork, returned, "holds work that this packet does not"),
        (first, first, "the packet itself"),
        (first, fork, "not a file that you sent back"),
    ):
        with pytest.raises(InputError, match=why):
            send(source, out)
