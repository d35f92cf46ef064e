"""The sources of a generated study: a folder of projects, and a table of verdicts.

At scale 1 it has 11 projects, 150 checkpoints and 11 final packages, 7 systems, 661 inputs, about
70,000 judge verdicts and 13 reviewers. The scale multiplies the projects.
"""

import csv
import io
import json
import random
import zipfile
from itertools import cycle

from docx import Document
from openpyxl import Workbook

PROJECTS, CHECKPOINTS, INPUTS = 11, 150, 661
SYSTEMS = ("alder", "birch", "cedar", "hazel", "larch", "maple", "rowan")
REVIEWERS = [f"Expert {number}" for number in range(1, 14)]
JUDGE = "judge"
_FINAL_ITEMS, _CHECKPOINT_ITEMS = 200, (40, 64)
_REVIEWED, _REVIEWED_TWICE = 0.25, 0.2  # of all submissions, and of the reviewed ones
_KILOBYTES = {"model.xlsx": 20, "memo.docx": 50, "input": 100}
_COLUMNS = ("project", "unit", "system", "item", "rater", "role", "verdict", "reason")
_LINES = ("Revenue", "Gross margin", "Capex", "Net debt", "Interest cover", "Working capital")


def write_sources(folder, scale, bulk=1):
    """`bulk` multiplies the sizes of the files, and nothing else."""
    draw, files = random.Random(0), _Files(bulk)
    units = list(_units(scale))
    reviewers = cycle(REVIEWERS)
    folder.mkdir(parents=True)
    with (folder / "verdicts.csv").open("w", newline="", encoding="utf-8") as table:
        verdicts = csv.writer(table)
        verdicts.writerow(_COLUMNS)
        for number, (project, unit) in enumerate(units):
            size = _FINAL_ITEMS if unit == "FINAL" else draw.randint(*_CHECKPOINT_ITEMS)
            rubric = [_item(draw, index) for index in range(size)]
            inputs = _share(round(INPUTS * scale), len(units), number)
            _write_unit(folder / "projects" / project / unit, rubric, inputs, files)
            for system in SYSTEMS:
                teams = (draw.random() < _REVIEWED) * (1 + (draw.random() < _REVIEWED_TWICE))
                team = [next(reviewers) for _ in range(teams)]
                rows = _verdicts(draw, rubric, team)
                verdicts.writerows((project, unit, system, *row) for row in rows)


def _units(scale):
    projects = max(round(PROJECTS * scale), 1)
    for project in range(projects):
        checkpoints = _share(round(CHECKPOINTS * scale), projects, project)
        for unit in [*(f"T{n:02}" for n in range(1, checkpoints + 1)), "FINAL"]:
            yield f"Project {project + 1:03}", unit


def _share(total, parts, index):
    return total * (index + 1) // parts - total * index // parts


def _item(draw, index):
    line, year, value = draw.choice(_LINES), draw.randint(2025, 2034), draw.uniform(100, 9000)
    item = {
        "id": f"R{index + 1}",
        "description": f"{line} for {year} is given as {value:,.1f}, in line with the latest "
        "input, and the memo explains how it was derived.",
        "weight": draw.choice([1, 2, 3, 5]),
        "stage": draw.choice(["plan", "build", "deliver"]),
    }
    if index % 20 == 19:
        item["weight"] = -3
    elif index % 10 == 5:
        item["depends_on"] = [f"R{index}"]
    return item


def _verdicts(draw, rubric, team):
    for item in rubric:
        truth = (draw.random() < 0.75) == (item["weight"] > 0)
        reason = f"Checked the workbook and the memo: {item['description'][:60]}…"
        yield item["id"], JUDGE, "judge", _verdict(draw, truth, 0.1), reason
        for reviewer in team:
            yield item["id"], reviewer, "reviewer", _verdict(draw, truth, 0.03), ""


def _verdict(draw, truth, error_rate):
    return "met" if truth != (draw.random() < error_rate) else "not_met"


def _write_unit(folder, rubric, inputs, files):
    (folder / "inputs").mkdir(parents=True)
    (folder / "rubric.json").write_text(json.dumps(rubric))
    (folder / "brief.md").write_text(f"Update the model and the memo for {folder.name}.\n" * 20)
    for number in range(inputs):
        (folder / "inputs" / f"data {folder.name}-{number}.xlsx").write_bytes(files.make("input"))
    for system in SYSTEMS:
        delivered = folder / "submissions" / system
        delivered.mkdir(parents=True)
        for name in ("model.xlsx", "memo.docx"):
            (delivered / name).write_bytes(files.make(name))
        (delivered / "notes.md").write_text(f"# Notes {files.made}\n\n" + "- A change.\n" * 100)


class _Files:
    """Real documents, each padded to its size by a part that no reader opens. No two are equal."""

    def __init__(self, bulk):
        self.made, self._bulk = 0, bulk
        self._templates = {"model.xlsx": _workbook(), "memo.docx": _memo(), "input": _workbook()}
        self._noise = random.Random(0).randbytes(1000 * bulk * max(_KILOBYTES.values()))

    def make(self, kind):
        self.made += 1
        template = self._templates[kind]
        padding = max(1000 * self._bulk * _KILOBYTES[kind] - len(template), 0)
        with zipfile.ZipFile(data := io.BytesIO(template), "a") as package:
            package.writestr("padding.xml", b"%d" % self.made + self._noise[:padding])
        return data.getvalue()


def _workbook():
    book, draw = Workbook(), random.Random(0)
    book.active.append(["Line", *range(2025, 2035)])
    for row in range(150):
        figures = (round(draw.uniform(100, 9000), 1) for _ in range(10))
        book.active.append([_LINES[row % len(_LINES)], *figures])
    book.save(data := io.BytesIO())
    return data.getvalue()


def _memo():
    memo = Document()
    for number in range(40):
        memo.add_paragraph(f"{_LINES[number % len(_LINES)]} rose to {4000 + number * 37:,}. " * 6)
    memo.save(data := io.BytesIO())
    return data.getvalue()
