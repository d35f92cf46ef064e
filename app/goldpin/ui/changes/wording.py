"""A change in the reviewer's words."""

from PySide6.QtCore import QCoreApplication

from goldpin.documents.comparing.model import Change, Comparison, How, What


def title_of(change: Change) -> str:
    translate = QCoreApplication.translate
    if change.how is How.RECALCULATED:
        return translate("Changes", "New result")
    if change.how is How.REPOINTED:
        return translate("Changes", "Reads other cells")
    one, several = {
        What.SHEET: (translate("Changes", "Sheet"), ""),
        What.ROW: (translate("Changes", "Row"), translate("Changes", "{} rows")),
        What.COLUMN: (translate("Changes", "Column"), translate("Changes", "{} columns")),
        What.CELL: (translate("Changes", "Cell"), translate("Changes", "{} cells")),
        What.PARAGRAPH: (translate("Changes", "Paragraph"), translate("Changes", "{} paragraphs")),
        What.LINE: (translate("Changes", "Line"), translate("Changes", "{} lines")),
        What.SLIDE: (translate("Changes", "Slide"), ""),
        What.PAGE: (translate("Changes", "Page"), ""),
        What.PICTURE: (translate("Changes", "Picture"), ""),
    }[change.what]
    sentence = {
        How.CHANGED: translate("Changes", "{} changed"),
        How.ADDED: translate("Changes", "{} added"),
        How.REMOVED: translate("Changes", "{} removed"),
        How.MOVED: translate("Changes", "{} moved"),
        How.RENAMED: translate("Changes", "{} renamed"),
    }[change.how]
    return sentence.format(one if change.count == 1 else several.format(change.count))


def summary_of(comparison: Comparison, current: int) -> str:
    translate = QCoreApplication.translate
    listed, total = len(comparison.changes), comparison.total
    if not total:
        text = translate(
            "Changes", "No text, value or formula differs. Looks and drawings are not compared."
        )
    elif current >= 0:
        text = translate("Changes", "Change {} of {}.").format(current + 1, f"{total:,}")
    elif total == 1:
        text = translate("Changes", "1 change.")
    else:
        text = translate("Changes", "{} changes.").format(f"{total:,}")
    cut = translate("Changes", "The first {} are listed.").format(f"{listed:,}")
    return " ".join([text, *[cut] * (total > listed), *comparison.notes])
