"""Starts the application."""

import builtins
import gc
import signal
import sys
import traceback
from importlib.resources import files
from types import TracebackType

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from goldpin.study.bulk import collector_paused
from goldpin.ui.messages import message_box


def run_window(study: str | None, reviewer: str | None, *, at_next_unscored: bool) -> None:
    # PySide reads the source of every later import, in search of `__feature__`, which we never use.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    with collector_paused():
        from goldpin.documents.workers import Workers
        from goldpin.ui.jobs import Jobs
        from goldpin.ui.main_window import MainWindow
        from goldpin.ui.preferences import Preferences
        from goldpin.ui.theme import apply_theme

        gc.freeze()  # modules stay for good, and searching them for garbage would delay a key
    application = QApplication(["goldpin"])
    application.setApplicationName("Goldpin")
    application.setWindowIcon(QIcon(str(files("goldpin.resources") / "goldpin.svg")))
    apply_theme(application)
    # Everything is saved as it happens, so Ctrl+C in the terminal may end the process at once.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    jobs = Jobs(Workers())
    try:
        window = MainWindow(jobs, Preferences(), reviewer if at_next_unscored else None)
        sys.excepthook = lambda *error: _report_bug(window, *error)
        window.show()
        if study:
            window.open_study(study, reviewer)
        window.activateWindow()
        application.exec()
    finally:
        jobs.close()


def _report_bug(
    window: QWidget, kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    details = "".join(traceback.format_exception(kind, error, trace))
    print(details, file=sys.stderr)
    if not window.findChild(QMessageBox, "bug"):
        text = window.tr("Goldpin ran into a fault of its own. What it showed as saved is safe.")
        box = message_box(window, text, QMessageBox.Icon.Critical)
        box.setObjectName("bug")
        box.setDetailedText(details)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.open()
