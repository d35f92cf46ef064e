from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from math import sqrt
from random import Random

import pytest

from goldpin.model.errors import InputError
from goldpin.model.sampling import Chance, top_up
from goldpin.study.panel.sampling import (
    Design,
    current_sample,
    draw_sample,
    pick_by_hand,
    read_rate,
)
from goldpin.study.panel.selectors import Selector
from goldpin.study.plan import Plan
from support.workload import add_work, score, workload

SHAPE = {"units": ("T01", "T02", "T03", "T04", "T05", "FINAL"), "systems": ("x", "y")}
USUAL = Design(strata=[("final", 1), ("checkpoints", 0.2)], seed=7)


def drawn(store):
    work = workload(store)
    return {
        (each.unit.project, each.unit.name, each.system): work.plan.inclusion_probability(each.id)
        for each in work.drawn()
    }


def test_strata_have_their_own_rates_and_the_preview_is_the_draw(opened, location):
    store = opened({"P": 2, "Q": 3}, location, **SHAPE)
    preview = draw_sample(store, USUAL, preview=True)
    assert not workload(store).plan.is_sampled
    assert draw_sample(store, USUAL) == preview
    assert [(s.submissions, s.drawn) for s in preview.strata] == [(4, 4), (20, 4)]
    assert Counter((key[1] == "FINAL", p) for key, p in drawn(store).items()) == {
        (True, 1): 4,
        (False, 0.2): 4,
    }


def test_the_seed_alone_decides_in_any_study(opened):
    first, second, third = (opened({"P": 1, "Q": 1}, **SHAPE) for _ in range(3))
    for store, seed in ((first, 5), (second, 5), (third, 6)):
        draw_sample(store, Design(0.25, seed=seed))
        draw_sample(store, Design(0.25, by_units=True, seed=seed))
    assert drawn(first) == drawn(second) != drawn(third)


def test_a_top_up_reaches_its_rate_and_a_repeat_adds_nothing(opened):
    store = opened({"P": 1, "Q": 1}, **SHAPE)
    draw_sample(store, Design(0.25))
    before = drawn(store)
    assert draw_sample(store, Design(0.5, seed=2)).added == 6
    assert not draw_sample(store, Design(0.5, seed=3)).changed
    assert not draw_sample(store, Design(0.1)).changed
    assert drawn(store).keys() > before.keys()
    assert list(drawn(store).values()) == [0.5] * 12
    assert len(current_sample(store).draws) == 2


def test_a_unit_comes_with_every_system_even_one_imported_later(opened, location, tmp_path):
    store = opened({"P": 1}, location, **SHAPE)
    draw_sample(store, Design(0.5, by_units=True))
    add_work(tmp_path, location, {"P": 1}, units=SHAPE["units"], systems=("z",))
    assert "probability is 0 for 6 submissions" in current_sample(store).warnings[0]
    assert draw_sample(store, Design(0.5, by_units=True)).added == 3
    assert list(Counter(unit for _, unit, _ in drawn(store)).values()) == [3, 3, 3]
    assert set(drawn(store).values()) == {0.5}


def test_a_pick_has_no_probability_until_a_lot_falls_on_it(opened, location):
    store = opened({"P": 1}, location, **SHAPE)
    draw_sample(store, Design(strata=[("final", 1)]))
    assert pick_by_hand(store, ["unit:t02+system:X", "final"]).added == 1
    draw_sample(store, Design(strata=[("unit:T01", 1)]))
    assert drawn(store)["P", "T02", "x"] is None
    assert drawn(store)["P", "FINAL", "x"] == 1
    draw_sample(store, Design(1))
    assert set(drawn(store).values()) == {1}


def test_warnings_name_what_has_no_chance_and_work_outside_the_sample(opened):
    store = opened({"P": 1}, **SHAPE)
    score(store, "A", "P", "T01", "x")
    zero, outside = draw_sample(store, Design(strata=[("final", 1)])).warnings
    assert zero.startswith("In “the rest”, the probability is 0 for 10 submissions")
    assert "already assigned or begun: 1." in outside


@pytest.mark.parametrize(
    ("design", "message"),
    [
        (Design(20), "from 0 to 1"),
        (Design(float("nan")), "from 0 to 1"),
        (Design(0.5, seed=-1), "The seed"),
        (Design(strata=[("finals", 1)]), "names no submissions"),
        (Design(strata=[("unit:T9", 1)]), "Choose from: FINAL, T01"),
        (Design(strata=[("system:x", 1)], by_units=True), "all of its systems"),
    ],
)
def test_a_bad_design_is_refused(opened, design, message):
    store = opened({"P": 1}, **SHAPE)
    with pytest.raises(InputError, match=message):
        draw_sample(store, design)


def test_rates_and_selectors_as_people_type_them(opened):
    assert [read_rate(each) for each in ("20%", " 20 % ", "0.2", "1/5")] == [0.2] * 4
    with pytest.raises(InputError, match="Write a rate"):
        read_rate("1/0")
    frame = workload(opened({"P": 1}, units=("T01", "FINAL"), systems=("c++", "a+b"))).frame
    selector = Selector("System: C+++final + system:a+b", frame)
    assert selector.name == "system:c+++final+system:a+b"
    assert [each.unit.name for each in selector.pick(frame)] == ["FINAL"] * 2


def test_the_count_is_the_expected_one_rounded_by_lot():
    stratum = dict.fromkeys("abcdefg", Chance())
    counts = {sum(c.drawn for c in top_up(stratum, 0.2, Random(n)).values()) for n in range(200)}
    assert counts == {1, 2}


class Within:
    """Stands for a store, so that a whole series of draws is one transaction."""

    def __init__(self, writer):
        self._writer = writer

    @contextmanager
    def write(self, operation, keep=True):
        yield self._writer
        self._writer.flush()


def test_stored_probabilities_are_the_frequencies_of_inclusion(opened, monkeypatch):
    """Through the stored rows: crossing strata, both methods, a pick, and a late import."""
    shape = {"units": ("T01", "T02", "FINAL"), "systems": ("x", "y", "late")}
    store = opened({"P": 1, "Q": 1}, **shape)
    everything = workload(store)
    whole = everything.frame
    early = [each for each in whole if each.system != "late"]
    monkeypatch.setattr("goldpin.study.panel.sampling.Workload", lambda _: everything)
    steps = [
        (early, Design(0.1, [("final", 0.4)])),
        (early, Design(0.25, by_units=True)),
        (early, "unit:T01+system:x"),
        (whole, Design(0.2, [("system:x", 0.5), ("project:P", 0.45)])),
        (whole, Design(0.1, [("project:Q", 0.4)], by_units=True)),
        (whole, Design(strata=[("system:late", 0.6)])),
    ]
    repeats, hits, stored = 300, Counter(), {}
    for seed in range(repeats):
        with store.write("rehearse", keep=False) as writer:
            for frame, step in steps:
                everything.frame = frame
                if isinstance(step, str):
                    pick_by_hand(Within(writer), [step])
                else:
                    draw_sample(Within(writer), replace(step, seed=seed))
            plan = Plan(writer.connection)
        for each in whole:
            if (probability := plan.inclusion_probability(each.id)) is not None:
                hits[each] += 1
                assert stored.setdefault(each, probability) == probability
    assert len(stored) == 18
    errors = [(hits[s] / repeats - p) / sqrt(p * (1 - p) / repeats) for s, p in stored.items()]
    assert max(map(abs, errors)) < 3
