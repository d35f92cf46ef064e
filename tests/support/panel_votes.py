"""A panel's verdicts, written as one letter for each item, and commands run on the result."""

import json

from click.testing import CliRunner

from goldpin.cli.main import goldpin
from goldpin.study.importing import import_sources
from goldpin.study.labels import Labels
from goldpin.study.people import enrol
from goldpin.study.rulings import append_ruling
from goldpin.study.store import Store
from support.small_study import write_table

_VERDICTS = {"y": "met", "n": "not_met", "?": "ungradable", "-": "not_applicable", ".": None}


def vote(root, votes, location=None, **columns):
    """`votes` maps a rater to a word per submission, such as `"yn. y?y"`; `.` is no verdict."""
    rows = [
        {"project": "p", "system": f"zebra{system}", "item": f"i{item}", "rater": rater}
        | {"verdict": _VERDICTS[letter], **columns}
        for rater, words in votes.items()
        for system, word in enumerate(words.split(), 1)
        for item, letter in enumerate(word, 1)
        if _VERDICTS[letter]
    ]
    return import_rows(root, rows, location)


def import_rows(root, rows, location=None):
    location = location or str(root / "s.goldpin")
    import_sources(location, [write_table(root / "votes.csv", rows)])
    return location


def adjudicate(location, name, item, ruling):
    """On the first submission that has a label there."""
    with Store.open(location) as store, store.write("adjudicate", name) as writer:
        slots = Labels(writer.connection).labelled_slots()
        slot = next(slot for slot in slots if slot.item.item.key == item)
        append_ruling(writer, enrol(writer, name), slot, ruling)


def run(*arguments):
    return CliRunner().invoke(goldpin, list(map(str, arguments)), catch_exceptions=False)


def run_json(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout, parse_constant=_refuse)


def _refuse(constant):
    raise AssertionError(f"{constant} is not JSON")
