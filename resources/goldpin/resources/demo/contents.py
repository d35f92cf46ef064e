"""Which files the demo has, and where they go."""

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

from goldpin.model.hashing import hash_bytes
from goldpin.resources.demo import briefs, inputs
from goldpin.resources.demo.chart import cover_chart
from goldpin.resources.demo.deck import board_deck
from goldpin.resources.demo.facts import DECK, MEMO, MODEL, NOTE, Unit
from goldpin.resources.demo.faults import Flaw
from goldpin.resources.demo.judge import FIRST, SECOND, judge_verdicts
from goldpin.resources.demo.memo import cover_note, memo
from goldpin.resources.demo.panel import panel_verdicts
from goldpin.resources.demo.rubrics import RUBRICS
from goldpin.resources.demo.submissions import SUBMISSIONS, Submission
from goldpin.resources.demo.workbook import workbook

Files = Iterator[tuple[str, bytes | str]]
Row = Mapping[str, object]

SOURCES = _PROJECT, _FILES, _VERDICTS = "Ferry refinancing", "files.jsonl", "verdicts.jsonl"

_REQUIRED = {
    Unit.T01: [MODEL],
    Unit.T02: [MODEL, MEMO],
    Unit.T03: [MODEL],
    Unit.FINAL: [MODEL, MEMO, DECK],
}


def demo_files() -> Files:
    hashes: dict[str, str] = {}
    for name, content in _task():
        hashes[name.partition("/")[2]] = _hash(content)
        yield f"{_PROJECT}/{name}", content
    files: list[Row] = []
    verdicts: list[Row] = []
    for work in SUBMISSIONS:  # each system's, in the order of the units
        subject = {"project": _PROJECT, "unit": work.unit, "system": work.system.name}
        for name, content in _delivered(work):
            path = f"submissions/{work.system.name}/{work.unit}/{name}"
            kind = "message" if name == NOTE else "deliverable"
            files.append({**subject, "path": path, "kind": kind, "cost": work.system.cost})
            hashes[name] = hashes[f"history/{work.unit}/{name}"] = _hash(content)
            yield path, content
        said = (
            judge_verdicts(work, FIRST),
            judge_verdicts(work, SECOND),
            panel_verdicts(work, hashes),
        )
        verdicts += ({**subject, **verdict} for verdict in chain(*said))
    yield _FILES, _json_lines(files)
    yield _VERDICTS, _json_lines(verdicts)


def _task() -> Files:
    yield "brief.md", briefs.BACKGROUND
    for unit in Unit:
        items = [item.to_json() for item in RUBRICS[unit]]
        yield f"{unit}/brief.md", briefs.MESSAGES[unit]
        yield f"{unit}/rubric.json", json.dumps(items, ensure_ascii=False, indent=2) + "\n"
        yield f"{unit}/required.txt", "".join(f"{name}\n" for name in _REQUIRED[unit])
    yield "T01/inputs/capital-plan.csv", inputs.capital_plan()
    yield "T01/inputs/财务说明.md", inputs.FINANCE_NOTE
    yield "T02/inputs/loan-offers.pdf", inputs.loan_offers()
    yield "T02/inputs/shipyard-letter.pdf", inputs.shipyard_letter()
    yield "T03/inputs/harbour-permit.pdf", inputs.harbour_permit()
    yield "T03/inputs/会议纪要.md", inputs.MINUTES
    yield "FINAL/inputs/board-agenda.md", inputs.AGENDA
    yield "FINAL/reference/answer.md", briefs.REFERENCE_ANSWER


def _delivered(work: Submission) -> Files:
    required = _REQUIRED[work.unit]
    yield MODEL, workbook(work)
    if MEMO in required:
        yield MEMO, memo(work)
    if DECK in required and not work.has(Flaw.NO_DECK):
        yield DECK, board_deck(work)
    if work.unit is Unit.FINAL and not work.has(Flaw.NO_COVER_CHART):
        yield "debt-cover.png", cover_chart(work)
    yield NOTE, cover_note(work)


def _hash(content: bytes | str) -> str:
    return hash_bytes(content.encode() if isinstance(content, str) else content)


def _json_lines(rows: Iterable[Row]) -> str:
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
