"""The option that chooses items by their tags."""

from collections.abc import Sequence

import click

from goldpin.model.errors import InputError

where_option = click.option(
    "--where", multiple=True, metavar="TAG=A,B", help="Count only items with such a tag."
)


def wanted_tags(conditions: Sequence[str], option: str = "--where") -> dict[str, list[str]]:
    tags: dict[str, list[str]] = {}
    for condition in conditions:
        tag, _, values = (part.strip() for part in condition.partition("="))
        if not tag or not values:
            raise InputError(f"Write {option} like TAG=A or TAG=A,B, not “{condition}”.")
        tags.setdefault(tag, []).extend(value.strip() for value in values.split(","))
    return tags
