"""The sheet of keys, and the notice about Goldpin."""

from collections.abc import Sequence
from importlib.metadata import version

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QFormLayout, QHBoxLayout, QWidget

from goldpin.ui.commands import Commands, key_text
from goldpin.ui.controls import packed, styled_label
from goldpin.ui.messages import tell

_MOST_ROWS = 25

_Group = tuple[str, list[tuple[str, str]]]  # a title, and each key with its command


class KeySheet(QDialog):
    def __init__(self, parent: QWidget, commands: Commands) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Keys"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        groups = [
            (menu.title().replace("&", ""), keys)
            for menu in commands.menus
            if (keys := [(key_text(a), a.text()) for a in menu.actions() if _has_key(a)])
        ]
        if commands["next_file"].isVisible():
            groups = [*groups[1:-1], (self.tr("In a file"), self._viewer_keys())]
        columns = packed(QHBoxLayout(self), margin=18, spacing=32)
        for column in _in_columns(groups):
            form = QFormLayout(horizontalSpacing=12, verticalSpacing=6)
            for title, keys in column:
                form.addRow(styled_label("section", title))
                for key, text in keys:
                    form.addRow(styled_label("key", key), styled_label("", text))
            columns.addLayout(form)

    def _viewer_keys(self) -> list[tuple[str, str]]:
        def native(keys: str) -> str:
            return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)

        return [
            (self.tr("Shift+arrows"), self.tr("Select")),
            (self.tr("Alt+arrows"), self.tr("Aim at a region of a page")),
            (native("Ctrl+C"), self.tr("Copy the selection")),
            (native("Ctrl+G"), self.tr("Go to a cell or a name")),
            (native("Ctrl+Shift+L"), self.tr("Filter and sort the rows")),
            (native("Ctrl+PgDown"), self.tr("Next sheet")),
            (native("Ctrl+PgUp"), self.tr("Previous sheet")),
            (native("Ctrl+`"), self.tr("Show formulas")),
            (native("Ctrl+Shift+H"), self.tr("Show hidden rows and columns")),
            (native("Ctrl+Shift+A"), self.tr("Fit cells to their text")),
            (native("Ctrl+U"), self.tr("Show Markdown's source")),
            (native("Ctrl+Shift+O"), self.tr("A pdf's outline")),
        ]


def _has_key(action: QAction) -> bool:
    return action.isVisible() and bool(key_text(action))


def _in_columns(groups: Sequence[_Group]) -> list[list[_Group]]:
    columns: list[list[_Group]] = [[]]
    for group in groups:
        if columns[-1] and sum(len(keys) + 1 for _, keys in (*columns[-1], group)) > _MOST_ROWS:
            columns.append([])
        columns[-1].append(group)
    return columns


def show_about(parent: QWidget) -> None:
    text = QCoreApplication.translate(
        "About",
        "Goldpin {}\n\nFree software under the GNU Affero General Public License, version 3 or "
        "later. It comes with no warranty.",
    )
    tell(parent, text.format(version("goldpin")))
