"""Reviewing and changing rubrics.

A change returns what it did to labels and scores; with `preview=True` it only says so. `project`
and `unit` are needed only where an item's id is in several rubrics.
"""

from collections.abc import Sequence
from typing import NamedTuple

import pandas as pd

from goldpin.api._calling import PathText
from goldpin.study.rubric_review import changes, rows
from goldpin.study.rubric_review.changes import AddItem, Change, EditItem, Fields, Withdrawal
from goldpin.study.rubric_review.impact import Impact, change_rubric
from goldpin.study.store import Store

__all__ = [
    "Impact",
    "RubricReview",
    "add_item",
    "dismiss",
    "edit_item",
    "restore",
    "rubric_items",
    "rubric_review",
    "withdraw",
]


class RubricReview(NamedTuple):
    flagged_items: pd.DataFrame
    gaps: pd.DataFrame
    failed_by_all: pd.DataFrame
    withdrawn: pd.DataFrame


def rubric_review(study: PathText, *, by: str = "gold", closed: bool = False) -> RubricReview:
    """Flags, gaps, what every system fails `by` gold or a rater, and what is withdrawn."""
    with Store.open(study) as store:
        found = rows.review_rows(store, by, closed_too=closed)
    return RubricReview(
        **{name: pd.DataFrame(table, columns=rows.COLUMNS[name]) for name, table in found.items()}
    )


def rubric_items(study: PathText) -> pd.DataFrame:
    """One row per item, withdrawn ones too."""
    with Store.open(study) as store:
        frame = pd.DataFrame(rows.item_rows(store), columns=rows.ITEM_COLUMNS)
    return frame.astype({"number": "Int64"})


def edit_item(
    study: PathText,
    item: str,
    *,
    project: str | None = None,
    unit: str | None = None,
    description: str | None = None,
    guidance: str | None = None,
    weight: float | None = None,
    hurdle: bool | None = None,
    bonus: bool | None = None,
    depends_on: Sequence[str] | None = None,
    scope: Sequence[str] | None = None,
    reason: str = "",
    preview: bool = False,
) -> Impact:
    """Change the parts that are given. New wording or guidance makes the item's verdicts stale."""
    fields = Fields(description, guidance, weight, hurdle, bonus, _list(depends_on), _list(scope))
    return _change(
        study, EditItem(item, fields, project=project, unit=unit, reason=reason), preview
    )


def add_item(
    study: PathText,
    description: str,
    *,
    item: str | None = None,
    gaps: Sequence[str] = (),
    project: str | None = None,
    unit: str | None = None,
    guidance: str = "",
    weight: float | None = None,
    hurdle: bool = False,
    bonus: bool = False,
    depends_on: Sequence[str] = (),
    scope: Sequence[str] = (),
    reason: str = "",
    preview: bool = False,
) -> Impact:
    """Add an item with the id `item`. `gaps` are the ids of the reported gaps that it covers."""
    fields = Fields(description, guidance, weight, hurdle, bonus, _list(depends_on), _list(scope))
    change = AddItem(fields, item, _list(gaps) or (), project=project, unit=unit, reason=reason)
    return _change(study, change, preview)


def withdraw(
    study: PathText,
    *,
    reason: str,
    item: str | None = None,
    project: str | None = None,
    unit: str | None = None,
    preview: bool = False,
) -> Impact:
    """Take an item or, without one, a project out of review, scores and exports."""
    return _change(study, Withdrawal(item, project=project, unit=unit, reason=reason), preview)


def restore(
    study: PathText,
    *,
    item: str | None = None,
    project: str | None = None,
    unit: str | None = None,
    reason: str = "",
    preview: bool = False,
) -> Impact:
    """Bring back a withdrawn item or project, with its verdicts."""
    change = Withdrawal(item, withdrawn=False, project=project, unit=unit, reason=reason)
    return _change(study, change, preview)


def dismiss(study: PathText, *ids: str, reason: str = "", reopen: bool = False) -> None:
    """Close flags or reported gaps, or open them again, and leave the rubric as it is."""
    with Store.open(study) as store:
        changes.dismiss(store, ids, reason, reopen=reopen)


def _change(study: PathText, change: Change, preview: bool) -> Impact:
    with Store.open(study) as store:
        return change_rubric(store, change, preview=preview)


def _list(names: Sequence[str] | None) -> Sequence[str] | None:
    """A lone string is one name, not its letters."""
    return [names] if isinstance(names, str) else names
