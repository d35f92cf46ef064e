"""Free text in which the places that it names are links."""

from goldpin.ui.links.linker import Linker
from goldpin.ui.links.text import LinkedText

__all__ = ["LinkedText", "Linker"]
