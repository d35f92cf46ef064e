"""What this computer remembers between runs, outside any study."""

import json
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QSettings

from goldpin.study.store import address_to_remember

_RECENT = 8


class Preferences:
    def __init__(self, file: Path | None = None) -> None:
        self._settings = (
            QSettings(str(file), QSettings.Format.IniFormat)
            if file
            else QSettings("Goldpin", "Goldpin")
        )

    def recent(self) -> dict[str, str | None]:
        """Studies, newest first, each with the reviewer who last worked in it here."""
        studies: dict[str, str | None] = json.loads(self._value("recent", "{}"))
        return {
            study: name for study, name in studies.items() if "://" in study or Path(study).exists()
        }

    def reviewer_of(self, location: str) -> str | None:
        return self.recent().get(address_to_remember(location))

    def last_reviewer(self) -> str:
        return str(self._value("reviewer", ""))

    def note_opened(self, location: str, reviewer: str | None) -> None:
        others = [
            entry for entry in self.recent().items() if entry[0] != address_to_remember(location)
        ]
        studies = dict([(address_to_remember(location), reviewer), *others][:_RECENT])
        self._set("recent", json.dumps(studies))

    def screen_of(self, location: str) -> str | None:
        """The screen or page on which the study was left."""
        screens: dict[str, str] = json.loads(self._value("screens", "{}"))
        return screens.get(address_to_remember(location))

    def note_screen(self, location: str, screen: str) -> None:
        screens = {study: self.screen_of(study) for study in self.recent()}
        self._set("screens", json.dumps({**screens, address_to_remember(location): screen}))

    def note_reviewer(self, name: str) -> None:
        self._set("reviewer", name)

    def geometry(self) -> QByteArray:
        return QByteArray(self._value("geometry", QByteArray()))

    def note_geometry(self, geometry: QByteArray) -> None:
        self._set("geometry", geometry)

    def _value(self, name: str, default: object) -> Any:
        return self._settings.value(name, default)

    def _set(self, name: str, value: object) -> None:
        self._settings.setValue(name, value)
        self._settings.sync()
