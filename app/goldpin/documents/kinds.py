"""Which reader a file gets, and which files are never handed to another program."""

from enum import StrEnum
from pathlib import PurePosixPath


class Kind(StrEnum):
    WORKBOOK = "workbook"
    DELIMITED = "delimited"
    WORD = "word"
    SLIDES = "slides"
    PDF = "pdf"
    IMAGE = "image"
    MARKDOWN = "markdown"
    TEXT = "text"
    PRINTED = "printed"  # only LibreOffice reads these
    OTHER = "other"


_SUFFIXES = {
    Kind.WORKBOOK: "xlsx xlsm xltx xltm xls ods",
    Kind.DELIMITED: "csv tsv",
    Kind.WORD: "docx",
    Kind.SLIDES: "pptx",
    Kind.PDF: "pdf",
    Kind.PRINTED: "doc rtf odt ppt odp",
    Kind.IMAGE: "png jpg jpeg gif bmp webp tif tiff",
    Kind.MARKDOWN: "md markdown",
    Kind.TEXT: (
        "txt text log rst tex bib json jsonl ndjson ipynb yaml yml toml ini cfg conf env lock xml "
        "html htm svg css scss py pyi r rmd jl m sql sas do js mjs cjs jsx ts tsx vue java kt "
        "scala c h cc cpp hpp cs go rs rb php pl lua swift sh bash zsh ps1 bat cmd vbs bas diff "
        "patch eml ics srt vtt properties gradle cmake mk proto graphql sol tf mmd dot"
    ),
}
_KIND_OF_SUFFIX = {suffix: kind for kind, names in _SUFFIXES.items() for suffix in names.split()}

# Programs, installers, shortcuts, and scripts that some system runs on a double click.
_RUNNABLE_SUFFIXES = (
    "exe com scr pif cpl dll ocx sys msi msp mst msc msix msixbundle appx appxbundle appinstaller "
    "application appref-ms gadget hta chm inf reg scf lnk url website settingcontent-ms library-ms "
    "search-ms diagcab bat cmd ps1 psm1 psd1 vb vbs vbe js jse ws wsf wsh wsc sct xll xla xlam "
    "ppam wll iqy slk jar jnlp py pyw pyc pyz pyzw rb rbw pl php lua tcl ahk au3 sh bash zsh csh "
    "ksh fish command tool terminal app action workflow scpt applescript webloc inetloc fileloc "
    "pkg mpkg dmg iso img vhd vhdx desktop appimage run bin elf so dylib deb rpm flatpakref apk"
)
_RUNNABLE = frozenset(_RUNNABLE_SUFFIXES.split())
_PROGRAM_HEADERS = (b"#!", b"\x7fELF", b"\xca\xfe\xba\xbe", b"\xcf\xfa\xed\xfe", b"MZ\x90")


def suffix_of(name: str) -> str:
    # Windows drops trailing dots and spaces, so "a.exe." is a program there.
    return PurePosixPath(name.rstrip(". ")).suffix.removeprefix(".").lower()


def kind_of(name: str) -> Kind:
    suffix = suffix_of(name)
    return _KIND_OF_SUFFIX.get(suffix, Kind.OTHER) if suffix else Kind.TEXT


def is_executable(name: str, data: bytes) -> bool:
    return suffix_of(name) in _RUNNABLE or data.startswith(_PROGRAM_HEADERS)
