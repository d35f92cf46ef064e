"""Drives the real window as a person would: keys go to whatever has the focus."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QStatusBar,
    QTreeView,
    QWidget,
)

from goldpin.ui.main_window import MainWindow
from goldpin.ui.preferences import Preferences


class Reviewer:
    def __init__(self, qtbot, jobs, preferences_file, location=None, name=None):
        self.qtbot, self._jobs = qtbot, jobs
        self.window = MainWindow(jobs, Preferences(preferences_file), name)
        self.window.setWindowState(Qt.WindowState.WindowNoState)
        self.window.resize(1366, 740)
        with qtbot.waitActive(self.window):
            self.window.show()
            self.window.activateWindow()
        if location:
            self.window.open_study(location)
        self.wait()

    @property
    def screen(self):
        return self.window.review

    @property
    def card(self):
        return self.screen.rubric.card

    @property
    def editor(self):
        (editor,) = self.card.editors.values()
        return editor

    @property
    def item(self):
        return self.screen.session.item.key

    @property
    def notice(self):
        return self.window.statusBar().currentMessage()

    def open_files(self):
        return [pane.file and pane.file.path for pane in self.screen.panes.shown()]

    def selection(self):
        return self.screen.panes.active.viewer.selection()

    def wait(self):
        QApplication.processEvents()
        self.qtbot.waitUntil(
            lambda: self._jobs.idle and self.window.background.idle, timeout=90_000
        )
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()

    def press(self, keys):
        """Key names with spaces between, such as "2 Shift+Right P"."""
        for name in keys.split():
            combination = QKeySequence(name)[0]
            QTest.keyClick(self._focused(), combination.key(), combination.keyboardModifiers())
            self.wait()

    def type(self, text):
        for character in text:
            if character.isascii():
                QTest.keyClicks(self._focused(), character)
            else:
                event = QKeyEvent(
                    QKeyEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, character
                )
                QApplication.sendEvent(self._focused(), event)

    def click(self, name, within=None):
        """The visible button with this text or accessible name."""
        buttons = (within or self.window).findChildren(QAbstractButton)
        found = [
            b
            for b in buttons
            if b.isVisible() and name in (b.text().removeprefix("&"), b.accessibleName())
        ]
        QTest.mouseClick(found[0], Qt.MouseButton.LeftButton)
        self.wait()

    def double_click(self, widget):
        """Through the window, so that the second half goes to whatever is there by then."""
        spot = widget.mapTo(self.window, widget.rect().center())
        QTest.mouseDClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
        self.wait()

    def choose(self, command):
        self.window.commands[command].trigger()
        self.wait()

    def close(self):
        self.wait()
        assert self.window.close()

    def _focused(self):
        return QApplication.focusWidget() or self.window


TEXT_PROPERTIES = (
    "text",
    "plainText",
    "toolTip",
    "windowTitle",
    "accessibleName",
    "placeholderText",
)


def every_text(window):
    """All that the window shows or could show on hover, hidden widgets included."""
    texts = [bar.currentMessage() for bar in window.findChildren(QStatusBar)]
    for each in (window, *window.findChildren(QWidget), *window.findChildren(QAction)):
        texts += [each.property(name) for name in TEXT_PROPERTIES]
    for view in window.findChildren(QAbstractItemView):
        model, parents = view.model(), [view.rootIndex()]
        for parent in parents:
            rows = [model.index(row, 0, parent) for row in range(model.rowCount(parent))]
            texts += [value for row in rows for value in model.itemData(row).values()]
            parents += rows if isinstance(view, QTreeView) else []
    return " ".join(text for text in texts if isinstance(text, str))
