"""What every kind of document offers to the viewers, to pins and to `goldpin show`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from goldpin.model.errors import InputError


@dataclass(frozen=True)
class Passage:
    """One cell, line, paragraph, page or slide. `details` are further JSON keys for `show`."""

    place: str
    text: str
    details: Mapping[str, object] = field(default_factory=dict)


class Document(ABC):
    """A parsed file. It is built in a worker process, so it holds plain, picklable values."""

    @abstractmethod
    def passages(self, place: str = "") -> list[Passage]:
        """The non-empty passages at a place, or in the whole file, in reading order.

        Raises InputError where the place is misspelt or the file has no such place.
        """

    @abstractmethod
    def text_at(self, place: str) -> str:
        """The text that a pin on the whole place quotes, and that its offsets count in."""

    @property
    def incomplete(self) -> bool:
        """Whether only a part has been read, as by `read_opening`. Do not search it or compare it.

        `slow_work` reads the rest, and once that has finished there may be more slow work.
        """
        return False

    def skip_optional_work(self) -> None:  # noqa: B027
        """Give up slow work that would only confirm what is there, for a caller that must wait."""

    def slow_work(self) -> Callable[[], Any] | None:
        """A picklable job that completes the document while it is already on show."""
        return None

    def finish(self, result: Any | None) -> None:  # noqa: B027
        """Take the result of `slow_work`, or None where it crashed or ran out of time."""


@dataclass
class Unreadable(Document):
    """A file that cannot be shown. It can still be pinned as a whole."""

    reason: str

    def passages(self, place: str = "") -> list[Passage]:
        raise InputError(self.reason)

    def text_at(self, place: str) -> str:
        raise InputError(self.reason)
