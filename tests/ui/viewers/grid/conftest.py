import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence, QPainter
from PySide6.QtWidgets import QApplication

from goldpin.model.places import Cells
from goldpin.ui.viewers.grid.painting import paint_view


class Reader:
    """Uses a grid as a person does."""

    def __init__(self, qtbot, viewer):
        self.qtbot, self.viewer, self.canvas = qtbot, viewer, viewer.canvas

    @property
    def place(self):
        return self.viewer.selection().place

    def press(self, *keys):
        for name in keys:
            key = QKeySequence(name)[0]
            self.qtbot.keyClick(self.canvas, key.key(), key.keyboardModifiers())

    def point(self, place):
        cells, view = Cells.parse(place), self.canvas.view
        return QPoint(
            view.across.on_screen(cells.left) + view.layout.columns.size(cells.left) - 9,
            view.down.on_screen(cells.top) + view.layout.rows.size(cells.top) // 2,
        )

    @property
    def places(self):
        return [anchor.place for anchor in self.viewer.selections()]

    @property
    def box(self):
        return QApplication.activePopupWidget()

    def type(self, text, *keys):
        """Into the box that is open."""
        self.qtbot.keyClicks(self.box.field, text)
        for name in keys:
            key = QKeySequence(name)[0]
            self.qtbot.keyClick(self.box.focusWidget(), key.key(), key.keyboardModifiers())

    def click(self, point, modifier=Qt.KeyboardModifier.NoModifier):
        self.qtbot.mouseClick(self.canvas.viewport(), Qt.MouseButton.LeftButton, modifier, point)

    def drag(self, start, end):
        viewport = self.canvas.viewport()
        self.qtbot.mousePress(viewport, Qt.MouseButton.LeftButton, pos=start)
        self.qtbot.mouseMove(viewport, end)
        self.qtbot.mouseRelease(viewport, Qt.MouseButton.LeftButton, pos=end)

    def colour(self, place):
        return self.canvas.viewport().grab().toImage().pixelColor(self.point(place)).name()

    def texts(self):
        """What is painted in the cells, without the headers."""
        texts = []

        class Recorder(QPainter):
            def drawText(self, *arguments):
                if len(arguments) == 2:
                    texts.append(arguments[-1].strip())

        picture = self.canvas.viewport().grab()
        with Recorder(picture) as painter:
            paint_view(painter, self.canvas.view, True)
        return texts


@pytest.fixture
def grid(qtbot, view):
    def grid(data, name="book.xlsx", size=(760, 640)):
        return Reader(qtbot, view(name, data, size)[0])

    return grid


@pytest.fixture
def unshown(qtbot, jobs):
    """A grid that is not on the screen yet, and whose formulas are not calculated."""
    from goldpin.documents.reading import read_document
    from goldpin.ui.viewers.choice import viewer_for

    def unshown(data):
        document = read_document("book.xlsx", data)
        viewer = viewer_for("book.xlsx", document, jobs)
        qtbot.addWidget(viewer)
        viewer.resize(500, 400)
        return Reader(qtbot, viewer), document

    return unshown
