"""The commands that review a judge's disagreements."""

import click

COMMANDS: tuple[click.Command, ...] = ()
