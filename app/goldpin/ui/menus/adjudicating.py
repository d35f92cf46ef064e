"""The commands of the Adjudicate screen."""

from PySide6.QtCore import QCoreApplication

from goldpin.ui.menus.command import Command, Menus


def adjudicating_menus() -> Menus:
    translate = QCoreApplication.translate
    # fmt: off
    yield translate("Menu", "&Adjudicate"), [
        Command("unresolved", translate("Menu", "Leave it unresolved"), ("5",)),
        Command("confirm_ruling", translate("Menu", "Confirm the ruling that stands"), ("C",)),
        Command("adopt_reason", translate("Menu", "Adopt the next side's reason"), ("R",)),
        Command("unveil", translate("Menu", "Show the reviewers' verdicts"), ("Shift+V",)),
    ]
    # fmt: on
