"""The commands that list and settle splits."""

import click

COMMANDS: tuple[click.Command, ...] = ()
