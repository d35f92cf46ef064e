"""One reviewer's review of one submission: its named operations, their undo, and typed text."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from goldpin.model.errors import InputError
from goldpin.model.files import PreservedFile
from goldpin.model.findings import Finding, Pin
from goldpin.model.rubric import Item, parents_first
from goldpin.model.scoring import blockers
from goldpin.model.verdicts import Verdict
from goldpin.model.views import grouped_by_view
from goldpin.model.worksheet import Edit, Flag, FlagKind
from goldpin.study.catalogue import Rater, Submission, load_items
from goldpin.study.reviewing.context import load_context
from goldpin.study.reviewing.ledger import Ledger
from goldpin.study.settings import load_settings
from goldpin.study.store import Store, new_id


@dataclass(frozen=True)
class Step:
    """What undo or redo will do, and the item to show for it."""

    name: str
    item: Item
    edit: Edit


class Review:
    """Every operation is saved before it returns. If saving fails it raises and changes nothing,
    except that typed text is kept until it can be saved.
    """

    def __init__(self, store: Store, rater: Rater, submission: Submission) -> None:
        self._store, self._author = store, rater.name
        with store.read() as connection:
            stored = load_items(connection, [submission.unit.id])[submission.unit.id]
            self.settings = load_settings(connection)
            with_references = self.settings.show_references
            self.context = load_context(connection, submission, with_references=with_references)
            self._ledger = Ledger(rater, submission, stored, bool(self.context.references))
            self.sheet = self._ledger.load(connection)
            self.reworded = self._ledger.load_reworded(connection)
            drafts = self._ledger.load_drafts(connection)
        self.items = grouped_by_view([item.item for item in stored])
        self.undo_steps: list[Step] = []
        self.redo_steps: list[Step] = []
        self._by_key = {item.key: item for item in self.items}
        self._parents_first = parents_first(self.items)
        self._typed: dict[str, tuple[Item, str]] = {}
        for field, text in drafts.items():
            if item := self._owner_of(field):
                self._typed[field] = (item, text)

    def file_bytes(self, file: PreservedFile) -> bytes:
        return self._store.file_bytes(file.sha256)

    def unscored(self) -> list[Item]:
        scored = {key for key, answer in self.sheet.answers.items() if answer.verdict}
        return [item for item in self.items if item.key not in scored]

    def blockers(self, item: Item) -> list[Item]:
        if not item.depends_on:
            return []
        verdicts = {key: a.verdict for key, a in self.sheet.answers.items() if a.verdict}
        keys = blockers(self._parents_first, verdicts).get(item.key, ())
        return [self._by_key[key] for key in keys]

    def items_of(self, finding: Finding) -> list[Item]:
        return [self._by_key[key] for key in finding.items if key in self._by_key]

    def awaits_new_answer(self, item: Item) -> bool:
        """Whether it is unscored because its wording or guidance changed after the verdict."""
        return item.key in self.reworded and not self.sheet.answer(item).verdict

    def flagged_elsewhere(self) -> set[str]:
        """The keys of the items that the reviewer has flagged in another submission."""
        with self._store.read() as connection:
            return self._ledger.load_flagged_elsewhere(connection)

    def give_verdict(self, item: Item, verdict: Verdict | None) -> None:
        if verdict is Verdict.NOT_APPLICABLE and not self.settings.allow_not_applicable:
            raise InputError("This study does not allow N/A. If you cannot grade an item, press 3.")
        self.finish_typing()
        self._do("verdict", item, self.sheet.give_verdict(item, verdict))

    def pin(self, item: Item, pins: Sequence[Pin], finding_id: str | None = None) -> str | None:
        """Pin a failure, in a given finding or a new one, and return the finding's id.

        On an item whose verdict is no failure the pins support that verdict, and there is none.
        A gap takes them whatever the verdict.
        """
        self.finish_typing()
        is_gap = any(gap.id == finding_id for gap in self.sheet.gaps())
        if self.sheet.takes_support(item) and not is_gap:
            self._do("pin", item, self.sheet.support(item, pins))
            return None
        finding = self._finding(finding_id) if finding_id else Finding(new_id(), items=(item.key,))
        self._do("pin", item, self.sheet.add_pins(finding, pins))
        return finding.id

    def report_missing(self, item: Item) -> str:
        """A finding with no place. It fails the item."""
        self.finish_typing()
        finding = Finding(new_id())
        self._do("finding", item, self.sheet.link(item, finding))
        return finding.id

    def report_gap(self, item: Item, pins: Sequence[Pin] = ()) -> str:
        """A failure that no item covers. It changes no verdict: `item` is only where undo goes."""
        self.finish_typing()
        finding = Finding(new_id())
        self._do("uncovered failure", item, self.sheet.add_pins(finding, pins))
        return finding.id

    def flag(self, item: Item, kind: FlagKind | None = None) -> None:
        """Object to the item itself. Without a kind, a flag that is there keeps its own."""
        self.finish_typing()
        flag = self.sheet.flags.get(item.key) or Flag()
        self._do("flag", item, Edit(flags={item.key: replace(flag, kind=kind or flag.kind)}))

    def unflag(self, item: Item) -> None:
        self.finish_typing()
        self._do("flag removal", item, Edit(flags={item.key: None}))

    def replace_pin(self, item: Item, finding_id: str | None, old: Pin, new: Sequence[Pin]) -> None:
        """Move a pin or, with no new ones, remove it."""
        self.finish_typing()
        owner = self._finding(finding_id) if finding_id else item
        self._do(
            "pin move" if new else "pin removal", item, self.sheet.replace_pin(owner, old, new)
        )

    def classify(self, item: Item, finding_id: str, kind: str) -> None:
        if kind not in self.settings.failure_kinds:
            raise InputError(f"“{kind}” is not one of this study's kinds of failure.")
        self.finish_typing()
        self._do(
            "kind of failure", item, self.sheet.classify(item, self._finding(finding_id), kind)
        )

    def link(self, item: Item, finding_id: str) -> None:
        self.finish_typing()
        self._do("link", item, self.sheet.link(item, self._finding(finding_id)))

    def unlink(self, item: Item, finding_id: str) -> None:
        self.finish_typing()
        self._do("finding removal", item, self.sheet.unlink(item, self._finding(finding_id)))

    def undo(self) -> Step | None:
        self.finish_typing()
        return self._replay("undo", self.undo_steps, self.redo_steps)

    def redo(self) -> Step | None:
        self.finish_typing()
        return self._replay("redo", self.redo_steps, self.undo_steps)

    def text(self, item: Item, finding_id: str | None = None) -> str:
        """An item's reason or a finding's note, as last typed."""
        if typed := self._typed.get(_field(item, finding_id)):
            return typed[1]
        return self._finding(finding_id).note if finding_id else self.sheet.answer(item).reason

    def type_text(self, item: Item, finding_id: str | None, text: str) -> None:
        """Save a reason or a note as a draft. It enters the history with `finish_typing`."""
        self._save_draft(_field(item, finding_id), item, text)

    def flag_note(self, item: Item) -> str:
        """As last typed."""
        if typed := self._typed.get(_flag_field(item)):
            return typed[1]
        return (self.sheet.flags.get(item.key) or Flag()).note

    def type_flag_note(self, item: Item, text: str) -> None:
        self._save_draft(_flag_field(item), item, text)

    def items_being_typed(self) -> list[Item]:
        """Also those whose drafts an earlier, interrupted run left behind."""
        return [item for item, _ in self._typed.values()]

    def finish_typing(self) -> None:
        for field, (item, text) in list(self._typed.items()):
            name, _, key = field.partition(":")
            if name == "note":
                edit = Edit(findings={key: replace(self._finding(key), note=text)})
            elif name == "flag":
                name, flag = "note", self.sheet.flags.get(key) or Flag()
                edit = Edit(flags={key: replace(flag, note=text)})
            else:
                edit = Edit({key: replace(self.sheet.answer(item), reason=text)})
            self._do(name, item, edit, finished_draft=field)
            del self._typed[field]

    def _save_draft(self, field: str, item: Item, text: str) -> None:
        text = text.replace("\0", "")  # PostgreSQL cannot hold it
        self._typed[field] = (item, text)
        with self._store.write("draft", self._author) as writer:
            self._ledger.save_draft(writer, field, text)

    def _do(self, name: str, item: Item, edit: Edit, finished_draft: str | None = None) -> None:
        edit = self.sheet.changes_in(edit)
        if edit or finished_draft:
            inverse = self._save(name, edit, finished_draft)
            if edit:
                self.undo_steps.append(Step(name, item, inverse))
                self.redo_steps.clear()

    def _replay(self, operation: str, source: list[Step], target: list[Step]) -> Step | None:
        if not source:
            return None
        inverse = self._save(f"{operation} {source[-1].name}", source[-1].edit)
        step = source.pop()
        target.append(replace(step, edit=inverse))
        return step

    def _save(self, operation: str, edit: Edit, finished_draft: str | None = None) -> Edit:
        with self._store.write(operation, self._author) as writer:
            self._ledger.append(writer, edit, self.sheet)
            if finished_draft:
                self._ledger.save_draft(writer, finished_draft, None)
        inverse = self.sheet.inverse(edit)
        self.sheet.apply(edit)
        return inverse

    def _finding(self, finding_id: str) -> Finding:
        if finding := self.sheet.slots.get(finding_id):
            return finding
        raise InputError("That finding has been removed.")

    def _owner_of(self, field: str) -> Item | None:
        name, _, key = field.partition(":")
        if name != "note":
            return self._by_key.get(key)
        finding = self.sheet.slots.get(key)
        if finding and not finding.items:
            return next(iter(self.unscored() or self.items), None)
        return next(iter(self.items_of(finding)), None) if finding else None


def _field(item: Item, finding_id: str | None) -> str:
    return f"note:{finding_id}" if finding_id else f"reason:{item.key}"


def _flag_field(item: Item) -> str:
    return f"flag:{item.key}"
