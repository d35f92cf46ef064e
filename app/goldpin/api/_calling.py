"""What the public functions share."""

import warnings
from collections.abc import Iterable
from os import PathLike

PathText = str | PathLike[str]


def warn(messages: Iterable[str]) -> None:
    """As coming from the line that called the public function."""
    for message in messages:
        warnings.warn(message, stacklevel=3)
