"""What was known at one checkpoint of one run. It holds nothing from a later unit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from goldpin.db import tables
from goldpin.model.files import (
    Change,
    FileKind,
    PreservedFile,
    absent_inputs,
    changes,
    missing_files,
)
from goldpin.model.rubric import FINAL
from goldpin.study import catalogue
from goldpin.study.catalogue import Submission, Unit
from goldpin.study.history import latest


@dataclass(frozen=True)
class Context:
    background: str
    messages: Mapping[str, str]  # by unit, oldest first
    submitted: Sequence[PreservedFile]
    inputs: Sequence[PreservedFile]
    history: Sequence[PreservedFile]  # the latest checkpoint first
    references: Sequence[PreservedFile]
    new_inputs: frozenset[PreservedFile]
    changes: Mapping[PreservedFile, Change]
    absent_inputs: Sequence[str]  # named by the task, and not in the study
    missing_files: Sequence[str]  # required of the submission, and not in it
    has_files: bool = True  # false where the study knows the submission only by its labels

    @property
    def files(self) -> list[PreservedFile]:
        return [*self.submitted, *self.inputs, *self.history, *self.references]


def load_context(
    connection: Connection, submission: Submission, *, with_references: bool
) -> Context:
    units = _units_so_far(connection, submission.unit)
    briefs = {unit.name: catalogue.load_brief(connection, unit.id) for unit in units}
    arrivals = [
        catalogue.load_materials(connection, unit.id, submission.run_id, FileKind.INPUT)
        for unit in units
    ]
    inputs = list({file.name: file for files in arrivals for file in files}.values())
    earlier_inputs = {file.name: file for files in arrivals[:-1] for file in files}.values()
    submitted = catalogue.load_submission_files(connection, submission)
    history = _history(connection, submission, units[:-1])
    changed = changes(submitted, [*history, *inputs])
    if not history and set(changed.values()) == {Change.ADDED}:
        changed = {}  # all is new work, which needs no saying
    project = latest(tables.project_versions, project_id=submission.unit.project_id)
    required = latest(tables.required_files, unit_id=submission.unit.id)
    return Context(
        background=next((row.background for row in connection.execute(project)), ""),
        messages={unit: text for unit, (text, _) in briefs.items() if text.strip()},
        submitted=submitted,
        inputs=inputs,
        history=history,
        references=_references(connection, submission, units) if with_references else [],
        new_inputs=frozenset(arrivals[-1] if len(units) > 1 else ()).difference(earlier_inputs),
        changes=changed,
        absent_inputs=absent_inputs([n for _, named in briefs.values() for n in named], inputs),
        missing_files=missing_files(
            [name for row in connection.execute(required) for name in row.names], submitted
        ),
        has_files=submission.version.id is not None,
    )


def _units_so_far(connection: Connection, last: Unit) -> list[Unit]:
    units = catalogue.load_units(connection, last.project_id)
    return units[: units.index(last) + 1]


def _history(
    connection: Connection, submission: Submission, earlier: Sequence[Unit]
) -> list[PreservedFile]:
    own = catalogue.load_submissions(connection, submission.run_id) if earlier else []
    return [
        replace(file, checkpoint=each.unit.name)
        for each in reversed(own)
        if each.unit in earlier
        for file in catalogue.load_submission_files(connection, each)
    ]


def _references(
    connection: Connection, submission: Submission, units: Sequence[Unit]
) -> list[PreservedFile]:
    """A final package without a reference answer of its own has the last checkpoint's."""
    for unit in reversed(units[-2:] if submission.unit.name == FINAL else units[-1:]):
        if files := catalogue.load_materials(
            connection, unit.id, submission.run_id, FileKind.REFERENCE
        ):
            return files
    return []
