"""The commands for reviewing a judge's disagreements."""

from PySide6.QtCore import QCoreApplication

from goldpin.ui.menus.command import Menus


def auditing_menus() -> Menus:
    translate = QCoreApplication.translate
    # fmt: off
    yield translate("Menu", "&Judge"), []
    # fmt: on
