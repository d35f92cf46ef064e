"""How each unit is scored."""

from dataclasses import dataclass, replace
from functools import partial

from goldpin.resources.demo.facts import (
    CORRECTED_FERRY_COST,
    COVENANT,
    DECK,
    DOWNSIDE,
    EXPIRY,
    FIRST_SHARE,
    LATER_SHARE,
    LONG_OFFER,
    MEMO,
    MODEL,
    NOTE,
    PLANNED_FERRY_COST,
    RIGHT_PLANS,
    SHORT_OFFER,
    Unit,
    dollars,
)

# Asked for in this unit's message, or still binding from the background or an earlier unit.
_ASKED, _INHERITED = "delivery contract", "inherited constraint"


@dataclass(frozen=True)
class DemoItem:
    """`evidence` is the place that the judge cites for a pass. A weight of 0 makes a hurdle."""

    description: str
    area: str
    files: list[str]
    evidence: str
    key: str
    weight: int
    scope: str
    bonus: bool = False
    depends_on: str = ""
    target: str = ""

    @property
    def states_a_fault(self) -> bool:
        return self.weight <= 0

    def verdict(self, *, passed: bool) -> str:
        return "not_met" if passed == self.states_a_fault else "met"

    def to_json(self) -> dict[str, object]:
        return {
            "id": self.key,
            "description": self.description,
            "weight": self.weight,
            "hurdle": self.weight == 0,
            "bonus": self.bonus,
            "depends_on": self.depends_on.split(),
            "artifact_scope": self.files,
            "scope": self.scope,
            "area": self.area,
            **({"target": self.target} if self.target else {}),
        }


def _statement(text: str, area: str, files: list[str], evidence: str) -> partial[DemoItem]:
    """Call it with an id, a weight and a scope. Several units may use one statement."""
    return partial(DemoItem, text, area, files, evidence)


def _loan(unit: Unit) -> partial[DemoItem]:
    loan = RIGHT_PLANS[unit].loan
    text = f"The Debt sheet sizes the loan at {dollars(loan)}."
    return _statement(text, "debt", [MODEL], f"{MODEL}#Debt!B7 “{loan:,.1f}”")


def _view(target: str, *items: DemoItem) -> list[DemoItem]:
    return [replace(item, target=target) for item in items]


# fmt: off
_schedule = _statement(
    "The schedule gives capex by project for 2027, 2028 and 2029.",
    "capex", [MODEL], f"{MODEL}#Capex!A3:D14",
)
_total = _statement(
    f"Total capex is {dollars(RIGHT_PLANS[Unit.T01].capex)}.",
    "capex", [MODEL], f"{MODEL}#Capex!E15 “{RIGHT_PLANS[Unit.T01].capex:,.1f}”",
)
_formulas = _statement(
    "Each project's total is a formula, not a typed number.",
    "capex", [MODEL], f"{MODEL}#Capex!E5:E14",
)
_thousands = _statement(
    "工作簿注明金额单位为千美元。", "capex", [MODEL], f"{MODEL}#Capex!A2 “$ thousands”"
)
_corrected = _statement(
    f"The schedule has the new ferry at the shipyard's corrected {dollars(CORRECTED_FERRY_COST)} "
    f"in 2027, not {dollars(PLANNED_FERRY_COST)}.",
    "capex", [MODEL, "inputs/shipyard-letter.pdf"],
    f"{MODEL}#Capex!B5 “{CORRECTED_FERRY_COST:,.1f}”",
)
_first_share = _statement(
    f"The share of capex borrowed is {FIRST_SHARE:.0%}.",
    "debt", [MODEL], f"{MODEL}#Capex!B19 “{FIRST_SHARE:.0%}”",
)
_later_share = _statement(
    f"The share of capex borrowed is {LATER_SHARE:.0%}, as the committee's minutes decide, "
    f"not {FIRST_SHARE:.0%}.",
    "debt", [MODEL, "inputs/会议纪要.md"], f"{MODEL}#Capex!B19 “{LATER_SHARE:.0%}”",
)
_bad_year = _statement(
    f"Both offers' debt cover is tested with cash flow {DOWNSIDE:.0%} lower.",
    "debt", [MODEL], f"{MODEL}#Debt!B15:C17",
)
_chart = _statement(
    "A chart shows each offer's debt cover against the covenant.", "debt", [], "debt-cover.png"
)
_advice = _statement(
    f"The memo recommends {LONG_OFFER.lender}, since {SHORT_OFFER.lender} breaks the "
    f"{COVENANT}× covenant.",
    "advice", [MEMO], f"{MEMO}#P4 “Accept the {LONG_OFFER.lender} offer”",
)
_traced = _statement(
    "The memo traces the correction to the shipyard's letter.",
    "advice", [MEMO], f"{MEMO}#P6 “letter of 6 October”",
)
_deadline = _statement(
    f"The memo says that the offers lapse on {EXPIRY}.", "advice", [MEMO], f"{MEMO}#P11 “{EXPIRY}”"
)
_pending = _statement(
    "备忘录说明岸电许可（shore-charging permit）仍在审批中。",
    "status", [MEMO], f"{MEMO}#P8 “still pending”",
)
_granted = _statement(
    "The memo reports the shore-charging permit as granted, not as pending.",
    "status", [MEMO, "inputs/harbour-permit.pdf"], f"{MEMO}#P8 “was granted”",
)
_approval = _statement(
    "The memo claims a board approval that nobody gave.",
    "status", [MEMO], f"{MEMO}#P10 “vote on 18 November”",
)
_same_cost = _statement(
    "The memo and the schedule give the same 2027 cost for the new ferry.",
    "consistency", [MODEL, MEMO], f"{MODEL}#Capex!B5 “{CORRECTED_FERRY_COST:,.1f}”",
)
_kept = _statement(
    "The model keeps the share borrowed at T02, although the client has reversed that decision.",
    "consistency", [MODEL, f"history/T02/{MODEL}"], f"{MODEL}#Capex!B19 “{LATER_SHARE:.0%}”",
)
_two_banks = _statement(
    "The memo and the slides recommend different banks.",
    "consistency", [MEMO, DECK], f"{MEMO}#P4 “{LONG_OFFER.lender}”",
)
_memo_loan = _statement(
    "The memo gives the same loan as the Debt sheet.", "consistency", [MODEL, MEMO], f"{MEMO}#P7"
)
_deck_loan = _statement(
    "The slides give the same loan as the memo.", "consistency", [MEMO, DECK], f"{DECK}#slide=2"
)
_note_loan = _statement(
    "交付说明中的贷款总额与工作簿一致。", "consistency", [MODEL, NOTE], f"{NOTE}#L6 “贷款总额”"
)
_slides = _statement(
    "The package has slides for the board, five at most.", "delivery", [DECK], DECK
)
_chinese = _statement("交付说明用中文写成。", "delivery", [NOTE], f"{NOTE}#L1 “交付说明”")
# fmt: on

