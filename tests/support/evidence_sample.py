"""A seeded sample of real items that state a number which their submission holds.

It is drawn by a rule of its own, which shares nothing with the code that suggests evidence.
`evidence_labels.jsonl` has the first draws in order, each with its right places as a file's index
and a place. They are model-labelled, and were fixed before that code was written. A draw has no
places where the number is there only by coincidence; the other 60 are the sample.
"""

import csv
import json
import random
import re
from functools import cache

from goldpin.documents.base import Unreadable
from goldpin.documents.reading import read_complete
from support.data import data_path

SEED = 6
# Two digits or more, and no part of a code, a date or a reference such as 9.07(a).
_NUMBER = re.compile(r"(?<![\w./-])(\d[\d,]*\d(?:\.\d+)?|\d\.\d+)(?![\w/(-]|\.\d)( ?%)?")
_YEAR = re.compile(r"20\d\d")


@cache
def items():
    """The text of each item, by task and id."""
    lines = data_path("deliverables/gdpval/tasks.jsonl").read_text("utf-8").splitlines()
    return {
        task["task_id"][:8]: {
            item["rubric_item_id"][:8]: item["criterion"] for item in task["rubric_json"]
        }
        for task in map(json.loads, lines)
    }


@cache
def submissions():
    """The paths of each submission's files, by task and system."""
    found = {}
    with data_path("deliverables/index.csv").open(encoding="utf-8", newline="") as table:
        for row in csv.DictReader(table):
            path = data_path(f"deliverables/{row['path']}")
            found.setdefault((row["task_id"][:8], row["system"]), []).append(path)
    return found


@cache
def document(path):
    return read_complete(path.name, path.read_bytes())


def places_holding(text, path):
    """The passages with a number that is, or rounds to, one in the text."""
    if isinstance(document(path), Unreadable):
        return []
    stated = [each for each in _numbers(text) if not _YEAR.fullmatch(f"{each[0]:g}")]
    return [
        passage
        for passage in document(path).passages()
        if any(
            abs(held - value) <= step / 2
            for held, _ in _numbers(f"{passage.text} {passage.details.get('value', '')}")
            for value, step in stated
        )
    ]


def drawn():
    """Every task, system and item that passes the rule, in the seeded order."""
    pairs = [(*key, item) for key in sorted(submissions()) for item in items()[key[0]]]
    random.Random(SEED).shuffle(pairs)
    for task, system, item in pairs:
        if any(places_holding(items()[task][item], path) for path in submissions()[task, system]):
            yield task, system, item


def _numbers(text):
    for digits, percent in _NUMBER.findall(text):
        unit = 0.01 if percent else 1
        yield float(digits.replace(",", "")) * unit, unit / 10 ** len(digits.partition(".")[2])
