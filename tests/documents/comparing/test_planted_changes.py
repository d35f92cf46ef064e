"""Edits are planted in a model that knows each row's and column's identity, as Excel does."""

import random
from collections import Counter
from copy import deepcopy

import pytest

from goldpin.documents.comparing.files import compare
from goldpin.documents.text import TextDocument
from goldpin.documents.workbook.book import Workbook
from goldpin.documents.workbook.sheet import Sheet
from goldpin.documents.workbook.style import Style
from goldpin.model.places import Cells, Lines, column_letters

NAMES = ("old", "new")


class Table:
    """A cell is a constant, or a tuple of the table, row and column that its formula reads."""

    def __init__(self, name, chance):
        self.name, self.chance = name, chance
        self.rows = [f"{name} row {n}" for n in range(chance.randint(12, 40))]
        self.columns = [f"{name} column {n}" for n in range(chance.randint(6, 9))]
        self.cells = {}
        self.fill()

    def fill(self):
        for row in self.rows:
            for column in self.columns:
                label = column if row == self.rows[0] else row if column == self.columns[0] else ""
                self.cells.setdefault((row, column), label or self.chance.randint(1, 10**6))

    def place(self, row, column):
        top, left = self.rows.index(row) + 1, self.columns.index(column) + 1
        return Cells(self.name, top, left, top, left)

    def strip(self, identity):
        if identity in self.rows:
            row = self.rows.index(identity) + 1
            return str(Cells(self.name, row, 1, row, len(self.columns)))
        column = self.columns.index(identity) + 1
        return str(Cells(self.name, 1, column, len(self.rows), column))


def book_of(tables):
    sheets = []
    for table in tables:
        sheet = Sheet(table.name)
        for top, row in enumerate(table.rows, 1):
            held = (table.cells[row, column] for column in table.columns)
            sheet.cells.update(top, dict(enumerate((stored(c, table, tables) for c in held), 1)))
        sheet.rows.last_used, sheet.columns.last_used = len(table.rows), len(table.columns)
        sheets.append(sheet)
    return Workbook(sheets, [Style()])


def stored(cell, home, tables):
    if not isinstance(cell, tuple):
        return cell, 0, None
    number, row, column, end = cell
    table = tables[number]
    at = table.place(row, column)
    prefix = "" if table is home else f"'{table.name}'!"
    letters = column_letters(at.left)
    last = table.rows.index(end) + 1
    return None, 0, f'=SUM({prefix}${letters}{at.top}:{letters}${last})&"B2"'


def plant(chance):
    """The two versions, and the changes between them."""
    old = [Table(name, chance) for name in ("Cash flow", "资产", "Debt")]
    # Every third row and column may come or go, so no two such edits touch.
    steady = [(t.rows[1::3] + t.rows[2::3], t.columns[1::3] + t.columns[2::3]) for t in old]

    def reference():
        number = chance.randrange(len(old))
        rows, columns = steady[number]
        first, last = sorted(chance.sample(rows, 2), key=old[number].rows.index)
        return number, first, chance.choice(columns), last

    for table, (rows, columns) in zip(old, steady, strict=True):
        for _ in range(15):
            table.cells[chance.choice(rows), chance.choice(columns)] = reference()
    new, planted = deepcopy(old), []
    for before, after, (rows, columns) in zip(old, new, steady, strict=True):
        if chance.random() < 0.3:
            after.name += " v2"
            planted.append(("renamed", "sheet", f"{before.name}", f"{after.name}"))
        lanes = []
        for what, order in (("row", after.rows), ("column", after.columns)):
            spots = order[3::3]
            for spot in chance.sample(spots, chance.randint(0, min(3, len(spots)))):
                if chance.random() < 0.5:
                    order.remove(spot)
                    lanes.append(("removed", what, spot))
                else:
                    order.insert(order.index(spot), f"new {spot}")
                    lanes.append(("added", what, f"new {spot}"))
        after.fill()
        for how, what, lane in lanes:
            sides = (before.strip(lane), None) if how == "removed" else (None, after.strip(lane))
            planted.append((how, what, *sides))
        for row in chance.sample(rows, chance.randint(0, 4)):
            cell = row, chance.choice(columns)
            after.cells[cell] = reference() if chance.random() < 0.5 else -chance.randint(3, 99)
            if after.cells[cell] != before.cells[cell]:
                planted.append(
                    ("changed", "cell", str(before.place(*cell)), str(after.place(*cell)))
                )
    return book_of(old), book_of(new), planted


def reported(change):
    sides = (change.old, change.new)
    if change.what == "sheet":
        return change.how, change.what, *(side.text for side in sides)
    return change.how, change.what, *(side and side.anchor.place for side in sides)


@pytest.mark.parametrize("seed", range(4))
def test_a_workbook_reports_exactly_what_was_planted(seed):
    chance = random.Random(seed)
    for _ in range(25):
        old, new, planted = plant(chance)
        assert Counter(map(reported, compare(old, new, NAMES).changes)) == Counter(planted)


def english(chance):
    return [f"{chance.choice('abcdefgh')}{chance.randrange(500)} " for _ in range(10)]


def chinese(chance):
    return list(map(chr, chance.sample(range(0x4E00, 0x6000), 14)))


@pytest.mark.parametrize(("sentence", "fresh"), [(english, "4,841.5 "), (chinese, "调整")])
def test_a_text_reports_exactly_the_planted_lines_and_words(sentence, fresh):
    chance = random.Random(7)
    for _ in range(100):
        old, new, planted = [], [], []
        for number in range(chance.randint(1, 60)):
            words = sentence(chance)
            how = chance.choice(["changed", "added", "removed", ""]) if number % 2 else ""
            before, after = (str(Lines(len(side) + 1, len(side) + 1)) for side in (old, new))
            old += ["".join(words)] * (how != "added")
            if how == "changed":
                spot = chance.randrange(len(words))
                planted.append((how, (before, words[spot].strip()), (after, fresh.strip())))
                words[spot] = fresh
            elif how:
                line = "".join(words)
                sides = (None, (after, line)) if how == "added" else ((before, line), None)
                planted.append((how, *sides))
            new += ["".join(words)] * (how != "removed")
        documents = [TextDocument("\n".join(side)) for side in (old, new)]
        assert planted == [
            (c.how, *(side and (side.anchor.place, side.anchor.quote) for side in (c.old, c.new)))
            for c in compare(*documents, NAMES).changes
        ]
