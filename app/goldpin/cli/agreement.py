"""The commands that measure agreement and freeze releases."""

import click

COMMANDS: tuple[click.Command, ...] = ()
