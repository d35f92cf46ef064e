"""Reads a page's table, and answers its file dialog."""

from PySide6.QtWidgets import QFileDialog, QLineEdit


def shown_rows(table):
    rows = map(table.topLevelItem, range(table.topLevelItemCount()))
    return [[row.text(column) for column in range(table.columnCount())] for row in rows]


def save_as(person, button, path):
    person.click(button)
    (dialog,) = person.window.findChildren(QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    person.wait()
