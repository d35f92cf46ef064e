"""Which of the old rows, columns, lines or slides became which of the new ones."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rapidfuzz.distance import Indel, Levenshtein

Tokens = Sequence[Hashable]
Pair = tuple[int, int]

_ALIKE = 0.4
_LARGEST_EXACT_TABLE = 400_000_000  # bits
_LARGEST_WEIGHED_TABLE = 40_000


@dataclass
class Pairing:
    """By index. `kept` rises on both sides, and `moved` holds equal things that left that order."""

    kept: list[Pair]
    moved: list[Pair]
    removed: list[int]
    added: list[int]


def pair_up(
    old: Sequence[Tokens],
    new: Sequence[Tokens],
    *,
    alike: float = _ALIKE,
    in_detail: tuple[Callable[[int], Tokens], Callable[[int], Tokens]] | None = None,
) -> Pairing:
    """Equal things first, then like ones, then those that stand in each other's place.

    `in_detail` gives, by index, fuller tokens for the few that have no equal.
    """
    of_old, of_new = in_detail or (old.__getitem__, new.__getitem__)
    keys: dict[Tokens, int] = {}
    old_keys, new_keys = (
        [keys.setdefault(tuple(each), len(keys)) for each in side] for side in (old, new)
    )
    kept = equal_pairs(old_keys, new_keys)
    gone, come = _unpaired(kept, len(old), len(new))
    arrivals = _sole((new_keys[j], j) for j in come)
    departures = _sole((old_keys[i], i) for i in gone)
    moved = [(i, arrivals[key]) for key, i in departures.items() if key in arrivals]
    moved_from, moved_to = {i for i, _ in moved}, {j for _, j in moved}
    for before, after in list(gaps(kept, len(old), len(new))):
        left = [i for i in before if i not in moved_from]
        right = [j for j in after if j not in moved_to]
        found = _like_pairs([*map(of_old, left)], [*map(of_new, right)], alike)
        kept += [(left[i], right[j]) for i, j in found]
    kept.sort()
    return Pairing(kept, moved, *_unpaired(kept + moved, len(old), len(new)))


def equal_pairs(old: Sequence[int], new: Sequence[int]) -> list[Pair]:
    """A longest common subsequence, or nearly so where that would take too much memory."""
    if len(old) * len(new) <= _LARGEST_EXACT_TABLE:
        edits = Indel.editops(old, new)
    else:
        edits = Levenshtein.editops(old, new, score_hint=64)
    return [
        (block.a + step, block.b + step)
        for block in edits.as_matching_blocks()
        for step in range(block.size)
    ]


def gaps(pairs: Sequence[Pair], old_count: int, new_count: int) -> Iterator[tuple[range, range]]:
    """What lies between rising pairs, where anything does."""
    for (i, j), (next_i, next_j) in pairwise([(-1, -1), *pairs, (old_count, new_count)]):
        if next_i > i + 1 or next_j > j + 1:
            yield range(i + 1, next_i), range(j + 1, next_j)


def likeness(old: Tokens, new: Tokens) -> float:
    return Indel.normalized_similarity(old, new)


def _unpaired(pairs: list[Pair], old_count: int, new_count: int) -> tuple[list[int], list[int]]:
    old, new = {i for i, _ in pairs}, {j for _, j in pairs}
    return [i for i in range(old_count) if i not in old], [
        j for j in range(new_count) if j not in new
    ]


def _sole(holders: Iterable[tuple[Hashable, int]]) -> dict[Hashable, int]:
    """Each key that has only one holder."""
    found: dict[Hashable, int] = {}
    for key, holder in holders:
        if found.setdefault(key, holder) != holder:
            found[key] = -1
    return {key: holder for key, holder in found.items() if holder >= 0}


def _like_pairs(old: Sequence[Tokens], new: Sequence[Tokens], alike: float) -> list[Pair]:
    if not (old and new):
        return []
    is_large = len(old) * len(new) > _LARGEST_WEIGHED_TABLE
    pairs = _by_rare_tokens(old, new) if is_large else _by_likeness(old, new, alike)
    for before, after in list(gaps(pairs, len(old), len(new))):
        if len(before) * len(after) <= _LARGEST_WEIGHED_TABLE and is_large:
            found = _like_pairs([old[i] for i in before], [new[j] for j in after], alike)
            pairs += [(before[i], after[j]) for i, j in found]
        elif len(before) == len(after):
            pairs += zip(before, after, strict=True)
        elif is_large:
            in_step = zip(before, after, strict=False)
            pairs += [(i, j) for i, j in in_step if likeness(old[i], new[j]) >= alike]
    return sorted(pairs)


def _by_likeness(old: Sequence[Tokens], new: Sequence[Tokens], alike: float) -> list[Pair]:
    """The rising pairs with the most likeness in all."""
    best = [[0.0] * (len(new) + 1) for _ in range(len(old) + 1)]
    for i in reversed(range(len(old))):
        row, below = best[i], best[i + 1]
        for j in reversed(range(len(new))):
            score = likeness(old[i], new[j])
            # Squared, so that one close pair outweighs two loose ones.
            paired = below[j + 1] + score * score if score >= alike else 0
            row[j] = max(paired, below[j], row[j + 1])
    pairs, i, j = [], 0, 0
    while best[i][j]:
        if best[i][j] == best[i + 1][j]:
            i += 1
        elif best[i][j] == best[i][j + 1]:
            j += 1
        else:
            pairs.append((i, j))
            i, j = i + 1, j + 1
    return pairs


def _by_rare_tokens(old: Sequence[Tokens], new: Sequence[Tokens]) -> list[Pair]:
    """Where nearly every row differs, such things as invoice numbers still tell which is which."""
    in_old, in_new = (
        _sole((token, index) for index, tokens in enumerate(side) for token in tokens)
        for side in (old, new)
    )
    votes = Counter((i, in_new[token]) for token, i in in_old.items() if token in in_new)
    partners = [len(old)] * len(new)
    for (i, j), _ in reversed(votes.most_common()):
        if likeness(old[i], new[j]) >= _ALIKE:
            partners[j] = i
    return equal_pairs(range(len(old)), partners)
