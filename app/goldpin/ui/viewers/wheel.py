"""Turns of the mouse wheel, in notches."""

from PySide6.QtGui import QWheelEvent

_NOTCH = 120


def notches(event: QWheelEvent) -> float:
    return event.angleDelta().y() / _NOTCH


class NotchCounter:
    """A touchpad sends fractions of a notch, which add up here."""

    def __init__(self) -> None:
        self._angle = 0

    def whole(self, event: QWheelEvent) -> int:
        self._angle += event.angleDelta().y()
        steps = int(self._angle / _NOTCH)
        self._angle -= steps * _NOTCH
        return steps
