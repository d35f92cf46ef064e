"""A dialog that previews a change to the panel, and then makes it."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QHBoxLayout, QVBoxLayout, QWidget
from shiboken6 import isValid

from goldpin.ui.controls import button, packed
from goldpin.ui.workplace import Workplace


class ChangeDialog(QDialog):
    def __init__(self, workplace: Workplace, parent: QWidget, title: str, action: str) -> None:
        super().__init__(parent)
        self.workplace = workplace
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.confirm = button(action, self._confirm, look="primary")
        self.confirm.setEnabled(False)
        self.body = packed(QVBoxLayout(), spacing=8)
        self.buttons = packed(QHBoxLayout(), spacing=8)
        self.buttons.addStretch()
        self.buttons.addWidget(button(self.tr("Cancel"), self.reject, look="large"))
        self.buttons.addWidget(self.confirm)
        layout = packed(QVBoxLayout(self), margin=16, spacing=12)
        layout.addLayout(self.body, 1)
        layout.addLayout(self.buttons)

    def change(self) -> Callable[[], str]:
        """What the button does, away from the window. It returns the line to show afterwards."""
        raise NotImplementedError

    def make(self, change: Callable[[], str]) -> None:
        self.workplace.background.run(change, self._finish)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter adds a typed name, and must not also press a button."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def _confirm(self) -> None:
        self.confirm.setEnabled(False)
        self.make(self.change())

    def _finish(self, notice: str) -> None:
        self.workplace.notice(notice)
        if isValid(self):
            self.accept()
