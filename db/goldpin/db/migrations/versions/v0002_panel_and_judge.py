"""Tables for a panel of reviewers, and for the review of a judge."""

import sqlalchemy as sa

from goldpin.db.migrations.building import column, history, table

revision = "0002"
down_revision = "0001"

_RATER = {"rater_id": "raters.id"}
_JUDGE = {"judge_id": "raters.id"}
_PROJECT = {"project_id": "projects.id"}
_SUBMISSION = {"submission_id": "submissions.id"}
_SLOT = {**_SUBMISSION, "item_id": "items.id"}
_HASHES = ("item_sha256", "submission_sha256")


def upgrade() -> None:
    _create_sampling()
    _create_assignment()
    _create_packets()
    _create_settling()
    _create_audits()
    _create_releases()


def _create_sampling() -> None:
    history(
        "draws",
        [],
        column("number", sa.Integer),
        column("seed", sa.BigInteger),
        column("method"),
        column("strata", sa.JSON),
    )
    history(
        "selections",
        [],
        *map(column, ("draw_id", "submission_id", "stratum")),
        column("drawn", sa.Boolean),
        column("probability", sa.Double, nullable=True),
        draw_id="draws.id",
        **_SUBMISSION,
    )


def _create_assignment() -> None:
    history("expertise", [], column("rater_id"), column("subjects", sa.JSON), **_RATER)
    history("project_subjects", [], column("project_id"), column("subjects", sa.JSON), **_PROJECT)
    history(
        "assignments",
        ["rater_id"],
        *map(column, ("rater_id", "submission_id")),
        *(column(name, sa.Boolean) for name in ("practice", "active")),
        **_RATER,
        **_SUBMISSION,
    )
    history(
        "practice_keys",
        ["submission_id"],
        *map(column, (*_SLOT, "reason", *_HASHES)),
        column("verdict", nullable=True),
        column("pins", sa.JSON),
        **_SLOT,
    )
    history(
        "work_periods",
        ["rater_id"],
        *map(column, ("rater_id", "submission_id", "activity")),
        column("seconds", sa.Double),
        **_RATER,
        **_SUBMISSION,
    )


def _create_packets() -> None:
    table(
        "holder",
        ["id"],
        *map(column, ("id", "rater_id", "purpose")),
        column("serial", sa.Integer),
        column("is_return", sa.Boolean),
        **_RATER,
    )
    history(
        "deliveries",
        [],
        *map(column, ("rater_id", "purpose", "event")),
        column("serial", sa.Integer),
        column("details", sa.JSON),
        **_RATER,
    )


def _create_settling() -> None:
    history(
        "flags",
        ["rater_id", "submission_id"],
        *map(column, ("rater_id", *_SLOT, "note", "item_sha256")),
        column("kind", nullable=True),
        **_RATER,
        **_SLOT,
    )
    history("rubric_notes", [], *map(column, ("subject_id", "action", "reason")))
    history(
        "withdrawals",
        [],
        *map(column, ("project_id", "reason")),
        column("withdrawn", sa.Boolean),
        **_PROJECT,
    )
    history(
        "adjudications",
        ["submission_id", "item_id"],
        *map(column, ("rater_id", *_SLOT, "purpose", "reason", *_HASHES)),
        column("verdict", nullable=True),
        *(column(name, sa.Boolean) for name in ("taken_back", "judge_seen")),
        *(column(name, sa.JSON) for name in ("pins", "kept_findings", "seen")),
        **_RATER,
        **_SLOT,
    )


def _create_audits() -> None:
    history(
        "audits",
        ["judge_id"],
        *map(column, ("judge_id", *_SLOT, "stratum", *_HASHES)),
        column("probability", sa.Double, nullable=True),
        column("seed", sa.BigInteger, nullable=True),
        **_JUDGE,
        **_SLOT,
    )
    history(
        "second_looks",
        [],
        *map(column, ("rater_id", *_SLOT, "reason", *_HASHES)),
        column("verdict", nullable=True),
        **_RATER,
        **_SLOT,
    )
    history(
        "diagnoses",
        ["judge_id"],
        *map(column, ("judge_id", "rater_id", *_SLOT, "note", "judge_verdict", *_HASHES)),
        column("fault", nullable=True),
        **_JUDGE,
        **_RATER,
        **_SLOT,
    )


def _create_releases() -> None:
    history("splits", [], column("project_id"), column("split"), **_PROJECT)
    history("pseudonyms", [], column("rater_id"), column("name"), **_RATER)
    history(
        "releases",
        [],
        *map(column, ("name", "sha256")),
        column("content", sa.LargeBinary),
        column("about", sa.JSON),
    )
