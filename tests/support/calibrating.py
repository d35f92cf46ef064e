"""People's and judges' verdicts, written as one letter for each item, and their calibration."""

import random

from goldpin.study.calibration.operation import calibrate
from goldpin.study.calibration.request import Request
from goldpin.study.store import Store
from support.panel_votes import import_rows

_VERDICTS = {"y": "met", "n": "not_met", "?": "ungradable", "-": "not_applicable", ".": None}


def say(root, rater, work, location=None, **columns):
    """`work` maps a system to a word per project, such as `"yn. y?y"`; `.` is no verdict.

    A rater whose name starts with `judge` is one.
    """
    role = "judge" if rater.startswith("judge") else "reviewer"
    rows = [
        {"project": f"p{project}", "system": system, "item": f"i{item}", "rater": rater}
        | {"role": role, "verdict": _VERDICTS[letter], "description": f"Claim {item}", **columns}
        for system, words in work.items()
        for project, word in enumerate(words.split(), 1)
        for item, letter in enumerate(word, 1)
        if _VERDICTS[letter]
    ]
    return import_rows(root, rows, location)


def noisy_work(projects, items, systems=("a", "b"), seed=0):
    """The people's words, and those of a judge that is wrong on a fifth of the items."""
    draw, people, judge = random.Random(seed), {}, {}
    for system in systems:
        words = ["".join(draw.choices("yn", (7, 3), k=items)) for _ in range(projects)]
        people[system] = " ".join(words)
        flips = {"y": "n", "n": "y", " ": " "}
        judge[system] = "".join(flips[c] if draw.random() < 0.2 else c for c in people[system])
    return people, judge


def measure(location, judge="judge", **request):
    with Store.open(location) as store:
        return calibrate(store, Request(judge, **request))


def facts_of(location, judge="judge", **request):
    return measure(location, judge, **request).facts
