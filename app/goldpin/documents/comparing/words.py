"""The words that differ between two texts."""

import re

from goldpin.documents.comparing.model import Span
from goldpin.documents.comparing.pairing import equal_pairs, gaps

# Scripts without spaces are compared by the character, and 4,841.5 as a whole.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_WORD = re.compile(rf"(?:[^\W{_UNSPACED}]|[\u0300-\u036f]|(?<=\d)[.,](?=\d))+|\S")


def words_of(text: str) -> list[str]:
    return _WORD.findall(text)


def differing_words(old: str, new: str) -> tuple[tuple[Span, ...], tuple[Span, ...]]:
    """The spans in each. Spacing is not compared."""
    before, after = list(_WORD.finditer(old)), list(_WORD.finditer(new))
    keys: dict[str, int] = {}
    old_keys, new_keys = (
        [keys.setdefault(word[0], len(keys)) for word in side] for side in (before, after)
    )
    edits: list[tuple[range, range]] = []
    for gone, come in gaps(equal_pairs(old_keys, new_keys), len(before), len(after)):
        if edits and _is_chance(before, edits[-1], (gone, come)):
            last_gone, last_come = edits.pop()
            edits.append((range(last_gone.start, gone.stop), range(last_come.start, come.stop)))
        else:
            edits.append((gone, come))
    return (
        tuple((before[gone[0]].start(), before[gone[-1]].end()) for gone, _ in edits if gone),
        tuple((after[come[0]].start(), after[come[-1]].end()) for _, come in edits if come),
    )


def _is_chance(
    words: list[re.Match[str]], first: tuple[range, range], second: tuple[range, range]
) -> bool:
    """A lone "the" or 的 that two rewritten phrases share would only cut them into scraps."""
    between = words[first[0].stop : second[0].start]
    is_slight = len(between) == 1 and len(between[0][0]) <= 3 and not between[0][0].isdigit()
    return is_slight and all(max(map(len, edit)) > 1 for edit in (first, second))
