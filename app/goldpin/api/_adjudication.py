"""Listing and settling the items on which reviewers differ."""

from collections.abc import Sequence

import pandas as pd

from goldpin.api._calling import PathText
from goldpin.study.adjudicating.scripted import QUEUE_COLUMNS, queue_rows, settle_one
from goldpin.study.store import Store

__all__ = ["adjudicate", "disputes"]


def disputes(study: PathText, *, show: str = "open", names: bool = False) -> pd.DataFrame:
    """The adjudicator's queue. `show` is open, settled, unresolved, agreed or all.

    Systems and people are named only with `names`.
    """
    with Store.open(study) as store:
        return pd.DataFrame(queue_rows(store, show, names=names), columns=QUEUE_COLUMNS)


def adjudicate(
    study: PathText,
    dispute_id: str,
    verdict: str,
    *,
    by: str,
    reason: str = "",
    keep: Sequence[str] | None = None,
    judge_seen: bool = False,
) -> None:
    """Settle the item with that `id` in `disputes`, or give the verdict `unresolved`.

    By default the ruling has the reason and the findings of the sides that it upholds. `keep`
    lists the ids of the findings to keep instead. Set `judge_seen` if you have seen a judge on the
    submission.
    """
    with Store.open(study) as store:
        settle_one(
            store, dispute_id, verdict, person=by, reason=reason, keep=keep, judge_seen=judge_seen
        )
