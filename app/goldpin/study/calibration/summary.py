"""A calibration in plain words, and what a reader must know before quoting it."""

from collections.abc import Iterator

from goldpin.importers.phrases import counted, listed, quoted
from goldpin.model.splits import Split
from goldpin.stats.calibration.intervals import excludes_zero
from goldpin.study.calibration.cases import Fate
from goldpin.study.calibration.measuring import NO_ITEMS, Facts
from goldpin.study.calibration.systems import FLAGS, MEAN_SCORE, SCORE_HEADINGS
from goldpin.study.calibration.wording import number, share, shown, shown_span

CLAIMS = {
    "intervals": "For these projects: a seeded bootstrap of submissions.",
    "intervals_new_projects": "For new projects like these: a jackknife of projects, with t.",
}


def scope(facts: Facts) -> str:
    parts = [
        f"{facts['split']} projects" if facts["split"] else "dev and test projects",
        f"gold of the release {quoted(facts['release'])}" if facts["release"] else "today's gold",
    ]
    return " · ".join([*parts, "fictional data"] if facts["method"]["fictional"] else parts)


def summary(facts: Facts) -> list[str]:
    if not facts["n_paired_items"]:
        return [f"{NO_ITEMS} So there is nothing to measure yet.", *_missing(facts)]
    parts = _agreement, _failures, _humans, _scores, _comparison, _corrections, _missing
    return [line for part in parts for line in part(facts)]


def warnings(facts: Facts) -> list[str]:
    items, method, lines = facts["items"], facts["method"], []
    has_dev = any((each["by"], each["value"]) == ("split", Split.DEV) for each in facts["slices"])
    if has_dev and method["split_is_set"] and facts["split"] is None:
        lines.append(
            "These figures include the dev projects, on which the judge may have been tuned. "
            "Report the test split."
        )
    if informed := items[Fate.JUDGE_INFORMED]:
        apart = facts["judge_informed"]
        accuracy = f" On those, the judge's accuracy is {share(apart['accuracy'])}."
        lines.append(
            f"For {counted(informed, 'item')}, the only gold was given by someone who had already "
            "seen the results, a judge or others' verdicts. Such gold is not blind, and is left "
            f"out.{accuracy if apart['n_paired_items'] else ''}"
        )
    if outside := items["gold_outside_sample"]:
        lines.append(f"Left out, as hand-picked or never drawn: {counted(outside, 'gold label')}.")
    if practice := items["gold_in_practice"]:
        lines.append(f"Left out, as part of a practice round: {counted(practice, 'gold label')}.")
    if moved := method["projects_moved_since"]:
        lines.append(
            f"These figures use the release's split, and the study's has changed since for: "
            f"{listed(moved)}. The judge may have been tuned on a project that has been in dev."
        )
    if any("judge_not_run" in row["flags"] for row in facts["system_scores"]):
        lines.append(FLAGS["judge_not_run"])
    if untouched := items["submissions_never_begun"]:
        lines.append(
            f"No sample was drawn, and nobody has begun {counted(untouched, 'submission')}. "
            "The figures speak for those only if the labelled ones were chosen at random."
        )
    if any(each["method"] == "units" for each in method["sampling"]):
        lines.append(
            "Whole units were drawn, so submissions came in groups and the intervals for these "
            "projects may be too narrow. Those for new projects allow for that."
        )
    if len(method["judge_versions"]) > 1:
        lines.append("This judge's verdicts come from more than one model or prompt.")
    return [*lines, *facts["caveats"]]


def _agreement(facts: Facts) -> Iterator[str]:
    method, count = facts["method"], facts["n_paired_items"]
    is_weighted = method["lowest_probability"] != method["highest_probability"]
    right = facts["confusion"]["tp"] + facts["confusion"]["tn"]
    baseline = facts["always_pass_accuracy"]
    opposite = f", and one that failed everything {share(1 - baseline)}" * (baseline < 0.5)
    ranges = [
        f"{shown_span('accuracy', span)} {claim}"
        for key, claim in zip(CLAIMS, ("for these projects", "for new ones"), strict=True)
        if (span := facts[key]["accuracy"])
    ]
    yield (
        f"{quoted(facts['judge'])} agrees with people on {right:,} of {counted(count, 'item')}, "
        f"in {counted(facts['n_submissions'], 'submission')} from "
        f"{counted(facts['n_projects'], 'project')}. "
        f"{'Weighted by how they were drawn, that' if is_weighted else 'That'} is "
        f"{share(facts['accuracy'])}{f' (95% interval: {_joined(ranges)})' if ranges else ''}. "
        f"A judge that passed everything would get {share(baseline)}{opposite}."
    )


