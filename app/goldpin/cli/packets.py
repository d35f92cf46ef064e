"""The commands that write packets and merge them."""

import click

COMMANDS: tuple[click.Command, ...] = ()
