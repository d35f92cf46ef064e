"""Bytes to text, the one spelling of a name, and messages without passwords."""

import re
import unicodedata

import webencodings

from goldpin.model.errors import InputError

_PASSWORD = re.compile(r"(postgres[\w+]*:/*[^\s:/]*:)\S*(?=@)|(password=)[^\s&]+", re.I)


def decode_text(data: bytes) -> str:
    """UTF-8, or the Unicode encoding that a byte-order mark names."""
    try:
        text: str = webencodings.decode(data, "utf-8", errors="strict")[0]
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"This file is not UTF-8 text (line {line}). Save it as UTF-8; in Excel, as CSV UTF-8."
        ) from None
    return text


def plain_name(typed: str) -> str:
    """Composed, with single spaces, so that a name imported, signed in or exposed is one name."""
    return unicodedata.normalize("NFC", " ".join(typed.split()))


def hide_passwords(message: str) -> str:
    """For a message that repeats a database address which was given in the wrong place."""
    return _PASSWORD.sub(lambda found: f"{found[1] or found[2]}***", message)
