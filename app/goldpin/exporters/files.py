"""Writes a table in the format that its file name asks for, whole or not at all."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from goldpin.exporters.sheet import Sheet
from goldpin.exporters.text_tables import write_csv, write_jsonl
from goldpin.model.errors import InputError

_TEXT_WRITERS = {".jsonl": write_jsonl, ".csv": write_csv}


def check_target(out: Path) -> None:
    if out.suffix.lower() not in (*_TEXT_WRITERS, ".xlsx"):
        raise InputError(f"End the name {out.name} in .jsonl, .csv or .xlsx, to choose the format.")
    check_place(out)


def check_place(out: Path) -> None:
    with explained(out):
        if not out.parent.is_dir():
            raise InputError(f"There is no folder {out.parent} to write {out.name} in.")
        if out.exists() and not out.is_file():
            raise InputError(f"{out} is a folder or a device. Name a file.")


def write_table(out: Path, sheets: Sequence[Sheet]) -> list[str]:
    """Only a workbook holds the sheets after the first. Returns warnings."""
    check_target(out)
    with explained(out), _replacing(out.resolve()) as unfinished:
        if write := _TEXT_WRITERS.get(out.suffix.lower()):
            write(unfinished, sheets[0])
            return []
        from goldpin.exporters.workbook import write_workbook

        return write_workbook(unfinished, sheets)


def write_whole(out: Path, data: bytes) -> None:
    with explained(out), _replacing(out.resolve()) as unfinished:
        unfinished.write_bytes(data)


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    unfinished = path.with_name(f".goldpin-{uuid4().hex[:8]}.new")
    try:
        yield unfinished
        with unfinished.open("rb+") as file:
            os.fsync(file.fileno())
        unfinished.replace(path)
    finally:
        with suppress(OSError):
            unfinished.unlink()


@contextmanager
def explained(out: Path) -> Iterator[None]:
    try:
        yield
    except PermissionError as error:
        raise InputError(
            f"Could not write {out}: it is open in another program, such as Excel, or you may "
            "not write there. Close it, or choose another name."
        ) from error
    except OSError as error:
        raise InputError(f"Could not write {out}: {error.strerror or error}.") from error


def is_same_file(out: Path, other: str) -> bool:
    with suppress(OSError, ValueError):  # either may not exist as a file
        return out.samefile(other)
    return False
