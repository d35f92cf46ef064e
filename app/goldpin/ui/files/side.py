"""The file side of a screen: the list, the panes, and the commands that work them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Qt, QUrl
from PySide6.QtGui import QDesktopServices

from goldpin.model.findings import Pin
from goldpin.ui.changes.panel import ChangesPanel
from goldpin.ui.commands import Handlers
from goldpin.ui.files.exhibit import Exhibit
from goldpin.ui.files.panes import Panes
from goldpin.ui.files.sidebar import Sidebar
from goldpin.ui.finding.evidence import EvidenceBar
from goldpin.ui.finding.indexes import Indexes
from goldpin.ui.finding.panel import FindPanel
from goldpin.ui.workplace import Workplace


class FileSide(QObject):
    """The screen lays out `sidebar` and `panes`, and tells `exhibit` what to show."""

    def __init__(self, workplace: Workplace, parent: QObject) -> None:
        super().__init__(parent)
        store, commands, self._copies = workplace.store, workplace.commands, workplace.copies
        self.exhibit = Exhibit(lambda file: store.file_bytes(file.sha256), self)
        self.panes = Panes(self.exhibit, workplace.jobs)
        self.sidebar = Sidebar(self.exhibit, self.panes, commands, workplace.jobs)
        indexes = self.indexes = Indexes(self.exhibit, self.panes.documents)
        self.finder = FindPanel(self.exhibit, self.panes, indexes, commands)
        self.evidence = EvidenceBar(self.exhibit, self.panes, indexes, commands)
        self.changes = ChangesPanel(self.exhibit, self.panes, commands)
        self.changes.share_room_with(self.finder, self.finder.put_away)
        self.panes.add_below(self.changes)
        self.panes.add_below(self.finder)
        self.panes.add_below(self.evidence)
        self._last_shown: Pin | None = None
        for signal in (indexes.arrived, self.panes.changed, self.panes.documents.loaded):
            signal.connect(self._mark_typed_numbers)
        self.exhibit.notice.connect(workplace.notice)
        self.panes.copy_wanted.connect(commands["open_copy"].trigger)
        # Of these, the menu shows those that the screen offers.
        names = ("pin", "pin_apart", "pin_file", "trace", "open_copy")
        self.panes.addActions([commands[name] for name in names])
        self.panes.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

    def handlers(self) -> Handlers:
        """They may raise a `GoldpinError`."""
        panes, sidebar, finder = self.panes, self.sidebar, self.finder
        return {
            "next_pin": self._show_next_pin,
            "next_evidence": partial(self.evidence.step, 1),
            "previous_evidence": partial(self.evidence.step, -1),
            "search": finder.begin_search,
            "next_hit": partial(finder.step, 1),
            "previous_hit": partial(finder.step, -1),
            "trace": finder.trace,
            "trace_back": finder.go_back,
            "typed_numbers": finder.list_typed_numbers,
            "next_file": partial(panes.step_file, 1),
            "previous_file": partial(panes.step_file, -1),
            "find_file": sidebar.find_file,
            **self.changes.handlers(),
            "brief": panes.toggle_brief,
            "split": panes.toggle_split,
            "other_pane": panes.switch,
            "focus_file": self.leave_field,
            "as_printed": lambda: panes.active.as_printed.toggle(),
            "open_copy": self._open_copy,
            "zoom_in": partial(panes.zoom, 1),
            "zoom_out": partial(panes.zoom, -1),
            "zoom_reset": partial(panes.zoom, 0),
            "sidebar": lambda: sidebar.setVisible(sidebar.isHidden()),
        }

    def leave_field(self) -> None:
        """With the keyboard in the file already, it closes the list of places."""
        if self.panes.active.hasFocus():
            (self.changes if self.finder.isHidden() else self.finder).put_away()
        self.sidebar.search.clear()
        self.panes.focus_file()

    def show_pin(self, pin: Pin) -> None:
        self._last_shown = pin
        self.panes.show_pin(pin)

    def show_first_pin(self) -> None:
        """Of the open item, if it has any."""
        if pins := self._pins():
            self.show_pin(pins[0])

    def _mark_typed_numbers(self) -> None:
        for pane in self.panes.shown():
            if pane.file and pane.viewer and (index := self.indexes.get(pane.file)):
                pane.viewer.show_typed(index.links.typed)

    def _pins(self) -> Sequence[Pin]:
        return list(dict.fromkeys(mark.pin for mark in self.exhibit.marks if mark.active))

    def _show_next_pin(self) -> None:
        if pins := self._pins():
            index = pins.index(self._last_shown) + 1 if self._last_shown in pins else 0
            self.show_pin(pins[index % len(pins)])

    def _open_copy(self) -> None:
        if file := self.panes.active.file:
            path = self._copies.write(file, self.exhibit.file_bytes(file))
            if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
                text = self.tr("No program would open it. The copy is at {}")
                self.exhibit.notice.emit(text.format(path))
