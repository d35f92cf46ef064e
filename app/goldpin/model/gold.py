"""The gold rule: when the verdicts on one item of one submission are settled."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import StrEnum

from goldpin.model.verdicts import Verdict


class Basis(StrEnum):
    ADJUDICATED = "adjudicated"
    IMPORTED = "imported"
    UNANIMOUS = "unanimous"
    SINGLE = "single"


@dataclass(frozen=True)
class Gold:
    verdict: Verdict
    basis: Basis


class Unsettled(StrEnum):
    DISPUTED = "disputed"
    AWAITING = "awaiting"
    UNGRADABLE = "ungradable"
    UNRESOLVED = "unresolved"  # an adjudicator looked, and left it open


def settle(
    reviews: Mapping[str, Collection[Verdict]],
    *,
    imported: Collection[Verdict] = (),
    adjudicated: Collection[Verdict | None] = (),
    assigned: Collection[str] = (),
) -> Gold | Unsettled:
    """`reviews` holds each reviewer's current verdict; more than one where their work forked.

    Adjudications can fork too. One without a verdict leaves the item unresolved.
    """
    if adjudicated:
        rulings = {verdict for verdict in adjudicated if verdict}
        return _agreed(rulings, Basis.ADJUDICATED) if rulings else Unsettled.UNRESOLVED
    if labels := set(imported) - {Verdict.UNGRADABLE}:
        return _agreed(labels, Basis.IMPORTED)
    required = assigned or reviews.keys()
    if not required or not all(reviews.get(reviewer) for reviewer in required):
        return Unsettled.AWAITING
    verdicts = {verdict for reviewer in required for verdict in reviews[reviewer]}
    return _agreed(verdicts, Basis.SINGLE if len(required) == 1 else Basis.UNANIMOUS)


def _agreed(verdicts: set[Verdict], basis: Basis) -> Gold | Unsettled:
    if len(verdicts) > 1:
        return Unsettled.DISPUTED
    (verdict,) = verdicts
    return Unsettled.UNGRADABLE if verdict is Verdict.UNGRADABLE else Gold(verdict, basis)
