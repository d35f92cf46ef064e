"""Looks for a judge's likeliest errors while the page stays in use."""

from collections.abc import Sequence
from functools import partial
from threading import Event

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from goldpin.study.auditing.desk import AuditDesk
from goldpin.study.auditing.queues import Case
from goldpin.ui.background import Background


class _StoppedError(Exception):
    pass


class SuspectSearch(QObject):
    """Where judges differ is found at once. Failed citations follow, when the files are read."""

    found = Signal(object)  # the cases
    progressed = Signal(int, int)
    ended = Signal(str)  # what went wrong, if anything

    def __init__(self, desk: AuditDesk, background: Background, parent: QObject) -> None:
        super().__init__(parent)
        self._desk, self._background = desk, background
        self._stop = Event()
        self._is_done = self._is_dropped = self.is_running = False

    def start(self) -> None:
        if not (self._is_done or self.is_running):
            self.is_running = True
            self.progressed.emit(0, 0)
            self._run(with_citations=False)

    def give_way(self) -> None:
        """To other work, or to the window's closing. If the page stays, it starts again."""
        self._stop.set()

    def drop(self) -> None:
        self._is_dropped = True
        self.give_way()

    def _run(self, *, with_citations: bool) -> None:
        self._stop.clear()
        self._background.run(
            partial(self._search, with_citations), partial(self._take, with_citations), self._end
        )

    def _search(self, with_citations: bool) -> Sequence[Case] | None:
        audit = self._desk.audit
        try:
            cases = audit.likeliest(audit.failed_citations(self._report) if with_citations else {})
        except _StoppedError:
            return None
        self._desk.name_runs(cases)
        return cases

    def _report(self, done: int, total: int) -> None:
        """On the background thread."""
        if self._stop.is_set() or not isValid(self):
            raise _StoppedError
        self.progressed.emit(done, total)

    def _take(self, with_citations: bool, cases: Sequence[Case] | None) -> None:
        if self._is_dropped or not isValid(self):
            return
        self._is_done = with_citations and cases is not None
        if self._is_done:
            self._end("")
        else:
            self._run(with_citations=True)
        if cases is not None:
            self.found.emit(cases)

    def _end(self, problem: str) -> None:
        self.is_running = False
        if isValid(self) and not self._is_dropped:
            self.ended.emit(problem)
