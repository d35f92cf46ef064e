"""How a pin looks on a file: a tint and a numbered badge. A change has a tint of its own."""

from dataclasses import dataclass
from typing import Self

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from goldpin.model.places import Anchor
from goldpin.ui import theme

BADGE_SIZE = 16
CHANGE_TINT = QColor(150, 70, 220, 56)
CHANGE_ID = "~change"  # After any pin's id, so that the pin wins a click on both.

_NO_BADGE = 0


@dataclass(frozen=True)
class Mark:
    """A pin to draw. A supporting pin has no number. `active` marks belong to the open item."""

    pin_id: str
    anchor: Anchor
    number: int | None = None
    active: bool = False

    @classmethod
    def of_change(cls, anchor: Anchor) -> Self:
        """A place that differs from the file beside it."""
        return cls(CHANGE_ID, anchor, _NO_BADGE)

    @property
    def is_pin(self) -> bool:
        return self.pin_id != CHANGE_ID

    @property
    def colour(self) -> QColor:
        if not self.is_pin:
            return CHANGE_TINT
        return theme.PASSED if self.number is None else theme.PIN

    @property
    def tint(self) -> QColor:
        tint = QColor(self.colour)
        if self.is_pin:
            tint.setAlpha(80 if self.active else 40)
        return tint


def badge_rect(centre: QPointF) -> QRectF:
    return QRectF(centre.x() - BADGE_SIZE / 2, centre.y() - BADGE_SIZE / 2, BADGE_SIZE, BADGE_SIZE)


def draw_badge(painter: QPainter, centre: QPointF, number: int | None) -> None:
    if number == _NO_BADGE:
        return
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(theme.PAPER, 1))
    painter.setBrush(theme.PASSED if number is None else theme.PIN)
    painter.drawEllipse(badge_rect(centre))
    font = QFont()
    font.setPixelSize(10)
    font.setBold(True)
    painter.setFont(font)
    painter.setPen(theme.PAPER if number is None else theme.INK)
    label = "✓" if number is None else str(number)
    painter.drawText(badge_rect(centre), Qt.AlignmentFlag.AlignCenter, label)
    painter.restore()