def _failures(facts: Facts) -> Iterator[str]:
    caught, right = facts["recall_failed"], facts["precision_failed"]
    parts = ["People failed no item, so whether it notices failures is unknown."]
    if caught is not None:
        parts = [f"Of the items that people failed, it catches {share(caught)}."]
    if right is not None:
        parts.append(f"When it fails an item, people agree {share(right)} of the time.")
    leniency = facts["leniency"]
    if excludes_zero(facts["intervals"]["leniency"]):
        parts.append(
            f"It is {'kinder' if leniency > 0 else 'stricter'} than people: its pass rate is "
            f"{number(abs(leniency) * 100, 1)} points {'higher' if leniency > 0 else 'lower'}."
        )
    elif facts["intervals"]["leniency"]:
        parts.append("It is not clearly kinder or stricter than people.")
    yield " ".join(parts)


def _humans(facts: Facts) -> Iterator[str]:
    humans = facts["single_humans"]
    if humans["n_items"]:
        yield (
            f"On the {counted(humans['n_items'], 'item')} that two people or more graded blind, "
            f"it agrees with one person {share(humans['judge_human_agreement'])} of the time, "
            f"and two people agree with each other {share(humans['human_human_agreement'])}."
        )


def _scores(facts: Facts) -> Iterator[str]:
    errors = facts["score_errors"]
    if not errors["n_submissions"]:
        yield "No submission has a score from both sides, so scores cannot be compared yet."
        return
    text = (
        f"Its score for a submission is off by {number(errors['mean_absolute_error'], 1)} points "
        f"on average, and lies on the wrong side of the pass mark for "
        f"{sum(errors['flips'].values()):,} of {errors['n_submissions']:,}."
    )
    ranked = [row for row in facts["system_scores"] if row["corrected_rank"]]
    moved = [SCORE_HEADINGS[row["figure"]] for row in ranked if row["rank_changed"]]
    if moved:
        text += f" Under human grading, the systems' estimated order changes on: {listed(moved)}."
    elif sum(row["figure"] == MEAN_SCORE for row in ranked) > 1:
        text += " Under human grading, the systems' estimated order stays the same."
    if any({"few_labels", "too_few"}.intersection(row["flags"]) for row in ranked):
        text += " Some of those estimates rest on few submissions."
    yield text


def _comparison(facts: Facts) -> Iterator[str]:
    if (both := facts["comparison"]) is None:
        return
    other, gain = quoted(both["against"]), both["difference"]
    if not both["n_paired_items"]:
        yield f"It shares no item with gold with {other}, so the two cannot be compared."
        return
    span = gain["intervals"]["accuracy"]
    verdict = "neither is clearly more accurate"
    if excludes_zero(span):
        verdict = f"on these projects it is {'more' if gain['accuracy'] > 0 else 'less'} accurate"
    reach = f" ({shown_span('accuracy', span, difference=True)})" if span else ""
    yield (
        f"Compared with {other} on the same {counted(both['n_paired_items'], 'item')}, it fixes "
        f"{both['n_fixed']:,} and breaks {both['n_broken']:,}. Accuracy moves by "
        f"{shown('accuracy', gain['accuracy'], difference=True)} points{reach}: {verdict}."
    )


def _corrections(facts: Facts) -> Iterator[str]:
    after = facts["after_corrections"]
    if after["sound"] is None:
        return
    changed = sum(count for name, count in after["review"].items() if "corrected" in name)
    text = (
        "All of this uses the gold as it stood before anyone saw the judge. With "
        f"{counted(changed, 'label')} corrected since, accuracy is {share(after['accuracy'])}."
    )
    if not after["sound"]:
        text += " Do not quote that figure yet. " + " ".join(after["unsound_because"])
    yield text


def _missing(facts: Facts) -> Iterator[str]:
    items = facts["items"]
    if not items["missing"]:
        return
    causes = [f"{f.heading.lower()}: {items[f]:,}" for f in Fate if f.is_missing and items[f]]
    worst, best = map(share, facts["worst_and_best"]["accuracy"])
    effect = f"stay at {best}" if worst == best else f"lie between {worst} and {best}"
    yield (
        f"The figures lack {counted(items['missing'], 'item')}, or "
        f"{share(items['missing_share'])} ({_joined(causes)}). With them, accuracy would "
        f"{effect}."
    )


def _joined(parts: list[str]) -> str:
    return "; ".join(parts)
