import json
from collections import Counter

from goldpin.documents.citations.citing import cite
from support.citing import shelf_of
from support.data import data_path
from support.generated_evidence import trial
from support.spelling_trial import linked_look_alikes, misread_lines


def test_the_real_spellings_give_the_places_that_were_written_down():
    assert misread_lines() == {}


def test_no_look_alike_becomes_a_link():
    assert linked_look_alikes() == {}


def test_no_true_quote_is_accused_and_no_altered_one_confirmed():
    counts, wrong = trial(cells_per_book=20)
    assert wrong == []
    assert counts[True, "confirmed"] > 50 * counts[True, "ambiguous"]
    assert counts[False, "differs"] > counts[False, "ambiguous"]


def test_no_real_review_is_accused():
    """These speak of inputs that we lack and of sheets that should be added, and invent nothing."""
    root, statuses = data_path("deliverables"), Counter()
    for reviews in root.glob("clawwork/**/evaluations.jsonl"):
        for review in map(json.loads, reviews.read_text(encoding="utf-8").splitlines()):
            paths = [root / "clawwork" / path for path in review["artifact_paths"]]
            shelf = shelf_of({path.name: path.read_bytes() for path in paths})
            statuses.update(each.status.value for each in cite(review["feedback"], shelf))
    assert statuses["differs"] == statuses["missing"] == 0
    assert statuses["found"] > 20
