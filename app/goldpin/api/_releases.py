"""Releases of the gold, from Python."""

from pathlib import Path

import pandas as pd

from goldpin.api._calling import PathText, warn
from goldpin.study.releases import changes, publishing, shelf
from goldpin.study.releases.editions import Edition
from goldpin.study.releases.freezing import freeze
from goldpin.study.store import Store

__all__ = ["export_release", "release", "release_changes", "release_gold", "releases"]


def release(study: PathText, name: str) -> str:
    """Freeze the gold under a new name. Returns its SHA-256."""
    with Store.open(study) as store:
        frozen = freeze(store, name)
    warn(frozen.warnings)
    return frozen.release.sha256


def releases(study: PathText) -> pd.DataFrame:
    """One row per release, oldest first."""
    with Store.open(study) as store, store.read() as connection:
        rows = [each.to_json() for each in shelf.load_releases(connection)]
    return pd.DataFrame(rows, columns=list(shelf.LIST_COLUMNS))


def release_gold(study: PathText, name: str) -> pd.DataFrame:
    """The gold as it was frozen, with real names."""
    with Store.open(study) as store, store.read() as connection:
        return pd.DataFrame(shelf.release_rows(connection, name))


def release_changes(study: PathText, name: str, *, to: str | None = None) -> pd.DataFrame:
    """One row per label that differs today, or in the release `to`."""
    with Store.open(study) as store:
        rows = changes.changes_since(store, name, to).rows
    return pd.DataFrame(rows, columns=list(changes.COLUMNS))


def export_release(
    study: PathText,
    name: str,
    out: PathText,
    *,
    public: bool = False,
    quotes: bool = True,
    notes: bool = True,
) -> str:
    """Write a release as jsonl, csv or xlsx. Returns the file's SHA-256.

    A `public` one has pseudonyms, and a data card beside it in `<out>.card.md`.
    """
    with Store.open(study) as store:
        report = publishing.export_release(store, name, Path(out), Edition(public, quotes, notes))
    warn(report.warnings)
    return report.file_sha256
