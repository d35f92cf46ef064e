"""The commands that give verdicts. Any screen that takes one may offer them."""

from PySide6.QtCore import QCoreApplication

from goldpin.ui.menus.command import Command, Menus, Standard


def reviewing_menus() -> Menus:
    translate = QCoreApplication.translate
    # fmt: off
    yield translate("Menu", "&Review"), [
        Command("met", translate("Menu", "Yes, the statement is true"), ("1",)),
        Command("not_met", translate("Menu", "No, it is not"), ("2",)),
        Command("ungradable", translate("Menu", "Can't tell"), ("3",)),
        Command("not_applicable", translate("Menu", "Not applicable"), ("4",)),
        Command("clear", translate("Menu", "Clear the verdict"), ("0",)),
        Command("write", translate("Menu", "Type the note or reason"), ("N",)),
        None,
        Command("pin", translate("Menu", "Pin the selection"), ("P",)),
        Command("pin_apart", translate("Menu", "Pin it as a new finding"), ("Shift+P",)),
        Command("pin_file", translate("Menu", "Pin the whole file"), ("W",)),
        Command("missing", translate("Menu", "Report something missing"), ("M",)),
        Command("link", translate("Menu", "Same mistake as the last finding"), ("L",)),
        None,
        Command("flag", translate("Menu", "Flag this item as faulty"), ("F",)),
        Command("gap", translate("Menu", "Pin a failure that no item covers"), ("G",)),
        Command("gap_unpinned", translate("Menu", "Report one that has no place"), ("Shift+G",)),
        None,
        Command("undo", translate("Menu", "Undo"), (Standard.Undo,), repeats=True),
        Command("redo", translate("Menu", "Redo"), (Standard.Redo, "Ctrl+Y"), repeats=True),
    ]
    # fmt: on
