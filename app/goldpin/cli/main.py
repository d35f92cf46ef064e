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
    diff,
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

_SECTIONS: dict[str, tuple[click.Command, ...]] = {
    "A study": (
        *(window.open_window, window.demo, studies.import_, studies.status),
        *(studies.settings, studies.check, studies.copy),
    ),
    "The panel": (*panel.COMMANDS, *packets.COMMANDS, *adjudication.COMMANDS, *rubric.COMMANDS),
    "Figures and gold": (results.scores, results.results, results.export, *agreement.COMMANDS),
    "The judge": (*citations.COMMANDS, *audit.COMMANDS, *calibration.COMMANDS, *kit.COMMANDS),
    "Files": (show.show, show.find, diff.diff),
}


class _BadInput(click.ClickException):
    exit_code = 2


class _Goldpin(click.Group):
    """Opens the window unless the first argument is a command."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or args[0].startswith("--reviewer") or self._names_a_study(args[0]):
            args = [window.open_window.name or "", *args]
        return super().parse_args(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, commands in _SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(c.name or "", c.get_short_help_str(200)) for c in commands])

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


for commands in _SECTIONS.values():
    for command in commands:
        goldpin.add_command(command)


def main() -> None:
    multiprocessing.freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    goldpin(prog_name="goldpin")
