"""Writes a release to a file: the same bytes every time."""

import io
import re
import shutil
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from goldpin.exporters.files import check_place, is_same_file, write_table, write_whole
from goldpin.exporters.pins import pins_sheet
from goldpin.exporters.sheet import Sheet
from goldpin.model.errors import InputError
from goldpin.model.hashing import hash_bytes
from goldpin.study.exporting.operation import ExportReport, check_out
from goldpin.study.releases.card import data_card
from goldpin.study.releases.editions import Edition, Editor
from goldpin.study.releases.shelf import Release, find_release, release_content, rows_in
from goldpin.study.store import Store
from goldpin.study.summaries import export_summary

_PROPERTIES = "docProps/core.xml"
_DATES = re.compile(rb"<dcterms:(created|modified)\b.*?</dcterms:\1>")


@dataclass(frozen=True)
class ReleaseExport(ExportReport):
    release: str
    sha256: str
    labels_sha256: str
    file_sha256: str
    card: str | None

    def summary(self, out: Path) -> str:
        lines = [export_summary(self.rows, out, verdicts=False), f"SHA-256: {self.file_sha256}"]
        return "\n".join([*lines, f"Data card: {self.card}"] if self.card else lines)


def export_release(store: Store, name: str, out: Path, edition: Edition) -> ReleaseExport:
    """A public edition gets its data card beside it."""
    check_out(store, out)
    card = out.with_name(f"{out.name}.card.md") if edition.public else None
    if card:
        check_place(card)
        if is_same_file(card, store.location):
            raise InputError(f"The data card would replace the study, {card}. Choose another name.")
    with store.read() as connection:
        release = find_release(connection, name)
        content = release_content(connection, release)
    editor = Editor(edition, release.about["pseudonyms"])
    data, warnings = _file(release, content, editor, out.suffix.lower())
    file_sha256 = hash_bytes(data)
    write_whole(out, data)
    if card:
        write_whole(card, data_card(release, editor, file_sha256).encode())
    return ReleaseExport(
        rows=release.about["counts"]["gold"],
        warnings=[*warnings, *editor.warnings()],
        release=release.name,
        sha256=release.sha256,
        labels_sha256=release.about["labels_sha256"],
        file_sha256=file_sha256,
        card=str(card) if card else None,
    )


def _file(release: Release, content: bytes, editor: Editor, suffix: str) -> tuple[bytes, list[str]]:
    is_whole = editor.edition == Edition()
    if is_whole and suffix == ".jsonl":
        return content, []
    rows = rows_in(content)
    sheet = Sheet("Gold", release.about["columns"], rows if is_whole else [*map(editor.edit, rows)])
    try:
        with TemporaryDirectory(prefix="goldpin-") as folder:
            path = Path(folder, f"release{suffix}")
            warnings = write_table(path, [sheet, pins_sheet(sheet.rows)])
            return _undated(path) if suffix == ".xlsx" else path.read_bytes(), warnings
    except OSError as error:
        raise InputError(f"Could not prepare the export: {error.strerror or error}.") from error


def _undated(workbook: Path) -> bytes:
    """A workbook records when it was written, and each of its parts on which system."""
    data = io.BytesIO()
    with ZipFile(workbook) as source, ZipFile(data, "w") as target:
        for part in source.infolist():
            plain = ZipInfo(part.filename)
            plain.create_system, plain.compress_type = 0, ZIP_DEFLATED
            plain.file_size = part.file_size
            with source.open(part) as old, target.open(plain, "w") as new:
                if part.filename == _PROPERTIES:
                    new.write(_DATES.sub(b"", old.read()))
                else:
                    shutil.copyfileobj(old, new)
    return data.getvalue()
