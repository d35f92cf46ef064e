"""Preserved files as documents, read in the background and kept for a while."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from goldpin.documents.base import Document, Unreadable
from goldpin.documents.opening import read_opening
from goldpin.documents.workers import unreadable_after
from goldpin.model.errors import StorageError
from goldpin.model.files import PreservedFile
from goldpin.ui.jobs import Jobs

_KEPT = 24


class Documents(QObject):
    loaded = Signal(object, object)  # the file and its document
    unlocked = Signal(object, object)  # the same, where a password has opened it
    finished = Signal(object)  # the document whose slow work is done
    settled = Signal()  # after each of those, once the viewers have had it

    def __init__(
        self, jobs: Jobs, file_bytes: Callable[[PreservedFile], bytes], parent: QObject
    ) -> None:
        super().__init__(parent)
        self.jobs, self.file_bytes = jobs, file_bytes
        self._ready: dict[PreservedFile, Document] = {}
        self._loading: set[PreservedFile] = set()
        self._finishing: set[PreservedFile] = set()

    def get(self, file: PreservedFile) -> Document | None:
        """The document if it is ready; otherwise `loaded` will bring it.

        It may be `incomplete` until `finished` names it.
        """
        if document := self._ready.pop(file, None):
            self._ready[file] = document  # now the most recently used
            return document
        if file not in self._loading:
            try:
                job = partial(read_opening, file.path, self.file_bytes(file))
            except StorageError as error:
                return Unreadable(str(error))
            self._loading.add(file)
            keep = partial(self._keep, file)
            self.jobs.run(job, self, keep, lambda error: keep(unreadable_after(error)))
        return None

    def is_busy_with(self, file: PreservedFile) -> bool:
        return file in self._loading or file in self._finishing

    def held(self, file: PreservedFile) -> Document | None:
        """The document, if it has been read for another reason."""
        return self._ready.get(file)

    def unlock(self, file: PreservedFile, document: Document) -> None:
        """Put what a password has opened in the place of the locked file."""
        self.unlocked.emit(file, document)
        self._keep(file, document)

    def _keep(self, file: PreservedFile, document: Document) -> None:
        self._loading.discard(file)
        self._ready[file] = document
        if len(self._ready) > _KEPT:
            del self._ready[next(iter(self._ready))]
        self._continue(file, document)
        self.loaded.emit(file, document)
        self.settled.emit()

    def _continue(self, file: PreservedFile, document: Document) -> None:
        if work := document.slow_work():
            self._finishing.add(file)
            finish = partial(self._finish, file, document)
            self.jobs.run(work, self, finish, lambda _: finish(None))

    def _finish(self, file: PreservedFile, document: Document, result: Any | None) -> None:
        self._finishing.discard(file)
        was_incomplete = document.incomplete
        document.finish(result)
        if was_incomplete and not document.incomplete:
            self._continue(file, document)
        self.finished.emit(document)
        self.settled.emit()
