"""What a workbook's theme and stylesheet give to all of its sheets."""

from xml.etree.ElementTree import Element, tostring

from goldpin.documents.workbook.style import Emphasis, RichText, Run
from goldpin.documents.workbook.xlsx.colours import Palette
from goldpin.documents.workbook.xlsx.package import MAIN, attribute, number, text_of, unescaped
from goldpin.documents.workbook.xlsx.styles import read_emphasis, read_font, read_styles


class Design:
    def __init__(self, theme: Element, stylesheet: Element) -> None:
        self.palette = Palette(theme, stylesheet)
        self.styles = read_styles(stylesheet, self.palette)
        scheme = theme.find(".//{*}clrScheme")
        self.theme = b"<theme>%b</theme>" % (b"" if scheme is None else tostring(scheme))
        self._emphases = [
            read_emphasis(each, self.palette) for each in stylesheet.findall("{*}dxfs/*")
        ]
        self.table_styles = {
            attribute(style, "name"): {
                attribute(part, "type"): self.emphasis(part) for part in style
            }
            for style in stylesheet.findall("{*}tableStyles/*")
        }

    def emphasis(self, user: Element) -> Emphasis:
        """The one that a rule, or a part of a table style, refers to."""
        index = int(number(user, "dxfId", -1))
        return self._emphases[index] if 0 <= index < len(self._emphases) else Emphasis()

    def text(self, string: Element) -> str:
        """A string's text, which is `RichText` where parts of it have fonts of their own."""
        text = text_of(string)
        if not any(run.find(f"{MAIN}rPr") is not None for run in string.findall(f"{MAIN}r")):
            return text
        runs = []
        for run in (string, *string.findall(f"{MAIN}r")):
            font = run.find(f"{MAIN}rPr")
            if words := unescaped(run.findtext(f"{MAIN}t") or ""):
                runs.append(Run(words, None if font is None else read_font(font, self.palette)))
        rich = RichText(text)
        rich.runs = tuple(runs)
        return rich
