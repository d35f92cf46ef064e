"""Has each sheet's conditional formats and charts worked out when it is first shown."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from goldpin.documents.workbook.book import Workbook
from goldpin.documents.workbook.dressing.job import dressing_job, needs_dressing
from goldpin.documents.workbook.dressing.model import Dressing
from goldpin.documents.workbook.sheet import Sheet
from goldpin.ui.jobs import Jobs


class Dresser(QObject):
    finished = Signal()

    def __init__(self, book: Workbook, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._book, self._jobs = book, jobs
        self._dressings: dict[str | None, Dressing | None] = {}

    def dressing(self, sheet: Sheet) -> Dressing | None:
        """None until it is ready, and for a sheet that needs none."""
        if self._book.read_whole:  # a scale or a chart of only some rows would mislead
            return None
        if (
            sheet.name not in self._dressings
            and needs_dressing(sheet)
            and not self._book.calculating
        ):
            self._dressings[sheet.name] = None
            done = partial(self._take, self._dressings, sheet.name)
            bare = Dressing(unreached=[area for rule in sheet.rules for area in rule.areas])
            if self._book.incomplete:
                self._dressings[sheet.name] = bare
            else:
                self._jobs.run(dressing_job(self._book, sheet), self, done, lambda _: done(bare))
        return self._dressings.get(sheet.name)

    def forget(self) -> None:
        """The cells' values have changed. Jobs under way report to the dictionary that they had."""
        self._dressings = {}

    def _take(
        self, dressings: dict[str | None, Dressing | None], name: str | None, dressing: Dressing
    ) -> None:
        dressings[name] = dressing
        self.finished.emit()
