"""A citation, once it has been looked up."""

from dataclasses import dataclass
from enum import StrEnum

from goldpin.model.findings import Pin
from goldpin.model.places import Anchor


class Status(StrEnum):
    CONFIRMED = "confirmed"  # the quoted content is there
    FOUND = "found"  # the place exists, and nothing was quoted
    DIFFERS = "differs"
    MISSING = "missing"
    AMBIGUOUS = "ambiguous"

    @property
    def failed(self) -> bool:
        """Whether the citation is surely wrong."""
        return self in (Status.DIFFERS, Status.MISSING)


@dataclass(frozen=True)
class Citation:
    """`source[start:end]` is the place with its quote, and `link` spans the place alone.

    An ambiguous citation may have a pin: the likeliest place. A missing one has none.
    """

    source: str
    start: int
    end: int
    link: tuple[int, int]
    status: Status
    detail: str
    pin: Pin | None
    location: str | None

    @property
    def text(self) -> str:
        return self.source[self.start : self.end]


@dataclass(frozen=True)
class Sighting:
    """What one file, or one sheet, has at a cited place. Without an anchor it has no such place."""

    status: Status
    detail: str
    anchor: Anchor | None = None
    empty: bool = False
    lacks: str = ""  # the place as cited, where there is no anchor


def excerpt(text: str, most: int = 80) -> str:
    words = " ".join(text[: most * 4].split())
    return words if len(words) <= most else f"{words[: most - 1]}…"
