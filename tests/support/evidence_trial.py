"""Where the right place comes among the suggestions, for each item of the labelled sample."""

import json
from functools import cache
from pathlib import Path

from goldpin.documents.finding.building import index_document
from goldpin.documents.finding.evidence import Source, likely_evidence
from goldpin.model.files import FileKind, PreservedFile
from goldpin.model.places import Cells
from support.evidence_sample import document, items, submissions


def labels():
    lines = Path(__file__).with_name("evidence_labels.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


def ranks():
    """From 1, or None where no suggestion is right."""
    return [_rank(label) for label in labels() if label["places"]]


@cache
def sources(task, system):
    """As an import gives them: the text file is the system's cover note."""
    kinds = {".txt": FileKind.MESSAGE}
    return [
        Source(
            PreservedFile(path.name, "", kinds.get(path.suffix, FileKind.DELIVERABLE)),
            index_document(document(path)),
        )
        for path in submissions()[task, system]
    ]


def _rank(label):
    files = sources(label["task"], label["system"])
    evidence = likely_evidence(items()[label["task"]][label["item"]], files)
    for rank, (file, hit) in enumerate(evidence.suggestions, 1):
        if any(files[n].file == file and _is_in(hit.anchor.place, at) for n, at in label["places"]):
            return rank
    return None


def _is_in(place, right):
    if "!" not in right:
        return place == right
    found, area = Cells.parse(place), Cells.parse(right)
    return found.sheet == area.sheet and area.contains(found.top, found.left)
