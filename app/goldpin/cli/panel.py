"""The commands that sample, assign and follow progress."""

from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from goldpin.cli.output import json_option, print_json, print_table, print_text, print_warnings

if TYPE_CHECKING:
    from goldpin.study.panel.roster import AssignReport

_preview_option = click.option(
    "--preview", is_flag=True, help="Say what would happen, and change nothing."
)
_ignore_expertise_option = click.option(
    "--ignore-expertise", is_flag=True, help="Let anyone review any project."
)


@click.command()
@click.argument("study")
@click.option(
    "--reviewer", "reviewers", metavar="NAME", multiple=True, required=True, help="One each."
)
@click.option("--overlap", type=int, help="Reviewers per submission. Default: 2, or 1 for one.")
@click.option("--project", "projects", multiple=True, help="Assign only this project.")
@click.option("--whole-projects", is_flag=True, help="Never split a project for balance.")
@_ignore_expertise_option
@click.option("--afresh", is_flag=True, help="First free what is neither begun nor in a packet.")
@_preview_option
@json_option
def assign(
    study: str,
    reviewers: tuple[str, ...],
    overlap: int | None,
    projects: tuple[str, ...],
    whole_projects: bool,
    ignore_expertise: bool,
    afresh: bool,
    preview: bool,
    as_json: bool,
) -> None:
    """Share out the work, by expertise and balanced by item count.

    It takes the sample, or everything if none was drawn. Run it again to top up.

    \b
    Example: goldpin assign s.goldpin --reviewer Ana --reviewer Bo --reviewer Chen --overlap 2
    """
    from goldpin.study.panel import assigning
    from goldpin.study.store import Store

    with Store.open(study) as store:
        report = assigning.assign(
            store,
            reviewers,
            overlap,
            projects=projects,
            whole_projects=whole_projects,
            ignore_expertise=ignore_expertise,
            afresh=afresh,
            preview=preview,
        )
    _print_shares(report, preview, as_json)


def _print_shares(report: "AssignReport", preview: bool, as_json: bool) -> None:
    print_warnings([*map(str, report.shortages), *report.warnings])
    if as_json:
        print_json(asdict(report))
        return
    print_table(
        ("Reviewer", "Projects", "Submissions", "Items", "Added", "Removed"),
        (
            (
                each.reviewer,
                len(each.projects),
                each.submissions,
                each.items,
                each.added,
                each.removed,
            )
            for each in report.reviewers
        ),
        text_columns=1,
    )
    _print_outcome(preview, changed=bool(report.added or report.removed))


def _print_outcome(preview: bool, *, changed: bool) -> None:
    if not changed:
        print_text("\nThere was nothing to add.")
    elif preview:
        print_text("\nThis is a preview. Nothing has changed.")


COMMANDS: tuple[click.Command, ...] = (assign,)
