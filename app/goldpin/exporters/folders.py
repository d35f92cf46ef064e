"""Writes a folder of files, whole or not at all, and nothing outside it."""

import os
import re
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from goldpin.exporters.files import explained
from goldpin.model.errors import InputError

_UNPORTABLE = re.compile(
    r'[\x00-\x1f<>:"\\|?*]|[. ]$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))|^$', re.I
)
_LONGEST_PART = 240  # bytes


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._taken: set[str] = set()
        self._by_hash: dict[str, Path] = {}

    def write(self, name: str, data: bytes) -> str:
        """Returns the name that the file got, which every common file system can hold."""
        path = self._place(name)
        path.write_bytes(data)
        return path.relative_to(self.root).as_posix()

    def write_once(self, name: str, sha256: str, data: Callable[[], bytes]) -> str:
        """Equal files are hard links where the disk has them: inputs repeat in every case."""
        if sha256 not in self._by_hash:
            written = self.write(name, data())
            self._by_hash[sha256] = self.root / written
            return written
        path = self._place(name)
        try:
            os.link(self._by_hash[sha256], path)
        except OSError:
            shutil.copyfile(self._by_hash[sha256], path)
        return path.relative_to(self.root).as_posix()

    def _place(self, name: str) -> Path:
        *folders, last = map(_portable, name.split("/"))
        path = PurePosixPath()
        for folder in folders:
            path = self._free(path / folder, is_file=False)
        path = self._free(path / last, is_file=True)
        self._taken.add(str(path).casefold())
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        return self.root / path

    def _free(self, path: PurePosixPath, *, is_file: bool) -> PurePosixPath:
        while str(path).casefold() in self._taken or (is_file and (self.root / path).is_dir()):
            path = path.with_name(f"{path.stem}_{path.suffix}")
        return path


@contextmanager
def new_folder(out: Path) -> Iterator[Folder]:
    with explained(out):
        if out.exists() and (not out.is_dir() or any(out.iterdir())):
            raise InputError(f"{out} is in use already. Name a new or empty folder.")
        if not out.resolve().parent.is_dir():
            raise InputError(f"There is no folder {out.parent} to make {out.name} in.")
        with tempfile.TemporaryDirectory(prefix=".goldpin-", dir=out.resolve().parent) as scratch:
            (unfinished := Path(scratch, "new")).mkdir()
            yield Folder(unfinished)
            if out.exists():
                out.resolve().rmdir()
            unfinished.rename(out.resolve())


def _portable(part: str) -> str:
    shortened = part.encode()[-_LONGEST_PART:].decode(errors="ignore")
    return _UNPORTABLE.sub("_", shortened)
