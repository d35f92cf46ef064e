"""The commands that review the rubric."""

import click

COMMANDS: tuple[click.Command, ...] = ()
