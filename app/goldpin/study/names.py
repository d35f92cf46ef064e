"""Finds what a typed name means."""

from collections.abc import Mapping
from typing import TypeVar

from goldpin.importers.phrases import quoted
from goldpin.model.errors import InputError
from goldpin.model.text import plain_name

T = TypeVar("T")

_CHOICES_SHOWN = 20


def choose(noun: str, typed: str, named: Mapping[str, T]) -> T:
    """Case and stray spaces do not matter, but an exact spelling comes first."""
    name = plain_name(str(typed))
    alike = [known for known in named if known == name] or [
        known for known in named if known.casefold() == name.casefold()
    ]
    if len(alike) == 1:
        return named[alike[0]]
    if not named:
        raise InputError(f"There is no {noun} {quoted(typed)}, nor any other.")
    choices = alike or list(named)
    more = ", …" if len(choices) > _CHOICES_SHOWN else ""
    raise InputError(
        f"There is no {noun} {quoted(typed)}. "
        f"Choose from: {', '.join(choices[:_CHOICES_SHOWN])}{more}."
    )
