"""What a screen asks its files to show. It is all that they know of that screen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from goldpin.model.files import PreservedFile
from goldpin.model.findings import Pin
from goldpin.model.rubric import Item
from goldpin.study.reviewing.context import Context


class MarkedPin(NamedTuple):
    pin: Pin
    owner: str  # what `mark_clicked` says of it
    number: int | None  # of its finding; a supporting pin has none
    active: bool  # it belongs to the open item


class Exhibit(QObject):
    submission_changed = Signal()
    submission_expected = Signal(object)  # the context of one that may be shown next
    item_changed = Signal()
    marks_changed = Signal()
    mark_clicked = Signal(str)
    notice = Signal(str)

    def __init__(self, file_bytes: Callable[[PreservedFile], bytes], parent: QObject) -> None:
        super().__init__(parent)
        self.file_bytes = file_bytes
        self.context = Context("", {}, (), (), (), (), frozenset(), {}, (), ())
        self.unit = ""
        self.statement = ""
        self.scope: Sequence[str] = ()
        self.marks: Sequence[MarkedPin] = ()

    def show_submission(self, context: Context, unit: str) -> None:
        self.context, self.unit, self.marks = context, unit, ()
        self.submission_changed.emit()

    def show_item(self, item: Item, marks: Sequence[MarkedPin]) -> None:
        """Opens the files that the item's scope names."""
        self.statement, self.scope, self.marks = item.description, item.scope, marks
        self.item_changed.emit()

    def show_marks(self, marks: Sequence[MarkedPin]) -> None:
        self.marks = marks
        self.marks_changed.emit()
