"""One reading of a study, as a calibration needs it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, select

from goldpin.db import tables
from goldpin.documents.kinds import Kind, kind_of, suffix_of
from goldpin.model.errors import InputError
from goldpin.model.files import FileKind
from goldpin.model.splits import Split
from goldpin.model.verdicts import Role, Verdict, passed
from goldpin.study.auditing import load_audit
from goldpin.study.calibration.cases import Case, Fate, People
from goldpin.study.calibration.gold_sources import FrozenGold, GoldSource, LiveGold, names_of
from goldpin.study.calibration.request import Request
from goldpin.study.catalogue import Rater, StoredItem, Submission, load_items, load_submissions
from goldpin.study.history import answers, latest
from goldpin.study.labels import Labels
from goldpin.study.names import choose
from goldpin.study.panel.draws import Draws, Method
from goldpin.study.people import known_rater
from goldpin.study.releases.shelf import find_release, release_rows
from goldpin.study.settings import load_settings
from goldpin.study.slots import Slot

_Key = tuple[str, str]  # the ids of a submission and of an item


class Reading:
    """`submissions` are those of the split, and `cases` the drawn items, both in name order."""

    def __init__(self, connection: Connection, request: Request) -> None:
        self.judge = _judge(connection, request.judge)
        self.other = _other(connection, request.against, self.judge)
        self.release = None
        if request.release is not None:
            self.release = find_release(connection, request.release)
        labels = self.labels = Labels(connection)
        self.settings = load_settings(connection)
        self.audit = load_audit(connection, labels, self.judge)
        self.judgings = connection.execute(latest(tables.judgings, rater_id=self.judge.id)).all()
        self.draws = Draws(connection)
        self.units_drawn = any(each.method == Method.UNITS for each in self.draws.history)
        selections = connection.execute(latest(tables.selections))
        self.strata: dict[str, str] = {row.submission_id: row.stratum for row in selections}

        every = sorted(load_submissions(connection), key=names_of)
        rubrics = load_items(connection, with_withdrawn=True)
        stale_people, self._stale_judge = self._stale(connection, every, rubrics)
        self.gold: GoldSource = LiveGold(labels, stale_people)
        if self.release:
            self.gold = FrozenGold(labels, release_rows(connection, self.release.name))
        self.has_set_split = labels.plan.has_set_split
        self.split = self._split(request.split, every)
        self._file_types = _file_types(connection)

        self.submissions: list[Submission] = []
        self.cases: list[Case] = []
        self.judged: dict[str, dict[str, Verdict]] = {}  # by submission id, then by item key
        self.outside: Counter[str] = Counter()
        active = {each.id for each in labels.submissions}
        begun = {submission_id for submission_id, _ in stale_people}
        for each in every:
            if self.split in (None, self.gold.split(each)):
                rubric = rubrics.get(each.unit.id, [])
                self._read(each, rubric, is_active=each.id in active, is_begun=each.id in begun)

    def _read(
        self, submission: Submission, rubric: list[StoredItem], *, is_active: bool, is_begun: bool
    ) -> None:
        plan, slots = self.labels.plan, self.labels.slots(submission) if is_active else []
        if is_active:
            self.submissions.append(submission)
        judged = self.judged[submission.id] = {
            slot.item.item.key: verdict for slot in slots if (verdict := _said(self.judge, slot))
        }
        found = [self.gold.people(slot) for slot in slots]
        probability = self.gold.probability(submission)
        # Without a draw, the sample is whatever people were given or took up.
        is_taken_up = is_begun or any(
            each.is_labelled and each.lack is not Fate.HAND_PICKED for each in found
        )
        if not (plan.is_sampled or self.release or plan.assigned(submission.id) or is_taken_up):
            probability = None
            self.outside["submissions_never_begun"] += bool(slots)
        if probability is None:
            self.outside["gold_labels"] += sum(each.now is not None for each in found)
            return
        delivered = self._file_types.get(submission.version.id, ())
        for slot, people in zip(slots, found, strict=True):
            judge, item = judged.get(slot.item.item.key), slot.item.item
            other = _said(self.other, slot) if self.other else None
            types = (item.scope and _types_of(item.scope)) or delivered
            fate = self._fate(slot, people, judge)
            self.cases.append(Case(slot, probability, fate, people, judge, other, types))
        for stored in rubric:
            if stored.withdrawn or not is_active:
                slot = Slot(submission, stored)
                people = People(is_labelled=self.gold.people(slot).is_labelled)
                self.cases.append(Case(slot, probability, Fate.WITHDRAWN, people, None, None, ()))

    def _fate(self, slot: Slot, people: People, judge: Verdict | None) -> Fate:
        if people.lack:
            return people.lack
        if people.blind is Verdict.NOT_APPLICABLE:
            return Fate.NOT_APPLICABLE
        if judge is None:
            is_stale = (slot.submission.id, slot.item.id) in self._stale_judge
            return Fate.STALE if is_stale else Fate.SKIPPED_BY_JUDGE
        return Fate.JUDGE_UNDECIDED if passed(slot.item.item, judge) is None else Fate.ANALYSED

    def _stale(
        self,
        connection: Connection,
        every: Sequence[Submission],
        rubrics: dict[str, list[StoredItem]],
    ) -> tuple[set[_Key], set[_Key]]:
        """Where a person's verdict no longer counts, and where the judge's."""
        people: set[_Key] = set()
        judge: set[_Key] = set()
        if not self.labels.stale_verdicts:
            return people, judge
        humans = {each.id for each in self.labels.raters if each.role is not Role.JUDGE}
        submissions = {each.id: each for each in every}
        items = {each.id: each for rubric in rubrics.values() for each in rubric}
        active = {each.id for each in self.labels.submissions}
        verdicts = tables.verdicts.c
        query = latest(tables.verdicts).where(verdicts.rater_id.in_([*humans, self.judge.id]))
        wanted = "rater_id", "submission_id", "item_id", "item_sha256", "submission_sha256"
        query = query.with_only_columns(*verdicts[wanted]).where(verdicts.verdict.is_not(None))
        for row in connection.execute(query):
            submission, item = submissions[row.submission_id], items[row.item_id]
            counts = submission.id in active and not item.withdrawn
            is_practice = (row.rater_id, submission.id) in self.labels.plan.practice
            if not is_practice and not (counts and answers(row, submission, item)):
                (people if row.rater_id in humans else judge).add((submission.id, item.id))
        return people, judge

    def _split(self, typed: str | None, every: Sequence[Submission]) -> Split | None:
        if typed is None:
            return None
        split = choose("split", typed, {each.value: each for each in Split})
        if not any(self.gold.split(each) == split for each in every):
            raise InputError(f"No project is in {split}. Move some there, with `goldpin split`.")
        return split


def _judge(connection: Connection, typed: str | None) -> Rater:
    if typed is None:
        names = judge_names(connection)
        if not names:
            raise InputError("This study has no judge yet. Import a judge's verdicts first.")
        if len(names) > 1:
            raise InputError(f"Name the judge to measure. Choose from: {', '.join(names)}.")
        typed = names[0]
    return known_rater(connection, typed, Role.JUDGE)


def judge_names(connection: Connection) -> list[str]:
    return sorted(connection.scalars(select(tables.raters.c.name).filter_by(role=Role.JUDGE)))


def _other(connection: Connection, typed: str | None, judge: Rater) -> Rater | None:
    other = None if typed is None else known_rater(connection, typed, Role.JUDGE)
    if other == judge:
        raise InputError(f"Compare “{judge.name}” with another judge, not with itself.")
    return other


def _said(judge: Rater, slot: Slot) -> Verdict | None:
    own = [label.verdict for label in slot.labels if label.rater.id == judge.id]
    return own[0] if len(own) == 1 else None


def _file_types(connection: Connection) -> dict[str | None, list[str]]:
    """Of what was delivered, by the id of the submission's version."""
    files, names = tables.submission_files.c, defaultdict(list)
    query = select(files.version_id, files.name).where(files.kind == FileKind.DELIVERABLE)
    for version_id, name in connection.execute(query):
        names[version_id].append(name)
    return {version_id: _types_of(own) for version_id, own in names.items()}


def _types_of(names: Iterable[str]) -> list[str]:
    """A scope may name a folder, or say in words what it means."""
    return sorted({suffix_of(name) for name in names if kind_of(name) is not Kind.OTHER} - {""})
