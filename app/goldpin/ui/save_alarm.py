"""The red line that says that a save failed, and watches for a database server's return."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QLabel

from goldpin.model.errors import GoldpinError
from goldpin.study.store import Store

_RETRY_MS = 2000


class SaveAlarm(QLabel):
    """`server_back` asks the screen to save what is pending; a failure raises the alarm again."""

    server_back = Signal()
    _probed = Signal(bool)

    def __init__(self, store: Store) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self._store = store
        self.setProperty("look", "failure")
        self.setMinimumWidth(40)
        self.hide()
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self._probe_aside)
        self._probed.connect(self._take_answer, Qt.ConnectionType.QueuedConnection)

    def report(self, cause: str) -> None:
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
        if answers:
            self.hide()
            self.server_back.emit()
        else:
            self._retry.start()
