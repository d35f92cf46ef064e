"""The commands for reviewing a judge's disagreements."""

from PySide6.QtCore import QCoreApplication

from goldpin.ui.menus.command import Command, Menus


def auditing_menus() -> Menus:
    translate = QCoreApplication.translate
    # fmt: off
    yield translate("Menu", "&Judge"), [
        Command("fault_judge", translate("Menu", "The judge was wrong"), ("5",)),
        Command("fault_human", translate("Menu", "The people were: correct the gold"), ("6",)),
        Command("fault_rubric", translate("Menu", "The rubric is at fault"), ("7",)),
        Command("fault_reading", translate("Menu", "The judge misread the file"), ("8",)),
        Command("fault_nobody", translate("Menu", "Nobody was wrong"), ("9",)),
        None,
        Command("go_on", translate("Menu", "Go on past the warning"), ("Shift+V",)),
        Command("other_queue", translate("Menu", "The other queue"), ("Q",)),
        Command("share", translate("Menu", "Share of agreements…")),
    ]
    # fmt: on
