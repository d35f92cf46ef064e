"""Reads the labels of a few units, without the cost of the whole study's."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, Select, event, select

from goldpin.db import tables
from goldpin.study.labels import Labels


def labels_of_units(connection: Connection, unit_ids: Collection[str]) -> Labels:
    """Other units are there, but with no items and no verdicts."""
    items = select(tables.items.c.id).where(tables.items.c.unit_id.in_(unit_ids)).correlate(None)

    def narrow(_: Connection, query: Any, several: Any, values: Any, options: Any) -> Any:
        for table in (tables.verdicts, tables.item_versions):
            if isinstance(query, Select) and table in query.columns_clause_froms:
                query = query.where(table.c.item_id.in_(items))
        return query, several, values

    event.listen(connection, "before_execute", narrow, retval=True)
    try:
        return Labels(connection)
    finally:
        event.remove(connection, "before_execute", narrow)
