"""Compares two files in a worker, once each has been read whole."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from goldpin.documents.base import Document
from goldpin.documents.locked import Locked
from goldpin.documents.pdf import PdfDocument
from goldpin.documents.workbook.book import Workbook
from goldpin.model.errors import GoldpinError
from goldpin.model.files import PreservedFile
from goldpin.ui.files.documents import Documents


class Versions(NamedTuple):
    old: PreservedFile
    new: PreservedFile


class Comparer(QObject):
    """It reports only on the pair that was asked for last."""

    compared = Signal(object)  # the comparison
    hindered = Signal(str)

    def __init__(self, documents: Documents, parent: QObject) -> None:
        super().__init__(parent)
        self._documents = documents
        self._waiting: Versions | None = None
        self._request = 0
        documents.loaded.connect(self._start)
        documents.finished.connect(self._start)

    def ask(self, versions: Versions | None) -> None:
        self._waiting = versions
        self._request += 1
        self._start()

    def _start(self) -> None:
        if not (versions := self._waiting):
            return
        documents = list(map(self._documents.get, versions))
        if any(isinstance(each, Locked) for each in documents):
            self.hindered.emit(self.tr("Type the file's password, and it will be compared."))
            return
        old, new = (each and _ready_copy(each) for each in documents)
        if old and new:
            from goldpin.documents.comparing.files import compare

            self._waiting = None
            job = partial(compare, old, new, (versions.old.path, versions.new.path))
            done, failed = (partial(each, self._request) for each in (self._done, self._failed))
            self._documents.jobs.run(job, self, done, failed)

    def _done(self, request: int, comparison: object) -> None:
        if request == self._request:
            self.compared.emit(comparison)

    def _failed(self, request: int, error: BaseException) -> None:
        if request != self._request:
            return
        if isinstance(error, GoldpinError):
            self.hindered.emit(str(error))
        elif isinstance(error, TimeoutError):
            self.hindered.emit(self.tr("Comparing these files took too long, so it was stopped."))
        else:
            self.hindered.emit(self.tr("These files could not be compared ({}).").format(error))


def _ready_copy(document: Document) -> Document | None:
    """A job is pickled on another thread, while a viewer may be changing the document."""
    if isinstance(document, PdfDocument):
        return replace(document, layers=dict(document.layers))
    if not isinstance(document, Workbook):
        return document
    if document.incomplete and document.read_whole:
        return None
    book = document.snapshot()
    book.skip_optional_work()
    return None if book.calculating else book
