from io import BytesIO

import pptx
import pytest

from goldpin.documents.printing.libreoffice import find_program
from goldpin.model.places import Anchor
from goldpin.ui.viewers.pages.printed import PrintedViewer
from support.small_study import make_study


def deck_bytes():
    deck = pptx.Presentation()
    for title in ("Hidden", "Capex"):
        deck.slides.add_slide(deck.slide_layouts[5]).shapes.title.text = title
    deck.slides[0].element.set("show", "0")
    deck.save(data := BytesIO())
    return data.getvalue()


@pytest.mark.skipif(not find_program(), reason="LibreOffice is absent")
def test_a_deck_is_shown_as_printed_and_pinned_by_slide(launch, tmp_path):
    ann = launch(make_study(tmp_path, files={"deck.pptx": deck_bytes()}), "Ann")
    pane = ann.screen.panes.active
    usual = pane.viewer
    ann.press("Ctrl+P")
    assert isinstance(pane.viewer, PrintedViewer)
    ann.press("PgDown PgDown Ctrl+A")
    assert (ann.selection().place, ann.selection().quote) == ("slide=2", "Capex")
    ann.press("Ctrl+P")
    assert pane.viewer is usual
    pane.as_printed.toggle()
    assert isinstance(pane.viewer, PrintedViewer)  # at once, the second time
    pane.show_file(pane.file, Anchor("slide=2"))
    assert pane.viewer is usual
    assert not pane.as_printed.button.isChecked()


def test_only_office_files_are_offered(ann):
    pane = ann.screen.panes.active
    assert pane.as_printed.button.isVisible()
    ann.press("] Ctrl+P")
    assert (pane.as_printed.button.isVisible(), pane.as_printed.viewer) == (False, None)
