"""The answers of a practice round. They are read from their own rows, as a packet has them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from sqlalchemy import Connection

from goldpin.db import tables
from goldpin.model.verdicts import Verdict
from goldpin.model.worksheet import Answer
from goldpin.study.catalogue import StoredItem, Submission
from goldpin.study.history import answers, latest, pins_from


def load_keys(
    connection: Connection,
    submissions: Iterable[Submission],
    rubrics: Mapping[str, Sequence[StoredItem]],
) -> dict[str, dict[str, Answer]]:
    """By submission id and item key. An answer to other wording or files is left out."""
    by_id = {each.id: each for each in submissions}
    items = {item.id: item for each in by_id.values() for item in rubrics[each.unit.id]}
    keys: dict[str, dict[str, Answer]] = defaultdict(dict)
    table = tables.practice_keys
    for row in connection.execute(latest(table).where(table.c.submission_id.in_(by_id))):
        item = items.get(row.item_id)
        if row.verdict and item and answers(row, by_id[row.submission_id], item):
            answer = Answer(Verdict(row.verdict), row.reason, pins_from(row.pins))
            keys[row.submission_id][item.item.key] = answer
    return keys
