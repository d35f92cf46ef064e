"""The table of strings that a workbook's cells share."""

import re
from collections.abc import Callable
from typing import Protocol
from xml.etree.ElementTree import Element, fromstring, iterparse

from goldpin.documents.workbook.xlsx.package import MAIN, Package, text_of

ReadText = Callable[[Element], str]

_TABLE = re.compile(rb"<((?:\w+:)?)sst\s[^>]*>")


class Strings(Protocol):
    def __getitem__(self, index: int, /) -> str: ...


def shared_strings(package: Package, main: str, read_text: ReadText = text_of) -> Strings:
    part = next(iter(package.related(main, "sharedStrings").values()), None)
    if part is None:
        return []
    if package.is_abridged:
        xml = package.read(part)
        if (table := _TABLE.search(xml)) and b"<!" not in xml:
            return _StringsOnDemand(xml, table, read_text)
    strings = []
    with package.open(part) as source:
        for _, element in iterparse(source):
            if element.tag == f"{MAIN}si":
                strings.append(read_text(element))
                element.clear()
    return strings


class _StringsOnDemand:
    """A few rows need only a few of the strings, so no other is parsed."""

    def __init__(self, xml: bytes, table: re.Match[bytes], read_text: ReadText) -> None:
        self._xml, self._read_text = xml, read_text
        self._opening, self._closing = xml[: table.end()], b"</%ssst>" % table[1]
        self._edges = re.compile(b"<%ssi[\\s/>]|</%ssst" % (table[1], table[1])).finditer(xml)
        self._offsets: list[int] = []
        self._read: dict[int, str] = {}

    def __getitem__(self, index: int, /) -> str:
        if index not in self._read:
            while len(self._offsets) < index + 2 and (edge := next(self._edges, None)):
                self._offsets.append(edge.start())
            item = self._xml[self._offsets[index] : self._offsets[index + 1]]
            self._read[index] = self._read_text(fromstring(self._opening + item + self._closing)[0])
        return self._read[index]
