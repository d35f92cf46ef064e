"""Packets for outside experts, and the way back for their work."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from goldpin.api._calling import PathText, warn
from goldpin.model.errors import InputError
from goldpin.study.holder import Job
from goldpin.study.packets import carrying, merging, returning, writing
from goldpin.study.packets.carrying import CarryReport
from goldpin.study.packets.mentions import MENTION_KEYS
from goldpin.study.packets.returning import ReturnReport
from goldpin.study.store import Store

__all__ = [
    "CarryReport",
    "Packets",
    "ReturnReport",
    "carry_over",
    "merge",
    "send_back",
    "write_packets",
]


class Packets(NamedTuple):
    """`mentions` are the places where the packets name a system after all."""

    packets: pd.DataFrame
    mentions: pd.DataFrame


def write_packets(
    study: PathText,
    out: PathText,
    *,
    reviewers: str | Sequence[str] = (),
    adjudicator: str | None = None,
    preview: bool = False,
) -> Packets:
    """One person's packet as the file `out`, or several in that folder. By default, everyone's."""
    names = [reviewers] if isinstance(reviewers, str) else list(reviewers)
    if names and adjudicator is not None:
        raise InputError("Give reviewers or an adjudicator, not both.")
    job, names = (Job.REVIEW, names) if adjudicator is None else (Job.ADJUDICATE, [adjudicator])
    with Store.open(study) as store:
        report = writing.write_packets(store, Path(out), names, job=job, preview=preview)
    if report.mentions:
        warn([f"Places that name a system: {len(report.mentions)}. See the result's `mentions`."])
    warn(report.warnings)
    return Packets(
        pd.DataFrame(map(asdict, report.packets)),
        pd.DataFrame([each.public() for each in report.mentions], columns=list(MENTION_KEYS)),
    )


def merge(study: PathText, *packets: PathText, preview: bool = False) -> pd.DataFrame:
    """Take in all of the returned files or none. One row a file says what came in."""
    with Store.open(study) as store:
        report = merging.merge(store, [Path(each) for each in packets], preview=preview)
    warn(report.warnings)
    return pd.DataFrame(map(asdict, report.packets))


def send_back(packet: PathText, out: PathText | None = None) -> ReturnReport:
    """Write a packet's work as a small file, by default beside the packet."""
    with Store.open(packet) as store:
        return returning.send_back(store, None if out is None else Path(out))


def carry_over(packet: PathText, *earlier: PathText) -> CarryReport:
    """Bring the work in one person's earlier packets into their new one."""
    with Store.open(packet) as store:
        return carrying.carry_over(store, [Path(each) for each in earlier])
