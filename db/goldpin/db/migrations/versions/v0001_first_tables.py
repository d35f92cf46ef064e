"""The first tables."""

import sqlalchemy as sa

from goldpin.db.migrations.building import column, history, identity, table

revision = "0001"
down_revision = None


def upgrade() -> None:
    table("study", ["id"], column("id"))
    history("settings", [], column("name"), column("value", sa.JSON))
    table(
        "blobs",
        ["sha256"],
        column("sha256"),
        column("size", sa.BigInteger),
        column("data", sa.LargeBinary),
    )
    _create_tasks()
    _create_submissions()
    _create_reviews()
    _create_provenance()


def _create_tasks() -> None:
    identity("projects", ["name"], column("name"), column("position", sa.Integer))
    identity(
        "units",
        ["project_id", "name"],
        column("project_id"),
        column("name"),
        project_id="projects.id",
    )
    history(
        "unit_versions",
        ["unit_id"],
        column("unit_id"),
        column("brief"),
        column("named_inputs", sa.JSON),
        unit_id="units.id",
    )
    history(
        "project_versions",
        [],
        *map(column, ("project_id", "background")),
        column("unit_order", sa.JSON),
        project_id="projects.id",
    )
    history("required_files", [], column("unit_id"), column("names", sa.JSON), unit_id="units.id")
    identity("items", ["unit_id", "key"], column("unit_id"), column("key"), unit_id="units.id")
    history(
        "item_versions",
        ["item_id"],
        column("item_id"),
        column("position", sa.Integer),
        column("description"),
        column("guidance"),
        column("weight", sa.Double),
        *(column(name, sa.Boolean) for name in ("hurdle", "bonus")),
        *(column(name, sa.JSON) for name in ("depends_on", "scope", "tags")),
        *(column(name, sa.Boolean) for name in ("from_rubric", "withdrawn")),
        item_id="items.id",
    )


def _create_submissions() -> None:
    identity(
        "runs",
        ["project_id", "system", "attempt"],
        column("project_id"),
        column("system"),
        column("attempt", sa.Integer),
        project_id="projects.id",
    )
    history("run_costs", [], column("run_id"), column("cost", sa.Double), run_id="runs.id")
    identity(
        "submissions",
        ["unit_id", "run_id"],
        *map(column, ("unit_id", "run_id")),
        unit_id="units.id",
        run_id="runs.id",
    )
    history(
        "submission_versions",
        ["submission_id"],
        *map(column, ("submission_id", "sha256")),
        submission_id="submissions.id",
    )
    identity(
        "submission_files",
        ["version_id", "name"],
        *map(column, ("version_id", "name", "kind", "sha256")),
        version_id="submission_versions.id",
        sha256="blobs.sha256",
    )
    history(
        "materials",
        ["unit_id"],
        column("unit_id"),
        column("run_id", nullable=True),
        *map(column, ("name", "kind", "sha256")),
        unit_id="units.id",
        run_id="runs.id",
        sha256="blobs.sha256",
    )


def _create_reviews() -> None:
    identity("raters", ["name", "role"], column("name"), column("role"))
    history(
        "aliases",
        ["rater_id"],
        *map(column, ("rater_id", "run_id", "name")),
        rater_id="raters.id",
        run_id="runs.id",
    )
    history(
        "verdicts",
        ["rater_id", "submission_id", "item_id"],
        *map(column, ("rater_id", "submission_id", "item_id")),
        column("verdict", nullable=True),
        column("reason"),
        *(column(name, sa.JSON) for name in ("evidence", "pins")),
        *map(column, ("item_sha256", "submission_sha256")),
        *(column(name, sa.Boolean) for name in ("references_shown", "blind")),
        column("source_sha256", nullable=True),
        rater_id="raters.id",
        submission_id="submissions.id",
        item_id="items.id",
    )
    history(
        "findings",
        ["rater_id", "submission_id"],
        *map(column, ("finding_id", "rater_id", "submission_id", "submission_sha256")),
        column("position", sa.Integer),
        column("kind", nullable=True),
        column("note"),
        *(column(name, sa.JSON) for name in ("pins", "item_keys")),
        column("removed", sa.Boolean),
        rater_id="raters.id",
        submission_id="submissions.id",
    )
    table(
        "drafts",
        ["rater_id", "submission_id", "field"],
        *map(column, ("rater_id", "submission_id", "field", "text")),
        rater_id="raters.id",
        submission_id="submissions.id",
    )
    table(
        "window_state",
        ["rater_id", "name"],
        *map(column, ("rater_id", "name")),
        column("value", sa.JSON),
        rater_id="raters.id",
    )


def _create_provenance() -> None:
    identity("trials", ["run_id", "trial"], column("run_id"), column("trial"), run_id="runs.id")
    history(
        "judgings",
        [],
        *map(column, ("rater_id", "submission_id", "submission_sha256", "model")),
        *map(column, ("instruction_sha256", "rubric_sha256")),
        column("failure", nullable=True),
        rater_id="raters.id",
        submission_id="submissions.id",
    )
    history(
        "exposures",
        ["person"],
        *map(column, ("person", "submission_id", "shown")),
        submission_id="submissions.id",
    )
