"""What a menu is made of."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtGui import QKeySequence

Standard = QKeySequence.StandardKey


class Needs(Enum):
    NOTHING = auto()
    STUDY = auto()  # or a packet
    LEAD = auto()  # a study that is no packet
    PACKET = auto()
    SCREEN = auto()  # one that offers a handler for it


@dataclass(frozen=True)
class Command:
    name: str
    text: str
    keys: tuple[str | QKeySequence.StandardKey, ...] = ()
    needs: Needs = Needs.SCREEN
    repeats: bool = False  # a verdict key that is held down must not score item after item


Menus = Iterator[tuple[str, list[Command | None]]]  # None is a separator
