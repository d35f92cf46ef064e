"""The commands that prepare gold for improving a judge."""

import click

COMMANDS: tuple[click.Command, ...] = ()
