"""The commands of the Adjudicate screen."""

from PySide6.QtCore import QCoreApplication

from goldpin.ui.menus.command import Menus


def adjudicating_menus() -> Menus:
    translate = QCoreApplication.translate
    # fmt: off
    yield translate("Menu", "&Adjudicate"), []
    # fmt: on
