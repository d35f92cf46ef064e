"""The commands that check a judge's citations."""

import click

COMMANDS: tuple[click.Command, ...] = ()
