"""What the reviewers said where they split on an item. It names no system."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QPlainTextEdit

from goldpin.study.agreement.votes import Ballot


class Splits(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__()
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName(self.tr("Where reviewers split"))
        self.document().setDocumentMargin(10)

    def show_item(self, ballots: Sequence[Ballot]) -> None:
        item = ballots[0].slot.item.item
        splits = [ballot for ballot in ballots if ballot.is_split]
        parts = [self._split(number, ballot) for number, ballot in enumerate(splits, 1)]
        rest = parts or [self.tr("The reviewers agree on every submission.")]
        self.setPlainText("\n\n".join([item.description or item.key, *rest]))

    def _split(self, number: int, ballot: Ballot) -> str:
        lines = [self.tr("Split {}").format(number)]
        for label in ballot.slot.blind_reviews():
            if (vote := ballot.votes.get(label.rater.name)) is not None:
                said = self.tr("{} passed it") if vote else self.tr("{} failed it")
                reason = f": {label.reason}" if label.reason else ""
                lines.append(f"• {said.format(label.rater.name)}{reason}")
        return "\n".join(lines)
