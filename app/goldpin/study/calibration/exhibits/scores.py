"""Charts of what the judge's errors do to scores."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import groupby

from goldpin.exporters.charts.model import Cell, Chart, Colour, Column, Row, Style
from goldpin.importers.phrases import counted, listed
from goldpin.stats.calibration.correction import ENOUGH_TO_TUNE
from goldpin.study.calibration.exhibits.cells import (
    BANDS,
    Charts,
    count_cell,
    count_column,
    ranges,
    span,
)
from goldpin.study.calibration.groups import Behind
from goldpin.study.calibration.measuring import Facts
from goldpin.study.calibration.submissions import Scored
from goldpin.study.calibration.systems import FLAGS, RANKED, SCORE_HEADINGS, covers
from goldpin.study.calibration.wording import UNDEFINED, number, points_span, submission_name

_LARGEST = 15
_STEPS = (5, 15)  # of an error, in points
_WAYS = ("lower", "higher")
_SIZES = ("by less than 5 points", "by 5 to 15 points", "by 15 points or more")
_FLIP_NAMES = {
    "judge_passes": "Reaches the pass mark only by the judge",
    "judge_fails": "Reaches the pass mark only by people",
}


def submission_charts(facts: Facts, scored: Sequence[Scored]) -> Charts:
    both = [each for each in scored if each.error is not None]
    if both:
        yield "Score errors", _errors(facts, both)
    if wrong := [each for each in both if each.error]:
        yield "Largest errors", _largest(wrong)


def system_charts(facts: Facts, scored: Sequence[Scored]) -> Charts:
    for figure, found in groupby(facts["system_scores"], key=lambda row: row["figure"]):
        rows = sorted(found, key=lambda row: row["corrected_rank"] or float("inf"))
        if any(row["judge_only"] is not None for row in rows):
            labelled = [e for e in scored if covers(figure, e) and e.human.score is not None]
            yield SCORE_HEADINGS[figure], _systems(facts, rows, labelled)


def _behind(title: str, scored: Sequence[Scored]) -> Behind:
    return Behind(title, submissions=tuple(each.submission.id for each in scored))


def _errors(facts: Facts, both: Sequence[Scored]) -> Chart:
    errors = facts["score_errors"]
    lower, higher = ([f"The judge is {way} {size}" for size in _SIZES] for way in _WAYS)
    bins: dict[str, list[Scored]] = {
        name: [] for name in (*lower[::-1], "The same score", *higher, *_FLIP_NAMES.values())
    }
    for each in both:
        error = each.error or 0
        size = bisect_right(_STEPS, abs(error))
        bins[(higher if error > 0 else lower)[size] if error else "The same score"].append(each)
        if each.flip:
            bins[_FLIP_NAMES[each.flip]].append(each)

    def stated(name: str, *, signed: bool) -> str:
        reach = points_span(errors["intervals"][name], signed=signed)
        value = f"{number(errors[name], 1, signed=signed)} points"
        return f"{value} ({reach} for these projects)" if reach else value

    return Chart(
        "The judge's score minus the people's",
        f"{counted(len(both), 'submission')} with a score from both, of {errors['n_drawn']:,} "
        f"drawn. The pass mark is {facts['method']['pass_mark']:g}.",
        [count_column("Submissions", len(both))],
        [Row(n, [count_cell(len(own), len(both), _behind(n, own))]) for n, own in bins.items()],
        [
            f"Weighted mean error: {stated('mean_error', signed=True)}. "
            f"Regardless of sign: {stated('mean_absolute_error', signed=False)}.",
            f"Without a human score: {errors['n_not_fully_labelled']:,}. "
            f"Without the judge's: {errors['n_without_judge_score']:,}.",
        ],
    )


def _largest(wrong: Sequence[Scored]) -> Chart:
    rows = []
    for each in sorted(wrong, key=lambda each: -abs(each.error or 0))[:_LARGEST]:
        name, row = submission_name(each.submission), each.row()
        behind, colour = _behind(name, [each]), Colour.BAD if each.flip else None
        scores = row["human_score"], row["judge_score"]
        cells = [Cell(number(score, 1), value=score, target=behind) for score in scores]
        text, note = number(each.error, 1, signed=True), "flips the pass mark" * bool(each.flip)
        rows.append(Row(name, [*cells, Cell(text, note, each.error, None, colour, behind)]))
    columns = [
        Column("Score by people", Style.BAR),
        Column("Score by the judge", Style.BAR, colour=Colour.OTHER_SCORE),
        Column("Error", Style.INTERVAL, "points"),
    ]
    subtitle = f"Submissions on which the two scores differ: {len(wrong):,}."
    return Chart("The largest score errors", subtitle, columns, rows, [])


def _systems(facts: Facts, found: Sequence[Facts], labelled: Sequence[Scored]) -> Chart:
    heading, rows = SCORE_HEADINGS[found[0]["figure"]], []
    for row in found:
        own = [each for each in labelled if each.submission.system == row["system"]]
        behind = _behind(f"Fully labelled submissions of {row['system']}", own) if own else None
        more = row["more_to_label"]
        cells = [
            *(_score(row, name, behind) for name in RANKED),
            Cell(number(row["tuned"], 1), _reach(row, "tuned"), target=behind),
            _rank(row),
            Cell(
                UNDEFINED if more is None else f"{more:,}",
                f"{row['n_labelled']:,} of {row['n_submissions']:,} done",
            ),
        ]
        rows.append(Row(row["system"], cells))
    notes = [
        "Corrected is the judge's score plus its mean error on the fully labelled sample. Tuned "
        "trusts the judge only as far as that narrows the interval, and needs "
        f"{ENOUGH_TO_TUNE} labelled submissions. Ranks use the units that all systems delivered; "
        f"close ranks may be chance. {BANDS}"
    ]
    for flag, text in FLAGS.items():
        if names := [row["system"] for row in found if flag in row["flags"]]:
            notes.append(f"{'All' if len(names) == len(found) else listed(names)}: {text}")
    columns = [
        *ranges(["Judge only", "People only", "Corrected"], rows, 0, top=100),
        Column("Tuned", Style.WORDS),
        Column("Rank", Style.WORDS, "judge → corrected"),
        Column("More to label", Style.WORDS, f"for ±{facts['method']['wanted_width'] / 2:g}"),
    ]
    subtitle = "What each system would score if people graded all of its submissions."
    return Chart(f"{heading} under human grading", subtitle, columns, rows, notes)


def _reach(row: Facts, name: str) -> str:
    if name == "judge_only" and (gaps := row["n_without_judge_score"]):
        return f"{gaps:,} not scored"
    is_whole = name == "judge_only" or row["n_labelled"] == row["n_submissions"]
    if is_whole and row[name] is not None:
        return "no sampling"
    return points_span(row[f"{name}_interval"])


def _score(row: Facts, name: str, behind: Behind | None) -> Cell:
    return Cell(
        number(row[name], 1),
        _reach(row, name),
        row[name],
        span(row[f"{name}_interval"]),
        target=behind,
        outer=span(row[f"{name}_new_projects"]),
    )


def _rank(row: Facts) -> Cell:
    before, after = row["judge_only_rank"], row["corrected_rank"]
    if not row["rank_changed"]:
        return Cell(str(after or UNDEFINED))
    return Cell(f"{before} → {after}", colour=Colour.GOOD if after < before else Colour.BAD)
