"""The `goldpin` command. Each subcommand imports what it needs only when it runs."""

import io
import multiprocessing
import sys
from pathlib import Path
from typing import Any

import click

from goldpin.cli import (
    adjudication,
    agreement,
    audit,
    calibration,
    citations,
    kit,
    packets,
    panel,
    results,
    rubric,
    show,
    studies,
    window,
)
from goldpin.model.errors import GoldpinError
from goldpin.model.text import hide_passwords


class _BadInput(click.ClickException):
    exit_code = 2


class _Goldpin(click.Group):
    """Opens the window unless the first argument is a command."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or args[0].startswith("--reviewer") or self._names_a_study(args[0]):
            args = [window.open_window.name or "", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except GoldpinError as error:
            raise _BadInput(hide_passwords(str(error))) from error
        except click.UsageError as error:  # it may repeat an argument
            raise click.UsageError(hide_passwords(error.format_message()), error.ctx) from None

    def _names_a_study(self, argument: str) -> bool:
        if argument in self.commands or argument.startswith("-"):
            return False
        return not argument.isalpha() or Path(argument).is_file()


@click.group(cls=_Goldpin, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="goldpin")
def goldpin() -> None:
    """Score AI deliverables against rubrics, pin failures, and export gold labels.

    `goldpin [STUDY] [--reviewer NAME]` opens the window. A STUDY is a .goldpin file or a
    PostgreSQL URL.
    """


for command in (
    window.open_window,
    window.demo,
    studies.import_,
    studies.status,
    studies.settings,
    studies.check,
    studies.copy,
    show.show,
    results.scores,
    results.results,
    results.export,
    *panel.COMMANDS,
    *packets.COMMANDS,
    *adjudication.COMMANDS,
    *agreement.COMMANDS,
    *rubric.COMMANDS,
    *citations.COMMANDS,
    *audit.COMMANDS,
    *calibration.COMMANDS,
    *kit.COMMANDS,
):
    goldpin.add_command(command)


def main() -> None:
    multiprocessing.freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    goldpin(prog_name="goldpin")
