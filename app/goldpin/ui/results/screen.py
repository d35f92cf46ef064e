"""Puts the Results screen together, and keeps its work off the window's thread."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QVBoxLayout
from shiboken6 import isValid

from goldpin.model.verdicts import Role
from goldpin.study.results.snapshot import Snapshot
from goldpin.study.results.table import Behind
from goldpin.study.results.tables import Result, work_out
from goldpin.study.store import Store
from goldpin.ui.controls import packed, styled_label
from goldpin.ui.results.chart_view import ChartView
from goldpin.ui.results.evidence import EvidencePage
from goldpin.ui.results.exports import Exports
from goldpin.ui.results.selectors import Selectors
from goldpin.ui.screen_tabs import ScreenTabs
from goldpin.ui.workplace import Screen, Workplace

T = TypeVar("T")


class ResultsScreen(Screen):
    """Reads the study once, when it is made."""

    def __init__(self, workplace: Workplace) -> None:
        super().__init__()
        store, background, jobs = workplace.store, workplace.background, workplace.jobs
        self._background = background
        self._snapshot: Snapshot | None = None
        self._latest_request = object()
        self.exports = Exports(self, Path(store.name).stem, store.location, background, jobs)
        self.selectors = Selectors(ScreenTabs(workplace.commands, "results"), self.exports.widgets)
        self.notice = styled_label("lead", wrap=True)
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.notice.setMargin(48)
        self.chart = ChartView()
        self.evidence = EvidencePage(jobs, store.file_bytes)
        self._pages = QStackedWidget()
        for page in (self.notice, self.chart, self.evidence):
            self._pages.addWidget(page)
        layout = packed(QVBoxLayout(self))
        layout.addWidget(self.selectors)
        layout.addWidget(self._pages, 1)
        self.setFocusProxy(self.selectors.tables)
        self.selectors.changed.connect(self._work_out)
        self.chart.opened.connect(self._show_evidence)
        self.evidence.closed.connect(self._back_to_chart)
        self._say(self.tr("Reading the study…"))
        self._run(partial(_read, store), self._take_snapshot)

    def _take_snapshot(self, reading: tuple[Snapshot, str]) -> None:
        self._snapshot = reading[0]
        self.selectors.offer(*reading)
        self._work_out()

    def _work_out(self) -> None:
        if self._snapshot:
            self.exports.offer(None)
            self._run(partial(work_out, self._snapshot, self.selectors.query()), self._show_result)

    def _show_result(self, result: Result) -> None:
        about = result.table.about
        if "figure" in about:
            self.selectors.figure.choose(about["figure"])
        has_findings = any(row.get("findings") for row in result.table.rows)
        if not about["submissions_scored"] and not has_findings:
            self._say(self._advice(Role(about["role"])))
        elif not result.table.rows:
            self._say("\n".join(result.table.chart.notes))
        else:
            self.chart.show_chart(result.table.chart)
            self._pages.setCurrentWidget(self.chart)
            self.exports.offer(result)

    def _advice(self, role: Role) -> str:
        assert self._snapshot
        query = self.selectors.query()
        if not self._snapshot.submissions:
            return self.tr("This study has no submissions yet.\nImport some from the Study menu.")
        if query.where.conditions or query.project:
            return self.tr(
                "No submission has a score with these choices.\n"
                "Widen the scope, choose all projects, or choose someone else under “By”."
            )
        lack = (
            self.tr("No submission has a score by gold yet.")
            if role is Role.GOLD
            else self.tr("No submission has a score by {} yet.").format(query.by)
        )
        remedy = self.tr(
            "A score needs a verdict on every item: none missing, disputed or “can't tell”.\n"
            "Finish a submission under Review, import verdicts from the Study menu, "
            "or choose someone else under “By”."
        )
        return f"{lack}\n\n{remedy}"

    def _say(self, text: str) -> None:
        self.notice.setText(text)
        self._pages.setCurrentWidget(self.notice)
        self.exports.offer(None)

    def _show_evidence(self, behind: Behind) -> None:
        assert self._snapshot
        self._pages.setCurrentWidget(self.evidence)
        self.evidence.show_behind(self._snapshot, behind)

    def _back_to_chart(self) -> None:
        self._pages.setCurrentWidget(self.chart)
        self.chart.setFocus()

    def _run(self, work: Callable[[], T], done: Callable[[T], None]) -> None:
        """Only the latest request is worked out and shown."""
        request = self._latest_request = object()

        def wanted() -> bool:
            return request is self._latest_request and isValid(self)

        self._background.run(
            lambda: work() if request is self._latest_request else None,
            lambda result: done(result) if result is not None and wanted() else None,
            lambda cause: self._say(cause) if wanted() else None,
        )


def _read(store: Store) -> tuple[Snapshot, str]:
    snapshot = Snapshot(store)
    return snapshot, snapshot.first_with_scores().name
