"""The processor time to compare two large sheets, once both have been read."""

import random
import time

from goldpin.documents.comparing.files import compare
from goldpin.documents.workbook.book import Workbook
from goldpin.documents.workbook.sheet import Sheet
from goldpin.documents.workbook.style import Style

ROWS = 50_000


def ledger(*, edited):
    """The edits are a row near the top, which shifts every formula, and one cell."""
    chance, sheet = random.Random(1), Sheet("Ledger")
    records = [
        [f"INV{n}", *(chance.randint(1, 10**6) / 100 for _ in range(17))] for n in range(ROWS)
    ]
    if edited:
        records[40_000][4] = 1
        records.insert(10, ["New", *range(17)])
    for row, values in enumerate(records, 1):
        cells = [(value, 0, None) for value in values]
        cells += [(values[1], 0, f"=B{row}*C{row}"), (values[2], 0, f"=SUM(B{row}:R{row})")]
        sheet.cells.update(row, dict(enumerate(cells, 1)))
    sheet.rows.last_used, sheet.columns.last_used = len(records), 20
    return Workbook([sheet], [Style()])


if __name__ == "__main__":
    old, new = ledger(edited=False), ledger(edited=True)
    start = time.process_time()
    comparison = compare(old, new, ("old", "new"))
    print(f"{comparison.total} changes in {time.process_time() - start:.1f} s")
