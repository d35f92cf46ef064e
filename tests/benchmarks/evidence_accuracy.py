"""Where the right place comes among the suggestions, and what finding costs on a million cells.

Run as `PYTHONPATH=tests python tests/benchmarks/evidence_accuracy.py`.
"""

import pickle
import random
from time import process_time

from goldpin.documents.finding.building import index_document
from goldpin.documents.finding.evidence import Source, likely_evidence
from goldpin.documents.finding.search import Query, search
from goldpin.documents.finding.tracing import trace
from goldpin.documents.workbook.book import Workbook
from goldpin.documents.workbook.sheet import Sheet
from goldpin.documents.workbook.style import Style
from goldpin.model.files import FileKind, PreservedFile
from goldpin.model.places import Anchor
from support.evidence_trial import ranks

ROWS = 50_000


def large_book():
    """20 columns: an id, a name, 16 numbers and two formulas."""
    chance, sheet = random.Random(6), Sheet("Data")
    for row in range(1, ROWS + 1):
        cells = [(f"PO{row:05}", 0, None), (f"Supplier {chance.choice('ABCDEF')} order", 0, None)]
        cells += [(round(chance.uniform(0, 100_000), 2), 0, None) for _ in range(16)]
        cells += [(row * 3.5, 0, f"=SUM(C{row}:R{row})"), (row / 7, 0, f"=S{row}*$C$1")]
        sheet.cells.update(row, dict(enumerate(cells, 1)))
    sheet.rows.last_used, sheet.columns.last_used, sheet.formula_count = ROWS, 20, 2 * ROWS
    return Workbook([sheet], [Style()])


def timed(name, work):
    start = process_time()
    result = work()
    print(f"{name}: {1000 * (process_time() - start):,.0f} ms of CPU")
    return result


def main():
    found = ranks()
    print(f"First: {found.count(1)} of {len(found)}")
    print(f"Among the first three: {sum(rank in (1, 2, 3) for rank in found)} of {len(found)}")
    book = large_book()
    pickled = timed("Index, in a worker", lambda: pickle.dumps(index_document(book)))
    index = timed(f"Taking it over ({len(pickled) / 1e6:.0f} MB)", lambda: pickle.loads(pickled))
    source = Source(PreservedFile("large.xlsx", "", FileKind.DELIVERABLE), index)
    item = "The supplier order PO41234 totals 144,319 USD, not 48,000."
    timed("Likely evidence", lambda: likely_evidence(item, [source]))
    for text in ("4,841.5", "supplier", "PO41234"):
        timed(f"Search for {text}", lambda text=text: search(index, Query.parse(text)))
    timed("Trace", lambda: trace(index, Anchor("Data!S40000")))


if __name__ == "__main__":
    main()
