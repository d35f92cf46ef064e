"""From the bytes of an xlsx or xlsm file to a `Workbook`."""

from xml.etree.ElementTree import Element

from goldpin.documents.workbook.book import Workbook
from goldpin.documents.workbook.names import DefinedName
from goldpin.documents.workbook.recheck import StoredResults
from goldpin.documents.workbook.sheet import Sheet, Visibility
from goldpin.documents.workbook.xlsx.attachments import read_attachments
from goldpin.documents.workbook.xlsx.cells import SheetParser
from goldpin.documents.workbook.xlsx.design import Design
from goldpin.documents.workbook.xlsx.package import (
    MAIN,
    RELATION,
    Package,
    attribute,
    flag,
    number,
    shared_strings,
    unescaped,
)
from goldpin.model.errors import InputError

_VISIBILITY = {"hidden": Visibility.HIDDEN, "veryHidden": Visibility.VERY_HIDDEN}


def read(name: str, data: bytes) -> Workbook:
    package = Package(data)
    main = next(iter(package.related("", "officeDocument").values()), "")
    root = package.xml(main) if main.endswith(".xml") else Element("absent")
    entries = root.findall(f"{MAIN}sheets/{MAIN}sheet")
    if not entries:
        raise InputError("This file holds no sheets: it is not a workbook, despite its name.")

    theme, stylesheet = (
        next(iter(package.roots(main, kind)), Element(kind)) for kind in ("theme", "styles")
    )
    design = Design(theme, stylesheet)
    book = Workbook(
        sheets=[],
        styles=design.styles,
        names=_defined_names(root, entries),
        date1904=flag(root.find("{*}workbookPr"), "date1904"),
        active=int(number(root.find("{*}bookViews/*"), "activeTab")),
    )
    strings = shared_strings(package, main, design.text)
    parts, charts = package.related(main), package.related(main, "chartsheet")
    parsers = []
    for entry in entries:
        relation = attribute(entry, f"{RELATION}id")
        sheet = Sheet(
            unescaped(attribute(entry, "name")),
            _VISIBILITY.get(attribute(entry, "state"), Visibility.VISIBLE),
            is_chart=relation in charts,
        )
        book.sheets.append(sheet)
        if not relation:  # a macro module of an old workbook, which has no cells
            continue
        if relation not in parts:
            raise InputError(f"This workbook is damaged: its sheet “{sheet.name}” is missing.")
        parser = SheetParser(sheet, strings, design, book.date1904)
        with package.open(parts[relation]) as source:
            worksheet = parser.read(source)
        read_attachments(package, parts[relation], sheet, worksheet, design)
        parsers.append(parser)

    if any(sheet.formula_count for sheet in book.sheets):
        book.uncalculated = package.data
        book.stored_results = StoredResults(
            all_zero=all(parser.stores_only_zeros for parser in parsers),
            some_zero=any(parser.stores_a_zero for parser in parsers),
            some_missing=any(parser.lacks_a_result for parser in parsers),
            asks_for_calculation=flag(root.find("{*}calcPr"), "fullCalcOnLoad"),
        )
    return book


def _defined_names(root: Element, sheets: list[Element]) -> list[DefinedName]:
    scopes = {str(at): unescaped(attribute(sheet, "name")) for at, sheet in enumerate(sheets)}
    return [
        DefinedName(
            attribute(name, "name").removeprefix("_xlnm."),
            name.text or "",
            scopes.get(attribute(name, "localSheetId")),
            flag(name, "hidden"),
        )
        for name in root.findall("{*}definedNames/*")
    ]
