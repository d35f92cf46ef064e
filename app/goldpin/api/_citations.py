"""A judge's citations, from Python."""

import pandas as pd

from goldpin.api._calling import PathText
from goldpin.study.citations import COLUMNS, citation_rows
from goldpin.study.store import Store

__all__ = ["citations"]


def citations(study: PathText, judge: str) -> pd.DataFrame:
    """One row per place that a judge's reasons and evidence name, checked against the files."""
    with Store.open(study) as store:
        return pd.DataFrame(citation_rows(store, judge, in_process=True), columns=list(COLUMNS))
