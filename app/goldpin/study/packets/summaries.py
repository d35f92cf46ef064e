"""Reports on packets in words, for the window and the command line alike."""

from pathlib import Path

from goldpin.importers.phrases import counted
from goldpin.study.holder import Job
from goldpin.study.packets.carrying import CarryReport
from goldpin.study.packets.merging import Arrival
from goldpin.study.packets.news import Changed, News
from goldpin.study.packets.returning import ReturnReport

_NEWS_LISTED = 12


def file_size(size: int) -> str:
    return f"{size / 1e6:,.1f} MB" if size >= 1e6 else f"{size / 1e3:.0f} kB"


def arrival_summary(arrival: Arrival) -> str:
    noun = "new verdict" if arrival.job is Job.REVIEW else "new ruling"
    parts = [counted(arrival.new, noun) if arrival.rows else "nothing new"]
    parts += [counted(arrival.findings, "finding")] * bool(arrival.findings)
    parts += [counted(arrival.flags, "flag")] * bool(arrival.flags)
    parts += [f"{arrival.already_had:,} already in the study"] * bool(arrival.already_had)
    notes = {
        "Stale, and so not counted (the wording or the files have changed)": arrival.stale,
        f"Recorded as not blind (the study had shown {arrival.reviewer} more)": arrival.not_blind,
        "Items on which two copies of the packet differ (they go to adjudication)": arrival.forks,
    }
    lines = [f"{arrival.reviewer} ({Path(arrival.file).name}): {', '.join(parts)}."]
    return "\n".join(lines + [f"  {words}: {n:,}." for words, n in notes.items() if n])


def return_summary(report: ReturnReport) -> list[str]:
    path = Path(report.file)
    if report.left:
        progress = (
            f"Done: {counted(report.done, 'item')}. Still to do: {counted(report.left, 'item')} "
            f"in {counted(report.submissions_left, 'submission')}. You can go on working, and "
            "send back again later."
        )
    else:
        progress = f"You have finished: {counted(report.done, 'item')}. Thank you."
    return [
        f"Mail this one file to the study's lead:\n{path.name} ({file_size(report.bytes)})",
        f"It is in the folder {path.absolute().parent}",
        progress,
    ]


def carry_summary(report: CarryReport) -> list[str]:
    """Empty where there is nothing to tell."""
    counts = (report.verdicts, "verdict"), (report.findings, "finding")
    kept = [counted(n, noun) for n, noun in (*counts, (report.drafts, "half-typed note")) if n]
    carried = (
        "Your earlier work is in this packet: all that the lead already had, and also what the "
        f"lead did not have yet ({', '.join(kept)})."
    )
    lines = [carried] if kept else []
    if report.news:
        news = [f"• {_news_line(each)}" for each in report.news[:_NEWS_LISTED]]
        news += [f"• and {more} more" for more in [len(report.news[_NEWS_LISTED:])] if more]
        lines.append("\n".join(["The lead has made changes. These are now unscored:", *news]))
    return lines + report.warnings


def _news_line(news: News) -> str:
    place = f"{news.project} › {news.unit}"
    if news.change is Changed.FILES:
        return f"{place}: a submission whose files were replaced"
    noun = "item" if len(news.items) == 1 else "items"
    return f"{place}: {noun} {', '.join(map(str, news.items))}, {news.change}"
