"""The dev/test split, and the kit for running a judge again."""

from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path

import pandas as pd

from goldpin.api._calling import PathText, warn
from goldpin.study.kit import write_kit
from goldpin.study.splitting import ProjectSplit, split_projects
from goldpin.study.store import Store

__all__ = ["kit", "split"]


def split(
    study: PathText,
    *,
    dev: str | Sequence[str] = (),
    test: str | Sequence[str] = (),
    dev_share: float | None = None,
    seed: int = 0,
) -> pd.DataFrame:
    """Each project's split, after moving those named. `dev_share` first draws all afresh."""
    dev, test = ([names] if isinstance(names, str) else names for names in (dev, test))
    with Store.open(study) as store:
        report = split_projects(store, dev=dev, test=test, dev_share=dev_share, seed=seed)
    warn(report.warnings)
    return pd.DataFrame(report.projects, columns=[field.name for field in fields(ProjectSplit)])


def kit(study: PathText, folder: PathText, *, split: str | None = None, files: bool = True) -> int:
    """Write a folder on which any judge can be run again. Returns the number of items."""
    with Store.open(study) as store:
        report = write_kit(store, Path(folder), split=split, with_files=files)
    warn(report.warnings)
    return report.items
