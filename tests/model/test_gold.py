import pytest

from goldpin.model.gold import Basis, Gold, Unsettled, settle
from goldpin.model.verdicts import Verdict

MET, NOT_MET, UNGRADABLE, NA = Verdict


@pytest.mark.parametrize(
    ("reviews", "others", "outcome"),
    [
        ({}, {}, Unsettled.AWAITING),
        ({"a": [MET]}, {}, Gold(MET, Basis.SINGLE)),
        ({"a": [NA], "b": [NA]}, {}, Gold(NA, Basis.UNANIMOUS)),
        ({"a": [MET], "b": [MET], "c": [NOT_MET]}, {}, Unsettled.DISPUTED),
        ({"a": [MET], "b": [UNGRADABLE]}, {}, Unsettled.DISPUTED),
        ({"a": [UNGRADABLE], "b": [UNGRADABLE]}, {}, Unsettled.UNGRADABLE),
        ({"a": [MET, NOT_MET]}, {}, Unsettled.DISPUTED),
        ({"a": [MET], "b": [NOT_MET]}, {"assigned": "abc"}, Unsettled.AWAITING),
        ({"a": [MET], "b": [NOT_MET]}, {"assigned": "a"}, Gold(MET, Basis.SINGLE)),
        ({"a": [MET]}, {"imported": [NOT_MET]}, Gold(NOT_MET, Basis.IMPORTED)),
        ({"a": [MET]}, {"imported": [UNGRADABLE]}, Gold(MET, Basis.SINGLE)),
        ({}, {"imported": [MET, NOT_MET]}, Unsettled.DISPUTED),
        ({"a": [MET]}, {"imported": [MET], "adjudicated": [NA]}, Gold(NA, Basis.ADJUDICATED)),
        ({"a": [MET]}, {"adjudicated": [None]}, Unsettled.UNRESOLVED),
        ({"a": [MET]}, {"adjudicated": [MET, NOT_MET]}, Unsettled.DISPUTED),
        ({"a": [MET]}, {"adjudicated": [None, NOT_MET]}, Gold(NOT_MET, Basis.ADJUDICATED)),
    ],
)
def test_the_gold_rule(reviews, others, outcome):
    assert settle(reviews, **others) == outcome
