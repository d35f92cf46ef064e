"""The commands that measure a judge."""

import click

COMMANDS: tuple[click.Command, ...] = ()
