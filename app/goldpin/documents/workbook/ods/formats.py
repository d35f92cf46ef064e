"""An OpenDocument number style, spelt as the format code that Excel would give it."""

from collections.abc import Mapping

from odfdo import Element

_DATE_PARTS = {
    "year": ("yy", "yyyy"),
    "month": ("m", "mm"),
    "day": ("d", "dd"),
    "day-of-week": ("ddd", "dddd"),
    "hours": ("h", "hh"),
    "minutes": ("m", "mm"),
    "seconds": ("s", "ss"),
    "am-pm": ("AM/PM", "AM/PM"),
}
_COLOURS = {"#ff0000": "[Red]", "#0000ff": "[Blue]", "#00ff00": "[Green]"}
_UNKNOWN = "[?]"  # the formatter then shows the raw value


def format_code(name: str, number_styles: Mapping[str, Element]) -> str:
    if (style := number_styles.get(name)) is None or style.tag == "number:boolean-style":
        return "General"
    conditions, sections = [], []
    for branch in style.get_elements("style:map"):
        other = number_styles.get(branch.attributes.get("style:apply-style-name", ""))
        if other is not None:
            condition = branch.attributes.get("style:condition", "")
            conditions.append(condition.replace("value()", "").replace("!=", "<>").replace(" ", ""))
            sections.append(_section(other))
    if conditions not in ([">=0"], [">0", "<0"], [">0", "<0", "=0"]):  # those that a code implies
        sections = [f"[{test}]{code}" for test, code in zip(conditions, sections, strict=True)]
    return ";".join([*sections, _section(style)]) or "General"


def _section(style: Element) -> str:
    code, elapsed = "", style.attributes.get("number:truncate-on-overflow") == "false"
    for part in style.children:
        kind, given = part.tag.partition(":")[2], part.attributes
        if kind in _DATE_PARTS:
            spelt = _DATE_PARTS[kind][given.get("number:style") == "long"]
            if given.get("number:textual") == "true":
                spelt += "mm"
            code += f"[{spelt}]" if elapsed else spelt
            elapsed = False
            if places := _count(given, "decimal-places"):
                code += "." + "0" * places
        elif kind in ("text", "currency-symbol"):
            code += _literal(part.text, style.tag == "number:percentage-style")
        elif kind == "text-properties":
            code = _COLOURS.get(given.get("fo:color", ""), "") + code
        elif kind not in ("map", "fill-character"):
            code += _figure(kind, given)
    return code


def _literal(text: str, scales_percent: bool) -> str:
    pieces = text.split("%") if scales_percent else [text]
    return "%".join('"{}"'.format(each.replace('"', '"\\""')) if each else "" for each in pieces)


def _figure(kind: str, given: Mapping[str, str]) -> str:
    whole = "0" * _count(given, "min-integer-digits")
    places = _count(given, "decimal-places")
    decimals = ("0" * _count(given, "min-decimal-places", places)).ljust(places, "#")
    decimals = f".{decimals}" if places else ""
    match kind:
        case "text-content":
            return "@"
        case "number" if "number:decimal-places" not in given and "number:grouping" not in given:
            return "General"
        case "number":
            if given.get("number:grouping") == "true":
                whole = whole.rjust(4, "#")
                whole = f"{whole[:-3]},{whole[-3:]}"
            thousands = given.get("number:display-factor", "").partition(".")[0].count("000")
            return (whole or "#") + decimals + "," * thousands
        case "scientific-number":
            whole = whole.rjust(_count(given, "exponent-interval", 1), "#")
            return f"{whole}{decimals}E+{'0' * _count(given, 'min-exponent-digits', 2)}"
        case "fraction":
            above = "?" * max(1, _count(given, "min-numerator-digits"))
            digits = len(given.get("number:max-denominator-value", ""))
            below = "?" * max(1, digits, _count(given, "min-denominator-digits"))
            mixed = f"{whole or '#'} " if "number:min-integer-digits" in given else ""
            return f"{mixed}{above}/{given.get('number:denominator-value', below)}"
    return _UNKNOWN


def _count(given: Mapping[str, str], name: str, default: int = 0) -> int:
    text = given.get(f"number:{name}") or given.get(f"loext:{name}", "")
    return min(int(text), 30) if text.isdecimal() else default
