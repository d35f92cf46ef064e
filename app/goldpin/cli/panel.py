"""The commands that sample, assign and follow progress."""

import click

COMMANDS: tuple[click.Command, ...] = ()
