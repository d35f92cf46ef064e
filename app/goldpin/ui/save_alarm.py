"""The red line that says that a save failed, and watches for a database server's return."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QLabel

from goldpin.model.errors import GoldpinError
from goldpin.study.store import Store
from goldpin.ui.saver import Saver

_RETRY_MS = 2000


class SaveAlarm(QLabel):
    _probed = Signal(bool)

    def __init__(self, store: Store) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self._store = store
        self._saver: Saver | None = None
        self._save_pending: Callable[[], object] = lambda: None
        self.setProperty("look", "failure")
        self.setMinimumWidth(40)
        self.hide()
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self._probe_aside)
        self._probed.connect(self._take_answer, Qt.ConnectionType.QueuedConnection)

    def follow(self, saver: Saver, save_pending: Callable[[], object]) -> None:
        """When the server is back, `save_pending` runs; if it fails, the alarm is raised again."""
        saver.saved.connect(self.hide)
        saver.save_failed.connect(self._report)
        self._saver, self._save_pending = saver, save_pending

    def _report(self, cause: str) -> None:
        advice = self.tr("Your last action was not saved. What you typed is still here.")
        if self._store.is_shared:
            advice += " " + self.tr("Goldpin keeps trying.")
            if not self._retry.isActive():
                self._retry.start()
        self.setText(f"{cause} {advice}")
        self.show()

    def _probe_aside(self) -> None:
        thread = ThreadPoolExecutor(1)
        thread.submit(self._probe)
        thread.shutdown(wait=False)

    def _probe(self) -> None:
        answers = False
        with suppress(GoldpinError), self._store.write("probe", keep=False):
            answers = True
        with suppress(RuntimeError):  # the screen may have gone meanwhile
            self._probed.emit(answers)

    def _take_answer(self, answers: bool) -> None:
        if self.isHidden():
            return
        if answers and self._saver:
            self._saver.saved.emit()
            self._saver.notice.emit(self.tr("The server is back. Repeat a key that did nothing."))
            self._save_pending()
        else:
            self._retry.start()