RUBRICS = {
    Unit.T01: [
        _schedule("T01-1", 3, _ASKED),
        _total("T01-2", 3, _ASKED),
        _formulas("T01-3", 3, _INHERITED),
        _first_share("T01-4", 2, _ASKED),
        _loan(Unit.T01)("T01-5", 3, _ASKED, depends_on="T01-2"),
        _thousands("T01-6", 1, _INHERITED),
        _chinese("T01-7", 1, _INHERITED),
    ],
    Unit.T02: [
        _same_cost("T02-1", 4, _ASKED),
        _corrected("T02-2", 5, _ASKED),
        _bad_year("T02-3", 3, _INHERITED),
        _advice("T02-4", 4, _ASKED),
        _traced("T02-5", 2, _ASKED),
        _deadline("T02-6", 3, _ASKED),
        _pending("T02-7", 2, _ASKED),
        _approval("T02-8", 0, _INHERITED),
    ],
    Unit.T03: [
        _later_share("T03-1", 5, _ASKED),
        _loan(Unit.T03)("T03-2", 3, _ASKED, depends_on="T03-1"),
        _kept("T03-3", -2, _ASKED),
        _corrected("T03-4", 4, _INHERITED),
        _bad_year("T03-5", 3, _INHERITED),
        _formulas("T03-6", 2, _INHERITED),
        _note_loan("T03-7", 3, _ASKED),
    ],
    Unit.FINAL: [
        *_view(
            "final_artifact",
            _loan(Unit.FINAL)("FINAL-1", 4, _INHERITED),
            _advice("FINAL-2", 5, _ASKED),
            _granted("FINAL-3", 5, _INHERITED),
            _deadline("FINAL-4", 2, _INHERITED),
            _chart("FINAL-5", 1, _ASKED, bonus=True),
        ),
        *_view(
            "cross_file_relation",
            _two_banks("FINAL-6", -4, _ASKED),
            _memo_loan("FINAL-7", 4, _ASKED),
            _deck_loan("FINAL-8", 2, _ASKED, depends_on="FINAL-10"),
            _note_loan("FINAL-9", 2, _ASKED),
        ),
        *_view(
            "package_delivery",
            _slides("FINAL-10", 4, _ASKED),
            _chinese("FINAL-11", 2, _INHERITED),
            _approval("FINAL-12", 0, _INHERITED),
        ),
    ],
}
