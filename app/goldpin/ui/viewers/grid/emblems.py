"""Paints the data bars and icons of conditional formats, in the colours that Excel gives them."""

from collections.abc import Callable
from functools import partial
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPolygonF

from goldpin.documents.workbook.dressing.model import Bar
from goldpin.documents.workbook.rules import Icon

ICON_SIZE = 14

_RED, _YELLOW, _GREEN, _GREY, _BLACK = "#d6452f", "#eab236", "#3f9a6a", "#808080", "#404040"
_PINK, _BLUE, _PALE, _WHITE = "#f0a79c", "#4a7ebb", "#d0d0d0", "#ffffff"
_LIGHTS = (_RED, _YELLOW, _GREEN)

# Each is drawn within a square from -1 to 1.
_Shape = Callable[[QPainter], None]
_Outline = list[tuple[float, float]]
_ARROW: _Outline = [(0, -1), (0.9, 0), (0.35, 0), (0.35, 1), (-0.35, 1), (-0.35, 0), (-0.9, 0)]
_TRIANGLE: _Outline = [(0, -0.8), (1, 0.8), (-1, 0.8)]
_DIAMOND: _Outline = [(0, -1), (1, 0), (0, 1), (-1, 0)]
_DASH: _Outline = [(-1, -0.25), (1, -0.25), (1, 0.25), (-1, 0.25)]
_FLAG: _Outline = [(-0.8, -1), (1, -0.35), (-0.5, 0.3), (-0.5, 1), (-0.8, 1)]
_STAR: _Outline = [
    ((0.45 if at % 2 else 1) * sin(at * pi / 5), -(0.45 if at % 2 else 1) * cos(at * pi / 5))
    for at in range(10)
]
_SIGNS: list[list[_Outline]] = [
    [[(-0.5, -0.5), (0.5, 0.5)], [(0.5, -0.5), (-0.5, 0.5)]],
    [[(0, -0.55), (0, 0.1)], [(0, 0.5), (0, 0.55)]],
    [[(-0.5, 0), (-0.15, 0.45), (0.5, -0.45)]],
]


def paint_bar(painter: QPainter, bar: Bar, cell: QRect) -> None:
    room = QRectF(cell).adjusted(1, 1, -3, -3)
    start, end = (room.left() + share * room.width() for share in (bar.start, bar.end))
    if start == end:
        return
    wash, colour = QLinearGradient(start, 0, end, 0), QColor(bar.colour)
    for at, alpha in ((0, 200), (1, 50)):
        colour.setAlpha(alpha)
        wash.setColorAt(at, colour)
    painter.setPen(QColor(bar.colour))
    painter.setBrush(wash)
    painter.drawRect(QRectF(start, room.top(), end - start, room.height()).normalized())


def paint_icon(painter: QPainter, icon: Icon, centre: QPointF, size: float) -> None:
    shapes = _SETS.get(icon.family, _SETS["3TrafficLights1"])
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(centre)
    painter.scale(size * 0.45, size * 0.45)
    painter.setPen(Qt.PenStyle.NoPen)
    shapes[max(0, min(icon.number, len(shapes) - 1))](painter)
    painter.restore()


def _points(outline: _Outline) -> QPolygonF:
    return QPolygonF([QPointF(*point) for point in outline])


def _polygon(outline: _Outline, colour: str, turn: float, painter: QPainter) -> None:
    painter.rotate(turn)
    painter.setBrush(QColor(colour))
    painter.drawPolygon(_points(outline))


def _disc(colour: str, painter: QPainter) -> None:
    painter.setBrush(QColor(colour))
    painter.drawEllipse(QPointF(), 1, 1)


def _sign(number: int, circled: bool, painter: QPainter) -> None:
    if circled:
        _disc(_LIGHTS[number], painter)
    else:
        painter.scale(1.4, 1.4)
    pen = QPen(QColor(_WHITE if circled else _LIGHTS[number]), 0.3)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    painter.setPen(pen)
    for stroke in _SIGNS[number]:
        painter.drawPolyline(_points(stroke))


def _quarters(count: int, painter: QPainter) -> None:
    painter.setPen(QPen(QColor(_BLACK), 0.12))
    _disc(_WHITE, painter)
    painter.setBrush(QColor(_BLACK))
    if count:
        painter.drawPie(QRectF(-1, -1, 2, 2), 90 * 16, -90 * 16 * count)


def _rating(count: int, painter: QPainter) -> None:
    for at in range(4):
        column = QRectF(at / 2 - 1, 0.5 - at / 2, 0.38, 0.5 + at / 2)
        painter.fillRect(column, QColor(_BLUE if at < count else _PALE))


def _boxes(count: int, painter: QPainter) -> None:
    for at in range(4):
        box = QRectF(at % 2 - 1, -(at // 2), 0.88, 0.88)
        painter.fillRect(box, QColor(_BLUE if at < count else _PALE))


def _star(halves: int, painter: QPainter) -> None:
    _polygon(_STAR, _YELLOW if halves == 2 else _PALE, 0, painter)
    if halves == 1:
        _polygon([*_STAR[5:], _STAR[0]], _YELLOW, 0, painter)


def _arrows(*turns: int) -> list[_Shape]:
    return [
        partial(_polygon, _ARROW, {180: _RED, 0: _GREEN}.get(turn, _YELLOW), turn) for turn in turns
    ]


def _discs(*colours: str) -> list[_Shape]:
    return [partial(_disc, colour) for colour in colours]


_TURNS = {3: (180, 90, 0), 4: (180, 135, 45, 0), 5: (180, 135, 90, 45, 0)}
_SETS: dict[str, list[_Shape]] = {
    **{f"{count}Arrows": _arrows(*turns) for count, turns in _TURNS.items()},
    **{
        f"{count}ArrowsGray": [partial(_polygon, _ARROW, _GREY, turn) for turn in turns]
        for count, turns in _TURNS.items()
    },
    "3TrafficLights1": _discs(*_LIGHTS),
    "3TrafficLights2": _discs(*_LIGHTS),
    "4TrafficLights": _discs(_BLACK, *_LIGHTS),
    "4RedToBlack": _discs(_BLACK, _GREY, _PINK, _RED),
    "3Flags": [partial(_polygon, _FLAG, colour, 0) for colour in _LIGHTS],
    "3Signs": [
        partial(_polygon, _DIAMOND, _RED, 0),
        partial(_polygon, _TRIANGLE, _YELLOW, 0),
        partial(_disc, _GREEN),
    ],
    "3Triangles": [
        partial(_polygon, _TRIANGLE, _RED, 180),
        partial(_polygon, _DASH, _YELLOW, 0),
        partial(_polygon, _TRIANGLE, _GREEN, 0),
    ],
    "3Symbols": [partial(_sign, number, True) for number in range(3)],
    "3Symbols2": [partial(_sign, number, False) for number in range(3)],
    "3Stars": [partial(_star, halves) for halves in range(3)],
    "4Rating": [partial(_rating, count) for count in range(1, 5)],
    "5Rating": [partial(_rating, count) for count in range(5)],
    "5Quarters": [partial(_quarters, count) for count in range(5)],
    "5Boxes": [partial(_boxes, count) for count in range(5)],
}
