"""A worksheet's conditional formats, in their first form and in the one that Excel 2010 added."""

from xml.etree.ElementTree import Element

from goldpin.documents.workbook.rules import (
    BeyondMean,
    ColourScale,
    Condition,
    DataBars,
    Holds,
    Icon,
    IconSet,
    Ranked,
    Repeated,
    Rule,
    Threshold,
)
from goldpin.documents.workbook.sheet import Sheet
from goldpin.documents.workbook.xlsx.cells import areas_of
from goldpin.documents.workbook.xlsx.design import Design
from goldpin.documents.workbook.xlsx.package import attribute, flag, number
from goldpin.documents.workbook.xlsx.styles import read_emphasis
from goldpin.model.places import column_letters

# The bounds of `between` may come in either order.
_BETWEEN = "OR(AND({cell}>=({0}),{cell}<=({1})),AND({cell}>=({1}),{cell}<=({0})))"
_COMPARISONS = {
    "equal": "{cell}=({0})",
    "notEqual": "{cell}<>({0})",
    "greaterThan": "{cell}>({0})",
    "greaterThanOrEqual": "{cell}>=({0})",
    "lessThan": "{cell}<({0})",
    "lessThanOrEqual": "{cell}<=({0})",
    "between": _BETWEEN,
    "notBetween": f"NOT({_BETWEEN})",
}
# Excel saves these kinds with a formula; some other writers leave it out.
_IMPLIED = {
    "containsText": "ISNUMBER(SEARCH({text},{cell}))",
    "notContainsText": "ISERROR(SEARCH({text},{cell}))",
    "beginsWith": "LEFT({cell},LEN({text}))={text}",
    "endsWith": "RIGHT({cell},LEN({text}))={text}",
    "containsBlanks": "LEN(TRIM({cell}))=0",
    "notContainsBlanks": "LEN(TRIM({cell}))>0",
    "containsErrors": "ISERROR({cell})",
    "notContainsErrors": "NOT(ISERROR({cell}))",
}


def read_rules(worksheet: Element, sheet: Sheet, design: Design) -> list[Rule]:
    """In the order in which they apply."""
    newer = worksheet.findall("{*}extLst//{*}conditionalFormatting")
    by_id = {each.get("id"): each for group in newer for each in group.findall("{*}cfRule")}
    rules, merged = [], set()
    for group in (*worksheet.findall("{*}conditionalFormatting"), *newer):
        areas = tuple(areas_of(sheet, group.get("sqref") or group.findtext("{*}sqref") or ""))
        for element in group.findall("{*}cfRule") if areas else ():
            if element in merged:
                continue
            if (twin := by_id.get(element.findtext("{*}extLst//{*}id", ""))) is not None:
                merged.add(twin)
            own = element.find("{*}dxf")
            emphasis = (
                design.emphasis(element) if own is None else read_emphasis(own, design.palette)
            )
            row, column = Rule(areas, None).origin
            condition = _condition(element, twin, f"{column_letters(column)}{row}", design)
            priority = int(number(element, "priority"))
            rules.append(Rule(areas, condition, emphasis, priority, flag(element, "stopIfTrue")))
    return sorted(rules, key=lambda rule: rule.priority)


def _condition(rule: Element, twin: Element | None, cell: str, design: Design) -> Condition | None:
    match kind := attribute(rule, "type"):
        case "top10":
            return Ranked(
                int(number(rule, "rank", 10)), flag(rule, "percent"), flag(rule, "bottom")
            )
        case "aboveAverage":
            deviations = int(number(rule, "stdDev"))
            return BeyondMean(flag(rule, kind, True), flag(rule, "equalAverage"), deviations)
        case "duplicateValues" | "uniqueValues":
            return Repeated(kind == "duplicateValues")
        case "colorScale":
            found = map(design.palette.colour, rule.findall("*/{*}color"))
            colours, thresholds = tuple(each or "#ffffff" for each in found), _thresholds(rule)
            return ColourScale(thresholds, colours) if len(colours) == len(thresholds) > 1 else None
        case "dataBar":
            return _data_bars(rule, twin, design)
        case "iconSet":
            return _icon_set(rule)
    return _holds(rule, cell)


def _holds(rule: Element, cell: str) -> Holds | None:
    kind = attribute(rule, "type")
    formulas = [
        each.text.strip().removeprefix("=")
        for each in (*rule.findall("{*}formula"), *rule.findall("{*}f"))
        if each.text
    ]
    if kind == "cellIs":
        pattern = _COMPARISONS.get(attribute(rule, "operator"), "")
        complete = pattern and len(formulas) > ("{1}" in pattern)
        return Holds(pattern.format(*formulas, cell=cell)) if complete else None
    if formulas:
        return Holds(formulas[0])
    text = '"{}"'.format(attribute(rule, "text").replace('"', '""'))
    return Holds(_IMPLIED[kind].format(cell=cell, text=text)) if kind in _IMPLIED else None


def _thresholds(rule: Element) -> tuple[Threshold, ...]:
    return tuple(
        Threshold(
            attribute(each, "type"),
            each.get("val") or each.findtext("{*}f") or "0",
            flag(each, "gte", True),
        )
        for each in rule.findall("*/{*}cfvo")
    )


def _data_bars(rule: Element, twin: Element | None, design: Design) -> DataBars | None:
    newest = rule if twin is None else twin
    bar, thresholds = newest.find("{*}dataBar"), _thresholds(newest)
    colour = (
        design.palette.colour(rule.find("*/{*}color"))
        or design.palette.colour(newest.find("*/{*}fillColor"))
        or "#638ec6"
    )
    if len(thresholds) != 2:
        return None
    return DataBars(
        thresholds,
        colour,
        design.palette.colour(newest.find("*/{*}negativeFillColor")) or colour,
        number(bar, "minLength", 10) / 100,
        number(bar, "maxLength", 90) / 100,
        attribute(bar, "axisPosition", "automatic" if "id" in newest.attrib else "none"),
        flag(rule.find("{*}dataBar"), "showValue", True),
    )


def _icon_set(rule: Element) -> IconSet | None:
    element, thresholds = rule.find("{*}iconSet"), _thresholds(rule)
    family = attribute(element, "iconSet", "3TrafficLights1")
    chosen = [
        Icon(attribute(each, "iconSet"), int(number(each, "iconId")))
        for each in rule.findall("*/{*}cfIcon")
    ] or [Icon(family, at) for at in range(len(thresholds))]
    if not len(chosen) == len(thresholds) > 1:
        return None
    icons = tuple(None if icon.family == "NoIcons" else icon for icon in chosen)
    step = -1 if flag(element, "reverse") else 1
    return IconSet(thresholds, icons[::step], flag(element, "showValue", True))
