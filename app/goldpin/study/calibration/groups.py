"""The groups that an item belongs to. Every figure rests on the items that some groups share."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass
from itertools import chain

from goldpin.model.rubric import Item
from goldpin.stats.calibration.figures import CELLS
from goldpin.study.calibration.cases import Case, Fate
from goldpin.study.calibration.reading import Reading
from goldpin.study.catalogue import natural_order

Group = tuple[str, str]  # a facet and one of its values

ANALYSED: Group = ("fate", Fate.ANALYSED)
DRAWN: Group = ("drawn", "yes")
LABELLED: Group = ("labelled", "yes")
MISSING: Group = ("missing", "yes")
COMPARED: Group = ("compared", "yes")
CORRECTED: Group = ("corrected", "yes")
SEVERAL_HUMANS: Group = ("several_humans", "yes")
TAG = "tag:"


@dataclass(frozen=True)
class Behind:
    """The items that are in all of `groups`, within some submissions or any."""

    title: str
    groups: tuple[Group, ...] = (DRAWN,)
    submissions: tuple[str, ...] | None = None  # their ids


class Groups:
    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._members: dict[Group, set[int]] = defaultdict(set)
        self._spellings: dict[str, str] = {}
        self._ranks = [_rank(case) for case in reading.cases]
        for index, case in enumerate(reading.cases):
            for group in self._groups_of(case):
                self._members[group].add(index)

    def members(self, *groups: Group) -> list[int]:
        """Their places among the cases."""
        first, *rest = sorted((self._members.get(each, set()) for each in groups), key=len)
        return sorted(first.intersection(*rest))

    def behind(self, behind: Behind) -> list[int]:
        """The judge's errors, then labelled items that were left out, then the rest."""
        places = self.members(*behind.groups)
        if behind.submissions is not None:
            within = (self._members.get(("submission", each), ()) for each in behind.submissions)
            places = sorted(set(places).intersection(chain.from_iterable(within)))
        return sorted(places, key=self._ranks.__getitem__)

    def with_aliases(self, aliases: Mapping[str, str]) -> "Groups":
        """The same groups, with each reviewer's under another name."""
        twin = copy(self)
        twin._members = {
            (facet, aliases[value] if facet == "reviewer" else value): places
            for (facet, value), places in self._members.items()
        }
        return twin

    def facets(self) -> dict[str, list[str]]:
        """Each facet's values."""
        found = defaultdict(list)
        for facet, value in sorted(self._members):
            found[facet].append(value)
        return {facet: sorted(values, key=natural_order) for facet, values in found.items()}

    def _groups_of(self, case: Case) -> Iterator[Group]:
        submission, item, people = case.slot.submission, case.slot.item.item, case.people
        yield from (DRAWN, ("fate", case.fate), ("submission", submission.id))
        yield from (("system", submission.system), ("project", submission.unit.project))
        if people.is_labelled:
            yield LABELLED
        if case.fate.is_missing:
            yield MISSING
        if humans := case.single_humans:
            yield SEVERAL_HUMANS
            yield from (("reviewer", name) for name, _ in humans)
        entry = self._reading.audit.get((submission.id, case.slot.item.id))
        if entry and entry.fault:
            yield "fault", entry.fault
        if (cell := case.cell(people.blind, case.judge)) is None:
            return
        assert people.basis
        yield from (("cell", CELLS[cell]), ("basis", people.basis), ("item_kind", item_kind(item)))
        for side, verdict in (("gold", people.blind), ("judge", case.judge)):
            yield side, "passed" if case.passed(verdict) else "failed"
        yield from (("file_type", each) for each in case.file_types)
        yield from (("failure_kind", each) for each in people.failure_kinds)
        yield "split", self._reading.standings[submission.id].split
        if change := case.change:
            yield from (COMPARED, ("change", change))
        if people.now is not people.blind:
            yield CORRECTED
        for name, values in item.tags.items():
            facet = TAG + self._spellings.setdefault(name.casefold(), name)
            yield from ((facet, value) for value in values)


def item_kind(item: Item) -> str:
    if item.hurdle:
        return "hurdle"
    return "penalty" if item.weight < 0 else "bonus" if item.bonus else "ordinary"


def _rank(case: Case) -> int:
    return 0 if case.is_error else 1 if case.fate.is_missing and case.people.is_labelled else 2
