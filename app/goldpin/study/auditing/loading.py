"""Works out which items are in the review of a judge, and how far each has got."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Connection, Row, select

from goldpin.db import tables
from goldpin.model.gold import Gold, Unsettled, settle
from goldpin.model.verdicts import Verdict
from goldpin.study.auditing.entries import OPPOSITE, AuditEntry, Diagnosis, Fault, Key, Stratum
from goldpin.study.auditing.sampling import load_sampling
from goldpin.study.catalogue import Rater
from goldpin.study.history import answers, heads, last_that, latest
from goldpin.study.labels import Labels
from goldpin.study.slots import Label, Purpose, Slot


def load_audit(connection: Connection, labels: Labels, judge: Rater) -> dict[Key, AuditEntry]:
    """By the ids of submission and item, for the wording and the files as they are now.

    It holds every disagreement with the blind gold of the sample (probability 1), the drawn
    agreements with that gold (the share), and whatever else was offered or picked (None).
    Gold that has come since the last draw was stored is treated as the next draw will treat it.
    """
    sampling = load_sampling(connection, judge)
    places = by_key(connection.execute(latest(tables.audits, judge_id=judge.id).order_by("id")))
    diagnoses = by_key(
        connection.execute(latest(tables.diagnoses, judge_id=judge.id).order_by("id"))
    )
    rulings = by_key(connection.execute(select(tables.adjudications)))
    entries = {}
    for slot in labels.labelled_slots():
        key = slot.submission.id, slot.item.id
        if not (slot.blind_labels or slot.adjudications or key in places or slot.human_labels()):
            continue
        if (judged := verdict_of(judge, slot)) is None:
            continue
        stored = {row.stratum: row.probability for row in answering(places.get(key, ()), slot)}
        diagnosis = diagnosis_from(answering(diagnoses.get(key, ()), slot))
        is_sampled = labels.plan.inclusion_probability(slot.submission.id) is not None
        blind = _yes_or_no(slot.blind_gold()) if is_sampled else None
        if blind is judged.verdict:
            chance = stored.get(Stratum.AGREEMENT) or (sampling.draws(slot) and sampling.share)
            if chance:
                entries[key] = AuditEntry(slot, judged, blind, Stratum.AGREEMENT, chance, diagnosis)
                continue
        elif blind:
            entries[key] = AuditEntry(slot, judged, blind, Stratum.DISAGREEMENT, 1.0, diagnosis)
            continue
        before = _yes_or_no(_uncorrected(slot, rulings.get(key, ())))
        suspected = before is None and Stratum.HAND_PICKED in stored and not slot.human_labels()
        differs = OPPOSITE[judged.verdict] in (before, _yes_or_no(slot.gold()))
        if differs or diagnosis or (suspected and slot.adjudications):
            entries[key] = AuditEntry(
                slot, judged, before, Stratum.HAND_PICKED, None, diagnosis, suspected
            )
    return entries


def verdict_of(judge: Rater, slot: Slot) -> Label | None:
    """None unless the judge has said yes or no."""
    own = [label for label in slot.labels if label.rater.id == judge.id]
    return own[0] if len(own) == 1 and own[0].verdict in OPPOSITE else None


def by_key(rows: Iterable[Row[Any]]) -> dict[Key, list[Row[Any]]]:
    grouped: dict[Key, list[Row[Any]]] = defaultdict(list)
    for row in rows:
        grouped[row.submission_id, row.item_id].append(row)
    return grouped


def answering(rows: Iterable[Row[Any]], slot: Slot) -> list[Row[Any]]:
    return [row for row in rows if answers(row, slot.submission, slot.item)]


def before_corrections(history: Sequence[Row[Any]], slot: Slot) -> list[Row[Any]]:
    """Of all of an item's adjudications, those that stood before any review of a judge."""

    def is_no_correction(row: Row[Any]) -> bool:
        return bool(row.taken_back or row.purpose == Purpose.DISPUTE)

    by_id = {row.id: row for row in history}
    found = (last_that(is_no_correction, head, by_id) for head in answering(heads(history), slot))
    return [row for row in found if row and not row.taken_back]


def _uncorrected(slot: Slot, history: Sequence[Row[Any]]) -> Gold | Unsettled:
    earlier = before_corrections(history, slot) if history else ()
    verdicts = [row.verdict and Verdict(row.verdict) for row in earlier]
    return settle({}, adjudicated=verdicts) if verdicts else slot.unadjudicated()


def _yes_or_no(gold: Gold | Unsettled) -> Verdict | None:
    return gold.verdict if isinstance(gold, Gold) and gold.verdict in OPPOSITE else None


def diagnosis_from(rows: Sequence[Row[Any]]) -> Diagnosis | None:
    for row in rows:
        if row.fault:
            return Diagnosis(Fault(row.fault), row.note, row.author, Verdict(row.judge_verdict))
    return None
