"""The split of projects into those on which a judge is tuned and those on which it is measured."""

from collections.abc import Collection
from enum import StrEnum

from goldpin.model.hashing import hash_bytes

_DEV_SHARE = 1 / 3


class Split(StrEnum):
    DEV = "dev"
    TEST = "test"


def default_split(project: str) -> Split:
    """By the name alone, so that neither a new project nor a new study moves anything."""
    return Split.DEV if _place(project, 0) < _DEV_SHARE else Split.TEST


def drawn_splits(projects: Collection[str], dev_share: float, seed: int) -> dict[str, Split]:
    """As near the share as leaves a project on each side."""
    count = round(dev_share * len(projects))
    if 0 < dev_share < 1 and len(projects) > 1:
        count = min(max(count, 1), len(projects) - 1)
    dev = set(sorted(projects, key=lambda project: _place(project, seed))[:count])
    return {project: Split.DEV if project in dev else Split.TEST for project in projects}


def _place(project: str, seed: int) -> float:
    return int(hash_bytes(f"{seed}\0{project}".encode())[:13], 16) / 16**13
