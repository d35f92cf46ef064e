"""All that may enter a packet, column by column. What is not listed here stays with the lead."""

from collections.abc import Iterable, Mapping
from typing import Any

from sqlalchemy import Table

from goldpin.db import tables

Record = dict[str, Any]
Records = dict[Table, list[Record]]

# Written afresh in every row: they hold people's names, and the time at which a system's files
# were imported, which would tell the systems apart.
STAMPS = ("operation", "author", "created_at")

_ANSWERED = "item_sha256 submission_sha256"
_WORK = "id supersedes rater_id submission_id"

# Each table's columns: those that are copied, and those that get another value.
# fmt: off
COLUMNS: Mapping[Table, tuple[str, str]] = {
    tables.study: ("id", ""),
    tables.settings: ("id name value", "supersedes"),
    tables.blobs: ("sha256 size data", ""),
    tables.projects: ("id name position", ""),
    tables.project_versions: ("id project_id background", "supersedes unit_order"),
    tables.units: ("id project_id name", ""),
    tables.unit_versions: ("id unit_id brief named_inputs", "supersedes"),
    tables.required_files: ("id unit_id names", "supersedes"),
    tables.items: ("id unit_id key", ""),
    tables.item_versions: (
        "id item_id position description guidance weight hurdle bonus depends_on scope "
        "from_rubric withdrawn",
        "supersedes tags",
    ),
    tables.runs: ("id project_id", "system attempt"),
    tables.submissions: ("id unit_id run_id", ""),
    tables.submission_versions: ("id submission_id sha256", "supersedes"),
    tables.submission_files: ("id version_id name kind sha256", ""),
    tables.materials: ("id unit_id run_id name kind sha256", "supersedes"),
    tables.raters: ("id role", "name"),
    tables.aliases: ("", "id supersedes rater_id run_id name"),
    tables.assignments: ("", f"{_WORK} practice active"),
    tables.holder: ("", "id rater_id purpose serial is_return"),
    tables.practice_keys: (
        f"id submission_id item_id verdict reason pins {_ANSWERED}", "supersedes"
    ),
    tables.verdicts: (
        f"{_WORK} item_id verdict reason evidence pins {_ANSWERED} references_shown blind",
        "source_sha256",
    ),
    tables.findings: (
        f"{_WORK} finding_id submission_sha256 position kind note pins item_keys removed", ""
    ),
    tables.flags: (f"{_WORK} item_id kind note item_sha256", ""),
    tables.exposures: ("id supersedes person submission_id shown", ""),
    tables.adjudications: (
        f"{_WORK} item_id verdict taken_back purpose reason pins kept_findings seen judge_seen "
        + _ANSWERED,
        "",
    ),
}

# These start empty, whatever the study has in them.
LEFT_OUT = frozenset({
    "audits", "deliveries", "diagnoses", "drafts", "draws", "expertise", "judgings",
    "project_subjects", "pseudonyms", "releases", "rubric_notes", "run_costs", "second_looks",
    "selections", "splits", "trials", "window_state", "withdrawals", "work_periods",
})
# fmt: on

SETTINGS = ("allow_not_applicable", "failure_kinds", "show_references", "fictional")


def allowed(table: Table, row: Mapping[str, Any], **replacements: Any) -> Record:
    """The row as a packet may have it. A column that is not copied is null unless replaced."""
    copied, replaced = COLUMNS[table]
    return {
        **{name: row[name] for name in copied.split()},
        **{name: replacements.get(name) for name in replaced.split()},
    }


def all_allowed(table: Table, rows: Iterable[Mapping[str, Any]]) -> list[Record]:
    return [allowed(table, row) for row in rows]
