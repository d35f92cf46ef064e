"""The zip archive of a workbook, and the XML values found throughout it.

The standard parser is enough: expat loads no external entity, and bounds the growth of others.
"""

import math
from collections.abc import Callable
from io import BytesIO
from typing import IO
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile, is_zipfile

from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.utils.escape import unescape
from openpyxl.xml import constants

from goldpin.model.errors import InputError

MAIN = f"{{{constants.SHEET_MAIN_NS}}}"
RELATION = f"{{{constants.REL_NS}}}"

_COMPOUND_FILE = bytes.fromhex("d0cf11e0a1b11ae1")
_STRICT = b"http://purl.oclc.org/ooxml/"
_TRANSITIONAL = {
    b"spreadsheetml/main": constants.SHEET_MAIN_NS,
    b"officeDocument/relationships": constants.REL_NS,
}


class Package:
    def __init__(self, data: bytes) -> None:
        _refuse_other_files(data)
        self.data = data
        self._archive = ZipFile(BytesIO(data))
        self._names = set(self._archive.namelist())
        if "_rels/.rels" in self._names and _STRICT in self._archive.read("_rels/.rels"):
            self.data = _as_transitional(self._archive)
            self._archive = ZipFile(BytesIO(self.data))

    def open(self, part: str) -> IO[bytes]:
        return self._archive.open(part)

    def xml(self, part: str) -> Element:
        return fromstring(self._archive.read(part))

    def related(self, part: str, kind: str = "") -> dict[str, str]:
        """The parts of a kind that a part refers to, by id. Outside links are left out."""
        path = get_rels_path(part) if part else "_rels/.rels"
        if path not in self._names:
            return {}
        return {
            str(relation.Id): relation.Target
            for relation in get_dependents(self._archive, path)
            if relation.TargetMode != "External" and relation.Target in self._names
            if not kind or relation.Type.endswith(f"/{kind}")
        }

    def roots(self, part: str, kind: str) -> list[Element]:
        return [self.xml(target) for target in self.related(part, kind).values()]


def _refuse_other_files(data: bytes) -> None:
    if data.startswith(_COMPOUND_FILE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise InputError("This workbook is protected by a password, so Goldpin cannot show it.")
        raise InputError("This is an older Office file (such as .xls) under a newer name.")
    if not data:
        raise InputError("This file is empty.")
    if not is_zipfile(BytesIO(data)):
        raise InputError("This file is damaged, or is not a workbook despite its name.")


def _as_transitional(archive: ZipFile) -> bytes:
    """Strict OOXML differs, in all that is read here, only by its namespaces."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as rewritten:
        for name in archive.namelist():
            content = archive.read(name)
            for strict, transitional in _TRANSITIONAL.items():
                content = content.replace(_STRICT + strict, transitional.encode())
            rewritten.writestr(name, content)
    return buffer.getvalue()


def attribute(element: Element | None, name: str, default: str = "") -> str:
    return default if element is None else element.get(name, default)


def flag(element: Element | None, name: str, default: bool = False) -> bool:
    text = attribute(element, name)
    return text.lower() in ("1", "true") if text else default


def number(element: Element | None, name: str, default: float = 0) -> float:
    try:
        value = float(attribute(element, name))
    except ValueError:
        return default
    return value if math.isfinite(value) else default


def text_of(string: Element) -> str:
    """A string's runs, joined. Phonetic readings are no part of it."""
    text = string.findtext(f"{MAIN}t") or ""
    for run in string.findall(f"{MAIN}r"):
        text += run.findtext(f"{MAIN}t") or ""
    return unescaped(text)


def unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    # Escapes spell UTF-16 units, so pairs must be joined and strays replaced.
    return unescape(text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def shared_strings(
    package: Package, main: str, read_text: Callable[[Element], str] = text_of
) -> list[str]:
    strings = []
    for part in package.related(main, "sharedStrings").values():
        with package.open(part) as source:
            for _, element in iterparse(source):
                if element.tag == f"{MAIN}si":
                    strings.append(read_text(element))
                    element.clear()
    return strings
