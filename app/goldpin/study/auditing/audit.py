"""The review of one judge, as it stands: its queues, and the tally of faults."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from sqlalchemy import Connection

from goldpin.model.errors import InputError
from goldpin.model.verdicts import Role
from goldpin.study.auditing.drawing import draw
from goldpin.study.auditing.entries import Fault, Key
from goldpin.study.auditing.queues import Case, Queues
from goldpin.study.auditing.rules import unqueued_entry
from goldpin.study.catalogue import Rater, load_raters
from goldpin.study.citations import Progress, check_judge
from goldpin.study.labels import Labels
from goldpin.study.people import known_rater
from goldpin.study.settings import load_settings
from goldpin.study.slots import Slot
from goldpin.study.store import Store


class Audit:
    """Opening it draws agreements from any gold that is new, and stores their probability."""

    def __init__(
        self,
        store: Store,
        judge: str | None = None,
        *,
        share: float | None = None,
        seed: int | None = None,
    ) -> None:
        self.store = store
        with store.read() as connection:
            self.judge = find_judge(connection, judge)
            self.labels = Labels(connection)
            self.settings = load_settings(connection)
        self.sampling, self._entries = draw(store, self.labels, self.judge, share, seed)
        self.queues = Queues(self.labels, self.judge, self.settings.pass_mark)
        self.disagreements = self.queues.disagreements(self._entries.values())
        self._suspects: dict[Key, Case] = {}

    def likeliest(self, failed_citations: Mapping[Key, Sequence[str]]) -> list[Case]:
        """Of the items that no person had labelled when it was opened. A case stays one object."""
        found = self.queues.likeliest(self._entries, failed_citations)
        for case in found:
            self._suspects.setdefault(case.entry.key, case).suspicion = case.suspicion
        return [self._suspects[case.entry.key] for case in found]

    def failed_citations(
        self, progress: Progress | None = None, *, in_process: bool = False
    ) -> dict[Key, list[str]]:
        """What the judge cites and the files do not bear out, where no person has looked. Slow."""
        slots = (slot for slot in self.queues.unchecked() if slot.submission.version.id)
        if not (wanted := {slot.submission.id for slot in slots}):
            return {}
        checked = check_judge(
            self.store,
            self.judge.name,
            submissions=wanted,
            progress=progress,
            in_process=in_process,
        )
        failed = {k: [c.text for c in cited if c.status.failed] for k, cited in checked.items()}
        return {key: texts for key, texts in failed.items() if texts}

    def case_of(self, slot: Slot) -> Case:
        """Also for an item that is in neither queue, which is then hand-picked."""
        key = slot.submission.id, slot.item.id
        entry = self._entries.get(key) or unqueued_entry(slot, self.judge)
        return self.queues.cases([entry])[0]


def judges_of(connection: Connection) -> list[Rater]:
    return [rater for rater in load_raters(connection) if rater.role is Role.JUDGE]


def find_judge(connection: Connection, typed: str | None) -> Rater:
    """A study with one judge needs no name."""
    if typed is not None:
        return known_rater(connection, typed, Role.JUDGE)
    judges = judges_of(connection)
    if not judges:
        raise InputError("The study has no judge. Import a judge's verdicts first.")
    if len(judges) > 1:
        raise InputError(f"Name a judge. Choose from: {', '.join(j.name for j in judges)}.")
    return judges[0]


def tally(cases: Iterable[Case]) -> dict[Fault, int]:
    """Of the faults that stand, none left out."""
    counts = Counter(case.entry.fault for case in cases)
    return {fault: counts[fault] for fault in Fault}
