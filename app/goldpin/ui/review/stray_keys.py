"""Catches a reason that is typed straight after failing an item, without N."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from goldpin.model.verdicts import passed
from goldpin.ui.review.session import Session

_CHORDS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


class StrayKeys(QObject):
    """A key reaches the screen only if no command, field or viewer has a use for it."""

    typed = Signal(str)

    def __init__(self, screen: QWidget, session: Session) -> None:
        super().__init__(screen)
        self._session = session
        self._failed = False  # at any time since the item opened: "0.5 off" clears its verdict
        session.item_changed.connect(self._forget)
        session.work_changed.connect(self._note_failure)
        screen.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        text = event.text().strip()
        if not (self._failed and text and text.isprintable()) or event.modifiers() & _CHORDS:
            return False
        event.accept()
        self.typed.emit(text)
        return True

    def _forget(self) -> None:
        self._failed = False
        self._note_failure()

    def _note_failure(self) -> None:
        self._failed |= passed(self._session.item, self._session.answer.verdict) is False
