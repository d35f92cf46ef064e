"""Reports in words, the same on the command line and in the window."""

from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from goldpin.importers.phrases import counted
from goldpin.study.checking import CheckReport
from goldpin.study.moving import CopyReport
from goldpin.study.status import Status

if TYPE_CHECKING:  # the window starts without them
    from goldpin.study.importing import ImportReport
    from goldpin.study.kit import KitReport


def import_summary(report: "ImportReport", *, preview: bool) -> list[str]:
    lines = [f"{path}: {kind}" for path, kind in report.sources]
    if added := _listed(report.added):
        lines.append(f"{'Will add' if preview else 'Added'} {added}.")
    if changed := _listed(report.changed):
        lines.append(f"{'Will change' if preview else 'Changed'}: {changed}.")
    return lines if added or changed else [*lines, "Nothing new: the study has all of this."]


def export_summary(rows: int, out: Path, *, verdicts: bool) -> str:
    return f"Wrote {counted(rows, 'verdict' if verdicts else 'gold label')} to {out}"


def copy_summary(report: CopyReport) -> str:
    return (
        f"Copied the study, with its history and {counted(report.files, 'preserved file')}, to "
        f"{report.target}. The two now change apart: go on in only one of them."
    )


def kit_summary(report: "KitReport", out: Path) -> str:
    return (
        f"Wrote {counted(report.items, 'item')} in {counted(report.cases, 'case')}, and "
        f"{counted(report.examples, 'example')}, to {out}"
    )


def status_counts(status: Status) -> list[tuple[str, str]]:
    counts = {name: value for name, value in asdict(status).items() if isinstance(value, int)}
    return [(name.replace("_", " ").capitalize(), f"{value:,}") for name, value in counts.items()]


def check_summary(report: CheckReport) -> list[str]:
    checked = counted(report.files, "preserved file")
    return report.problems or [f"No damage found in the database or its {checked}."]


def _listed(counts: Mapping[str, int]) -> str:
    nouns = {name.replace("_", " ").removesuffix("s"): n for name, n in counts.items() if n}
    return ", ".join(counted(number, noun) for noun, number in nouns.items())
