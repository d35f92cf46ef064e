"""Which stretches of code are keywords, strings, comments and numbers."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from pygments.lexer import Lexer

Role = Literal["keyword", "string", "comment", "number"]

MOST_CHARACTERS = 500_000  # Beyond them code stays plain, since lexing would hold a worker up.
_SAMPLE = 4000
_ALIASES = {"ipynb": "json", "svg": "xml", "cfg": "ini", "conf": "ini", "env": "ini", "r": "R"}
_ROLES: dict[str, Role] = {
    "Token.Keyword": "keyword",
    "Token.Operator.Word": "keyword",
    "Token.Name.Tag": "keyword",
    "Token.Name.Decorator": "keyword",
    "Token.Generic.Heading": "keyword",
    "Token.Generic.Subheading": "keyword",
    "Token.Literal.String": "string",
    "Token.Generic.Inserted": "string",
    "Token.Comment": "comment",
    "Token.Literal.Number": "number",
    "Token.Generic.Deleted": "number",
}


class Token(NamedTuple):
    start: int
    end: int
    role: Role


def tokens_of_file(suffix: str, text: str) -> list[Token]:
    from pygments.lexers import find_lexer_class_for_filename

    lexer = find_lexer_class_for_filename(f"code.{_ALIASES.get(suffix, suffix)}", text[:_SAMPLE])
    return list(_tokens(lexer(), text)) if lexer else []


def tokens_of_language(language: str, text: str) -> list[Token]:
    """A language that is not known stays plain."""
    if not language:
        return []
    from pygments.lexers import get_lexer_by_name
    from pygments.util import ClassNotFound

    try:
        return list(_tokens(get_lexer_by_name(language), text))
    except ClassNotFound:
        return []


def _tokens(lexer: "Lexer", text: str) -> Iterator[Token]:
    text, end = text[:MOST_CHARACTERS], 0
    roles: dict[object, Role | None] = {}
    # Some lexers count from the start of a line, so the offsets are summed here.
    for _, kind, value in lexer.get_tokens_unprocessed(text + "\n"):
        start, end = end, min(end + len(value), len(text))
        if kind not in roles:
            roles[kind] = next(filter(None, (_ROLES.get(str(k)) for k in kind.split()[::-1])), None)
        if start < end and (role := roles[kind]):
            yield Token(start, end, role)
