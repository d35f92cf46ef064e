"""In a practice round, how an answer compares with the key."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QVBoxLayout

from goldpin.model.errors import StorageError
from goldpin.model.findings import Pin
from goldpin.model.rubric import Item
from goldpin.model.verdicts import Verdict
from goldpin.model.worksheet import Answer
from goldpin.ui.controls import Link, clear_layout, packed, set_look, styled_label
from goldpin.ui.review.session import Session
from goldpin.ui.review.words import pin_name, verdict_word

_MOST_HEIGHT = 170  # beyond which it scrolls


class PracticeFeedback(QScrollArea):
    """Of the open item once it is answered. A passing verdict moves on by itself, so until then
    it stays with the item before.
    """

    pin_opened = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__(widgetResizable=True)
        self._session = session
        self._key: Mapping[str, Answer] = {}
        self._item: Item | None = None
        self._shown: Answer | None = None
        self.outcome = styled_label("muted", wrap=True)
        self.reason = styled_label("", wrap=True)
        self._pins = packed(QVBoxLayout())
        self._contents = QFrame()
        self._contents.setProperty("look", "bar")
        layout = packed(QVBoxLayout(self._contents), margin=10, spacing=4)
        layout.addWidget(self.outcome)
        layout.addWidget(self.reason)
        layout.addLayout(self._pins)
        self.setWidget(self._contents)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.hide()
        session.task_changed.connect(self._show_task)
        session.item_changed.connect(self._show_feedback)
        session.work_changed.connect(self._show_feedback)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        needed = self._contents.heightForWidth(self.width())  # -1 while it is empty
        self.setFixedHeight(min(max(needed, 0), _MOST_HEIGHT))

    def _show_task(self) -> None:
        session = self._session
        self._item, self._key = None, {}
        self.setVisible(session.task.is_practice)
        try:
            self._key = session.desk.practice_key(session.task)
        except StorageError as error:
            session.notice.emit(str(error))

    def _show_feedback(self) -> None:
        session = self._session
        if not session.task.is_practice:
            return
        if session.answer.verdict:
            self._item = session.item
        item = self._item
        given = session.review.sheet.answer(item).verdict if item else None
        key = self._key.get(item.key) if item and given else None
        look, text = "muted", self.tr("Answer the item, and you will see the key's answer.")
        if item and given:
            look, text = self._compare(session.number(item), given, key.verdict if key else None)
        self.outcome.setText(text)
        set_look(self.outcome, look)
        self._show_evidence(key or Answer())
        self._fit()

    def _compare(self, number: int, given: Verdict, right: Verdict | None) -> tuple[str, str]:
        """The look and the text."""
        if right is None:
            return "muted", self.tr("The key has no answer to item {}.").format(number)
        words = number, verdict_word(right), verdict_word(given)
        if given is right:
            return "finished", self.tr("✓ Item {0}: the key also says “{1}”.").format(*words)
        return "fault", self.tr("✗ Item {0}: you said “{2}”, but the key says “{1}”.").format(
            *words
        )

    def _show_evidence(self, key: Answer) -> None:
        if key == self._shown:
            return
        self._shown = key
        self.reason.setText(key.reason)
        self.reason.setVisible(bool(key.reason))
        clear_layout(self._pins)
        for pin in key.pins:
            link = Link(pin_name(pin), pin.anchor.quote)
            link.clicked.connect(partial(self._open, pin))
            self._pins.addWidget(link)
            link.show()

    def _open(self, pin: Pin, _checked: bool = False) -> None:
        self.pin_opened.emit(pin)
