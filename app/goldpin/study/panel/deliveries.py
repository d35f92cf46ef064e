"""When each reviewer's packets last went out and came back."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, select

from goldpin.db import tables
from goldpin.study.holder import Job


@dataclass
class Post:
    sent: datetime | None = None
    merged: datetime | None = None


def last_post(connection: Connection) -> defaultdict[str, Post]:
    """Of packets for review, by the rater's id."""
    found: defaultdict[str, Post] = defaultdict(Post)
    query = select(tables.deliveries).filter_by(purpose=Job.REVIEW).order_by("created_at")
    for row in connection.execute(query):
        if row.event == "sent":
            found[row.rater_id].sent = datetime.fromisoformat(row.created_at)
        elif row.event == "merged":
            found[row.rater_id].merged = datetime.fromisoformat(row.created_at)
    return found
