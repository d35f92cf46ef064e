"""A file that waits for its password."""

from dataclasses import dataclass, field

from goldpin.documents.base import Unreadable


class PasswordNeededError(Exception):
    """A reader raises this where it was given no password."""


@dataclass
class Locked(Unreadable):
    """`read_document(name, data, password)` opens it."""

    name: str
    data: bytes = field(repr=False)
