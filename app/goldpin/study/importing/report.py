"""What an import did, or would do."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from goldpin.importers.phrases import counted

_ADDED = (
    *("projects", "units", "items", "submissions", "files", "inputs"),
    *("reviewer_verdicts", "judge_verdicts", "gold_verdicts", "findings", "adjudications"),
)
_CHANGED = (
    *("briefs", "items", "reworded_items", "withdrawn_items", "submissions", "inputs", "costs"),
    *("required_files", "verdicts", "stale_verdicts"),
)


@dataclass(frozen=True)
class ImportReport:
    """`sources` holds each path, and what it was recognised as.

    `files` counts the new or changed files of submissions, and `inputs` counts reference
    answers too. Reworded items are among the changed `items`; withdrawn ones are not.
    """

    sources: list[tuple[str, str]]
    added: dict[str, int] = field(default_factory=lambda: dict.fromkeys(_ADDED, 0))
    changed: dict[str, int] = field(default_factory=lambda: dict.fromkeys(_CHANGED, 0))
    warnings: list[str] = field(default_factory=list)


class _Entry(Protocol):
    @property
    def origin(self) -> str: ...


Entry = TypeVar("Entry", bound=_Entry)
Key = TypeVar("Key", bound=Hashable)


def later_wins(
    entries: Iterable[tuple[Key, Entry]],
    content: Callable[[Entry], object],
    noun: str,
    report: ImportReport,
) -> dict[Key, Entry]:
    """One entry for each key. Settling this before any write keeps a repeated import a no-op."""
    winners: dict[Key, Entry] = {}
    clashes: dict[Key, str] = {}
    for key, entry in entries:
        earlier = winners.get(key)
        if earlier is not None and content(earlier) != content(entry):
            clashes[key] = f"{entry.origin} over {earlier.origin}"
        winners[key] = entry
    if clashes:
        report.warnings.append(
            f"The sources differ on {counted(len(clashes), noun)}, and the later one wins "
            f"(first case: {next(iter(clashes.values()))})."
        )
    return winners
