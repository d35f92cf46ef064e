"""A file as LibreOffice prints it. Pins go to the file's own places, never to these pages."""

from collections.abc import Sequence
from dataclasses import replace

from goldpin.documents.base import Document
from goldpin.documents.pdf import PdfDocument
from goldpin.documents.printing import PrintedDeck, PrintedText
from goldpin.documents.printing.places import PrintedPlaces
from goldpin.model.places import Anchor
from goldpin.ui.jobs import Jobs
from goldpin.ui.viewers.marks import Mark
from goldpin.ui.viewers.pages.pdf import PdfViewer


class PrintedViewer(PdfViewer):
    def __init__(self, original: Document, printout: PdfDocument, jobs: Jobs) -> None:
        self._places = PrintedPlaces(original, printout)
        super().__init__(printout, jobs)

    def selections(self) -> list[Anchor]:
        return [pin for each in super().selections() for pin in self._places.in_file(each)]

    def remark(self) -> str:
        if not self.canvas.anchors():
            return super().remark()
        pin = self.selection()
        if pin.place:
            return self.tr("Pins to {0}").format(pin.place)
        return self.tr("Pins the quote, with no place") if pin.quote else self.tr("Pins the file")

    def show_marks(self, marks: Sequence[Mark]) -> None:
        on_pages = self._places.on_pages
        super().show_marks([replace(m, anchor=at) for m in marks for at in on_pages(m.anchor)])

    def reveal(self, anchor: Anchor) -> None:
        super().reveal(next(iter(self._places.on_pages(anchor)), Anchor()))


def older_file_viewer(document: PrintedDeck | PrintedText, jobs: Jobs) -> PrintedViewer:
    """For the formats that only LibreOffice reads."""
    printout = document.printout if isinstance(document, PrintedText) else document
    return PrintedViewer(document, printout, jobs)
