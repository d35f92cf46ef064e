"""Shares submissions out among people: whole projects first, then evenly by item count.

Whole projects are dealt to whoever has least. They are split, run by run, only if somebody has
over half as much again as somebody else, or a quarter more than somebody with whom no shared work
links them. The same input always gives the same result.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from operator import attrgetter

# Ratios of two people's loads, above which whole projects are traded, and then split.
_TRADE_ABOVE = 1.05
_LINK_ABOVE = 1.25
_SPLIT_ABOVE = 1.5


@dataclass(frozen=True, eq=False)
class Piece:
    """One submission. `holders` have it already, and `places` more of the `candidates` get it."""

    id: str
    project: str
    run: str
    items: int
    holders: frozenset[str]
    candidates: frozenset[str]
    places: int


_Bundle = list[Piece]
_Key = Callable[[Piece], Hashable]
_PROJECT: _Key = attrgetter("project")
_RUN: _Key = attrgetter("project", "run")


def share(
    pieces: Sequence[Piece], loads: Mapping[str, int], *, whole_projects: bool = False
) -> dict[str, list[Piece]]:
    """What each person gets. `loads` has everyone who takes work, with their items so far."""
    deal = _Deal(pieces, loads)
    deal.continue_runs()
    projects = _bundles(pieces, _PROJECT)
    for project in sorted(projects, key=lambda each: (len(each[0].candidates), -_items(each))):
        deal.fill(project)
    deal.even_out(deal.trade_projects)
    if not whole_projects:
        deal.even_out(deal.link_circles)
        deal.even_out(deal.balance_runs)
        deal.even_out(deal.employ_the_idle)
    return {person: list(given) for person, given in deal.given.items()}


def circles(teams: Iterable[Iterable[str]]) -> list[set[str]]:
    """The groups of people who are linked, directly or through others, by shared work."""
    found: list[set[str]] = []
    for team in {frozenset(team) for team in teams} - {frozenset()}:
        linked = [circle for circle in found if circle & team]
        found = [circle for circle in found if not circle & team] + [set(team).union(*linked)]
    return found


class _Deal:
    def __init__(self, pieces: Sequence[Piece], loads: Mapping[str, int]) -> None:
        self.given: dict[str, dict[Piece, None]] = {person: {} for person in loads}
        self._loads = dict(loads)
        self._teams = {piece: set(piece.holders) for piece in pieces}
        self._has_split = False
        self._pairings: Counter[tuple[str, str]] = Counter()
        self._held: dict[str, set[Hashable]] = defaultdict(set)  # projects and runs
        for piece in pieces:
            for person in piece.holders:
                self._held[person] |= {_PROJECT(piece), _RUN(piece)}

    def continue_runs(self) -> None:
        for piece in self._teams:
            for person in sorted(self._loads, key=self._loads.__getitem__):
                if _RUN(piece) in self._held[person] and self._has_place(piece, person):
                    self._give([piece], person)

    def fill(self, project: _Bundle) -> None:
        while offers := self._offers(project):
            team = set[str]().union(*(self._teams[piece] for piece in project))
            most = max(map(_items, offers.values()))
            # A partner of before counts as busier, so that pairs vary.
            ranks = {
                person: (
                    person not in team,
                    _items(offer) < most,
                    self._loads[person] + most * sum(self._pairings[person, o] for o in team),
                )
                for person, offer in offers.items()
            }
            chosen = min(ranks, key=ranks.__getitem__)
            self._give(offers[chosen], chosen)
        self._pairings.update(permutations({p for each in project for p in self._teams[each]}, 2))

    def even_out(self, narrow: Callable[[str, str], bool]) -> None:
        """Every step narrows the gap between two people, so it ends."""
        while any(narrow(busier, freer) for busier, freer in self._widest_gaps_first()):
            pass

    def trade_projects(self, busier: str, freer: str) -> bool:
        if not self._exceeds(busier, freer, _TRADE_ABOVE):
            return False
        gap = self._gap(busier, freer)
        back = [(0, []), *((_items(b), b) for b in self._movable(freer, busier, _PROJECT))]
        trades = [
            (abs(gap - 2 * (size - size_back)), there, returned)
            for size, there in ((_items(b), b) for b in self._movable(busier, freer, _PROJECT))
            for size_back, returned in back
            if 0 < size - size_back < gap
        ]
        before = len(circles(self._teams.values())) if trades else 0
        for _, there, returned in sorted(trades, key=lambda trade: trade[0]):
            self._move(there, busier, freer)
            self._move(returned, freer, busier)
            if len(circles(self._teams.values())) <= before:
                return True
            self._move(there, freer, busier)
            self._move(returned, busier, freer)
        return False

    def link_circles(self, busier: str, freer: str) -> bool:
        """A split that also links people who share nothing is worth making sooner."""
        if not self._has_split and not self._exceeds(busier, freer, _LINK_ABOVE):
            return False
        linked = any({busier, freer} <= circle for circle in circles(self._teams.values()))
        return not linked and self._move_runs(busier, freer, may_split=True)

    def balance_runs(self, busier: str, freer: str) -> bool:
        return self._move_runs(busier, freer, may_split=self._exceeds(busier, freer, _SPLIT_ABOVE))

    def employ_the_idle(self, busier: str, freer: str) -> bool:
        """With fewer runs than people, even a run is split."""
        runs = [] if self._loads[freer] else self._movable(busier, freer, _RUN)
        return self._move_while_narrowing([[p] for run in runs for p in run], busier, freer)

    def _exceeds(self, busier: str, freer: str, ratio: float) -> bool:
        return self._loads[busier] > ratio * self._loads[freer]

    def _move_runs(self, busier: str, freer: str, *, may_split: bool) -> bool:
        """Within a project that both have, this costs nobody a new brief."""
        known = self._held[freer] | {piece.project for piece in self.given[freer]}
        gap = self._gap(busier, freer)
        runs = [run for run in self._movable(busier, freer, _RUN) if _items(run) < gap]
        shared = [run for run in runs if run[0].project in known]
        if runs and may_split and not shared:
            project = max(_bundles((piece for run in runs for piece in run), _PROJECT), key=_items)
            shared, self._has_split = _bundles(project, _RUN), True
        return self._move_while_narrowing(shared, busier, freer)

    def _move_while_narrowing(self, bundles: list[_Bundle], busier: str, freer: str) -> bool:
        before = self._loads[freer]
        for bundle in bundles:
            if _items(bundle) < self._gap(busier, freer):
                self._move(bundle, busier, freer)
        return self._loads[freer] > before

    def _widest_gaps_first(self) -> Iterator[tuple[str, str]]:
        pairs = sorted(permutations(self._loads, 2), key=lambda pair: -self._gap(*pair))
        return ((busier, freer) for busier, freer in pairs if self._gap(busier, freer) > 0)

    def _gap(self, busier: str, freer: str) -> int:
        return self._loads[busier] - self._loads[freer]

    def _offers(self, project: _Bundle) -> dict[str, _Bundle]:
        offers = {
            person: [piece for piece in project if self._has_place(piece, person)]
            for person in self._loads
        }
        return {person: offer for person, offer in offers.items() if offer}

    def _movable(self, giver: str, taker: str, key: _Key) -> list[_Bundle]:
        return [
            bundle
            for bundle in _bundles(self.given[giver], key)
            if key(bundle[0]) not in self._held[giver]
            and all(self._may_take(piece, taker) for piece in bundle)
        ]

    def _may_take(self, piece: Piece, person: str) -> bool:
        return person in piece.candidates and person not in self._teams[piece]

    def _has_place(self, piece: Piece, person: str) -> bool:
        taken = len(self._teams[piece]) - len(piece.holders)
        return taken < piece.places and self._may_take(piece, person)

    def _give(self, bundle: _Bundle, person: str) -> None:
        for piece in bundle:
            self._teams[piece].add(person)
            self.given[person][piece] = None
        self._loads[person] += _items(bundle)

    def _move(self, bundle: _Bundle, giver: str, taker: str) -> None:
        for piece in bundle:
            self._teams[piece].remove(giver)
            del self.given[giver][piece]
        self._loads[giver] -= _items(bundle)
        self._give(bundle, taker)


def _bundles(pieces: Iterable[Piece], key: _Key) -> list[_Bundle]:
    found: dict[Hashable, _Bundle] = defaultdict(list)
    for piece in pieces:
        found[key(piece)].append(piece)
    return list(found.values())


def _items(bundle: _Bundle) -> int:
    return sum(piece.items for piece in bundle)
