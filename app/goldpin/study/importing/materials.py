"""Writes inputs and reference answers. An input is stored once, at the unit where it arrives."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from goldpin.db import tables
from goldpin.importers.batch import MaterialEntry
from goldpin.model.files import FileKind
from goldpin.study.catalogue import load_units
from goldpin.study.history import latest
from goldpin.study.importing.identities import unit_key
from goldpin.study.importing.work import Work


def all_materials(work: Work) -> list[MaterialEntry]:
    """Those of the batch, with the inputs of whole projects at their first units."""
    work.writer.flush()
    first_units = {unit.project: unit_key(unit) for unit in reversed(load_units(work.connection))}
    opening = work.batch.opening_inputs
    return [
        *(MaterialEntry(entry.origin, first_units[entry.project], entry.file) for entry in opening),
        *work.batch.materials,
    ]


def write_materials(work: Work, entries: list[MaterialEntry], hashes: Mapping[Path, str]) -> None:
    work.writer.flush()
    units = load_units(work.connection)
    places = {unit.id: place for place, unit in enumerate(units)}
    rows = work.connection.execute(latest(tables.materials))
    stored = {(row.unit_id, row.run_id, row.kind, row.name): row for row in rows}
    # For each project and name: the bytes that arrive, by place on the timeline and by run.
    arrivals: dict[tuple[str, str], dict[tuple[int, str | None], str]] = defaultdict(dict)
    for (unit_id, run_id, kind, name), found in stored.items():
        if kind == FileKind.INPUT:
            arrivals[units[places[unit_id]].project, name][places[unit_id], run_id] = found.sha256
    for entry in sorted(entries, key=lambda entry: places[work.ids.unit(entry.unit)]):
        unit_id, run_id = work.ids.unit(entry.unit), work.ids.run(entry.run) if entry.run else None
        kind, name, sha256 = entry.file.kind, entry.file.name, hashes[entry.file.path]
        row = stored.get((unit_id, run_id, kind.value, name))
        if kind is FileKind.INPUT:
            namesakes, arrival = arrivals[entry.unit.project, name], (places[unit_id], run_id)
            if row is None and _is_there_already(namesakes, arrival, sha256):
                continue
            namesakes[arrival] = sha256
        if row is None or row.sha256 != sha256:
            work.writer.add(
                tables.materials,
                supersedes=row.id if row else None,
                unit_id=unit_id,
                run_id=run_id,
                kind=kind.value,
                name=name,
                sha256=sha256,
            )
            (work.report.changed if row else work.report.added)["inputs"] += 1


def _is_there_already(
    namesakes: Mapping[tuple[int, str | None], str], arrival: tuple[int, str | None], sha256: str
) -> bool:
    """Whether everyone who would receive these bytes has them from an earlier unit."""
    place, run_id = arrival
    earlier = [
        (other_place, other_run == run_id, other_sha256)
        for (other_place, other_run), other_sha256 in namesakes.items()
        if other_place <= place and (run_id is None or other_run in (None, run_id))
    ]
    last_place = max((each[0] for each in earlier), default=None)
    return {each[1:] for each in earlier if each[0] == last_place} == {(True, sha256)}
