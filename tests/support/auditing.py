"""Studies in which a judge and people have both answered."""

from goldpin.study.auditing import load_audit
from goldpin.study.auditing.audit import find_judge
from goldpin.study.importing import import_sources
from goldpin.study.labels import Labels
from goldpin.study.store import Store
from support.small_study import SYSTEMS, import_verdicts, make_study, write_table

PASSING = {"ties": "met", "capex": "met", "loan": "met", "invents": "not_met", "forges": "not_met"}
SECRET = "okapi"  # only the judge's reasons hold this word


def judged_study(root, location=None, human=None, judge=None):
    """Ann and the judge `model` pass everything of the first system, but for these changes."""
    location = make_study(root, location)
    import_verdicts(root, location, "Ann", PASSING | (human or {}), reason="Ann's reason")
    import_judge(root, location, judge)
    return location


def import_judge(root, location, changes=None, name="model", system=SYSTEMS[0], **columns):
    columns = {"role": "judge", "reason": f"The {SECRET} says so.", **columns}
    import_verdicts(root, location, name, PASSING | (changes or {}), system, **columns)


def agreeing_study(root, location, projects, size=200):
    """Labels alone, on which Ann and `model` agree."""
    rows = [
        {"project": project, "system": "s", "item": f"i{number}", "verdict": "met"}
        | {"rater": rater, "role": role}
        for project in projects
        for number in range(size)
        for rater, role in (("Ann", "reviewer"), ("model", "judge"))
    ]
    import_sources(location, [write_table(root / "agreeing.csv", rows)])
    return location


def entries(location, judge=None):
    """By item key, read afresh."""
    with Store.open(location) as store, store.read() as connection:
        found = load_audit(connection, Labels(connection), find_judge(connection, judge))
    return {entry.slot.item.item.key: entry for entry in found.values()}


def keys(cases):
    return [case.slot.item.item.key for case in cases]


def case_of(cases, key):
    return cases[keys(cases).index(key)]
