"""What has changed in the gold since a release."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from goldpin.exporters.files import write_table
from goldpin.exporters.sheet import Sheet
from goldpin.importers.phrases import counted, quoted
from goldpin.study.exporting.gold import rows_of_gold
from goldpin.study.exporting.operation import check_out
from goldpin.study.labels import Labels
from goldpin.study.releases.shelf import find_release, release_rows
from goldpin.study.slots import Slot
from goldpin.study.store import Store

Row = Mapping[str, Any]
_Key = tuple[Any, ...]

KEY = ("project", "unit", "system", "attempt", "item")
COLUMNS = (*KEY, "description", "changes", "detail", "verdict_before", "verdict_after", "fields")
_FIELDS = {
    "verdict": ("verdict",),
    "basis": ("basis",),
    "wording": ("description", "guidance", "item_sha256"),
    "weight": ("weight", "hurdle", "bonus"),
    "files": ("submission_sha256",),
}
KINDS = ("added", "removed", *_FIELDS, "other")
_KIND_OF = {field: kind for kind, fields in _FIELDS.items() for field in fields}
_SPELLED_OUT = ("verdict", "basis", *_FIELDS["weight"])


@dataclass(frozen=True)
class Changes:
    release: str
    to: str | None  # a later release, or else the study as it stands
    rows: list[dict[str, Any]]
    unchanged: int

    @property
    def counts(self) -> dict[str, int]:
        """A label counts under each way in which it changed."""
        counts = Counter(kind for row in self.rows for kind in row["changes"])
        return {kind: counts[kind] for kind in KINDS}

    def to_json(self) -> dict[str, Any]:
        about = {"release": self.release, "to": self.to, "unchanged": self.unchanged}
        return about | {"counts": self.counts, "changes": self.rows}

    def summary(self) -> str:
        name = quoted(self.release)
        span = f"from {name} to {quoted(self.to)}" if self.to else f"since {name}"
        if not self.rows:
            return f"Nothing has changed {span}."
        kinds = ", ".join(f"{kind} {count:,}" for kind, count in self.counts.items() if count)
        changed = counted(len(self.rows), "label")
        return f"{changed} changed {span}: {kinds}. Unchanged: {self.unchanged:,}."


def changes_since(store: Store, name: str, to: str | None = None) -> Changes:
    slots: dict[_Key, Slot] | None = None
    with store.read() as connection:
        name = find_release(connection, name).name
        before = _by_key(release_rows(connection, name))
        if to is not None:
            to = find_release(connection, to).name
            after = _by_key(release_rows(connection, to))
        else:
            labels = Labels(connection)
            after, slots = _by_key(rows_of_gold(labels)), dict(_slots(labels))
    rows = []
    for key in before | after:
        old, new = before.get(key), after.get(key)
        if old and new:
            # A column that only one of them has comes from another version of Goldpin.
            if fields := [field for field in old if field in new and old[field] != new[field]]:
                rows.append(_row(key, old, new, *_edits(old, new, fields), fields))
        elif old:
            why = "" if slots is None else _why_removed(old, slots.get(key))
            rows.append(_row(key, old, None, ["removed"], why, []))
        elif new:
            rows.append(_row(key, None, new, ["added"], f"{new['verdict']}, {new['basis']}", []))
    unchanged = len(before | after) - len(rows)
    # The many labels that only gained a judge's verdict must not bury the one that flipped.
    order = ("verdict", "removed", "wording", "weight", "files", "basis", "added", "other")
    rows.sort(key=lambda row: min(map(order.index, row["changes"])))
    return Changes(name, to, rows, unchanged)


def save_changes(store: Store, changes: Changes, out: Path) -> list[str]:
    check_out(store, out)
    return write_table(out, [Sheet("Changes", COLUMNS, changes.rows)])


def _by_key(rows: Iterable[Row]) -> dict[_Key, Row]:
    return {tuple(row[column] for column in KEY): row for row in rows}


def _slots(labels: Labels) -> Iterator[tuple[_Key, Slot]]:
    for each in labels.submissions:
        subject = each.unit.project, each.unit.name, each.system, each.attempt
        yield from (((*subject, slot.item.item.key), slot) for slot in labels.slots(each))


def _edits(old: Row, new: Row, fields: list[str]) -> tuple[list[str], str]:
    """The kinds of change, and what they were. Beside another kind, `other` goes without saying."""
    named = [field for field in fields if field in _KIND_OF]
    if not named:
        return ["other"], ", ".join(fields)
    kinds = [kind for kind in KINDS if kind in map(_KIND_OF.get, named)]
    details = [f"{f}: {old[f]} → {new[f]}" for f in named if f in _SPELLED_OUT]
    details += [f"new {kind}" for kind in kinds if kind in ("wording", "files")]
    return kinds, "; ".join(details)


def _why_removed(old: Row, slot: Slot | None) -> str:
    if slot is None:
        return "withdrawn"
    causes = [
        cause
        for cause, version, sha256 in (
            ("new wording", slot.item.version, old["item_sha256"]),
            ("new files", slot.submission.version, old["submission_sha256"]),
        )
        if not version.answered_by(sha256 or "")
    ]
    return "; ".join([*causes, f"now {slot.gold()}"])


def _row(
    key: _Key, old: Row | None, new: Row | None, kinds: list[str], detail: str, fields: list[str]
) -> dict[str, Any]:
    verdicts = old and old["verdict"], new and new["verdict"]
    statement = (new or old or {})["description"]
    return dict(zip(COLUMNS, (*key, statement, kinds, detail, *verdicts, fields), strict=True))
