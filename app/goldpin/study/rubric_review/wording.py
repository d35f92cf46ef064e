"""A change's impact in plain words, the same in the window and on the command line."""

from goldpin.importers.phrases import counted, listed, quoted
from goldpin.model.rubric import FINAL
from goldpin.model.verdicts import Role
from goldpin.study.rubric_review.impact import Impact, LabelCounts
from goldpin.study.rubric_review.notes import Action

_VERBS: dict[str, tuple[str, str]] = {
    Action.ADD: ("Added", "add"),
    Action.EDIT: ("Changed", "change"),
    Action.WITHDRAW: ("Withdrew", "withdraw"),
    Action.RESTORE: ("Restored", "restore"),
}


def headline(impact: Impact, *, preview: bool) -> str:
    subject = f"the project {impact.project}"
    if impact.item is not None:
        unit = "" if impact.unit == FINAL else f" › {impact.unit}"
        subject = f"item {quoted(impact.item)} of {impact.project}{unit}"
    if impact.action is None:
        return f"Nothing to change: {subject} is like that already."
    past, present = _VERBS[impact.action]
    parts = f": {', '.join(impact.parts)}" if impact.parts else ""
    return f"{f'This would {present}' if preview else past} {subject}{parts}."


def consequences(impact: Impact) -> list[str]:
    if impact.action is None:
        return []
    stale, revived = _counts(impact.stale), _counts(impact.revived)
    lines = [f"Stale (kept, but not counted): {stale}." if stale else "Nothing goes stale."]
    if revived:
        lines.append(f"Counted again: {revived}.")
    if impact.flipped_verdicts:
        flipped = counted(impact.flipped_verdicts, "verdict")
        lines.append(f"Passes and failures change places in {flipped}, with no relabelling.")
    for role, lead in ((Role.REVIEWER, "Must look again"), (Role.JUDGE, "Must be run again")):
        if raters := [
            f"{each.rater} ({counted(each.submissions, 'submission')})"
            for each in impact.look_again
            if each.role == role
        ]:
            lines.append(f"{lead}: {', '.join(raters)}.")
    lines += _scores(impact)
    if impact.dependents:
        lead = (
            "No longer depend on it" if impact.action == Action.WITHDRAW else "Depend on it again"
        )
        lines.append(f"{lead}: {listed(map(quoted, impact.dependents))}.")
    if impact.packets_out:
        lines.append("Packets that are out keep the old rubric until you send new ones.")
    return lines


def _counts(counts: LabelCounts) -> str:
    named = (
        (counts.reviewer_verdicts, "reviewer verdict"),
        (counts.judge_verdicts, "judge verdict"),
        (counts.imported_gold, "imported label"),
        (counts.adjudications, "adjudication"),
        (counts.gold, "gold label"),
    )
    return ", ".join(counted(number, noun) for number, noun in named if number)


def _scores(impact: Impact) -> list[str]:
    lines = [
        f"{lead}: {', '.join(counts)}."
        for lead, name in (
            ("Scores that change", "changed"),
            ("Submissions that lose their score", "lost"),
            ("Submissions that gain a score", "gained"),
        )
        if (counts := [f"{n:,} by {e.by}" for e in impact.scores if (n := getattr(e, name))])
    ]
    return lines or ["No score changes."]
