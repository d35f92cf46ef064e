"""The pins of an export, taken out of their JSON for people to read."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from goldpin.exporters.sheet import Sheet
from goldpin.model.cell_text import PINS_SHEET

_SUBMISSION = ("project", "unit", "system", "attempt")
_COLUMNS = (
    *_SUBMISSION,
    "items",
    "description",
    "rater",
    "kind",
    "note",
    "location",
    "quote",
    "region",
    "finding",
    "sha256",
)
_SUPPORT = "supports the verdict"


def pins_sheet(rows: Iterable[Mapping[str, Any]]) -> Sheet:
    """One row for each pin of gold rows or verdict rows. A finding of several items counts once."""
    return Sheet(PINS_SHEET, _COLUMNS, list(_pin_rows(rows)))


def _pin_rows(rows: Iterable[Mapping[str, Any]]) -> Iterator[dict[str, Any]]:
    seen = set()
    for row in rows:
        submission = {column: row[column] for column in _SUBMISSION}
        statement = {"description": row["description"]}  # of the first item that it fails
        for finding in row["findings"]:
            key = *submission.values(), finding["rater"], finding["id"]
            if key not in seen:
                seen.add(key)
                about = {"kind": finding["kind"], "note": finding["note"], "finding": finding["id"]}
                yield from _each_pin(finding, finding["items"], submission | statement | about)
        for review in (*row.get("reviews", [row]), *row.get("adjudications", ())):
            about = {"kind": _SUPPORT, "note": review["reason"], "finding": None}
            yield from _each_pin(review, [row["item"]], submission | statement | about)


def _each_pin(
    owner: Mapping[str, Any], items: list[str], about: Mapping[str, Any]
) -> Iterator[dict[str, Any]]:
    for pin in owner["pins"]:
        yield {**about, **pin, "items": ", ".join(items), "rater": owner["rater"]}
