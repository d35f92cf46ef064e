"""The places that each line of the real `citation_spellings.txt` names, by line number.

They are model-labelled, and were written down before the parser. Do not adapt them to it.

Rows are `3:5` and columns `F:H`. Page and slide -1 is the last. A cell that follows another takes
its sheet. The cells within a quoted formula are part of the quote, and are not cited.
"""

_CALCULATION = "Sample Size Calculation"

CELLS = {
    6: [f"{_CALCULATION}!C7", f"{_CALCULATION}!C8"],
    7: [f"{_CALCULATION}!B92"],
    8: [f"{_CALCULATION}!D53:D56"],
    9: [f"{_CALCULATION}!C21", f"{_CALCULATION}!C12"],
    10: ["Sample!A1:H1"],
    11: ["Sample!A2:H1517", "Population!A2:H1517"],
    12: ["Sample!G1", "Sample!H1"],
    13: ["Sample!I28", "Sample!J28"],
    14: ["Sample!J2"],
    15: ["Sample!B690:D690", "Sample!K690"],
    16: ["Sample!A1:L1517"],
    17: [f"{_CALCULATION}!B97"],
    19: ["C11"],
    20: ["C6", "D6", "E6"],
    21: ["B4"],
    22: ["B9:B15"],
    23: ["E9"],
    24: ["E23"],
    25: ["D9:D15"],
    26: ["Assumptions!C8:C11"],
    27: ["G7"],
    28: ["C34"],
    29: ["D7", "F7"],
    30: ["C27", "C28"],
    31: ["B34", "C34", "D34", "E34"],
    32: ["E34"],
    47: ["Basis & Checks!B13:B16"],
    48: ["Revenue Detail!B20:E23"],
    49: ["Tour P&L!E23"],
    50: ["P&L Summary!G23", "P&L Summary!I23"],
    51: ["Revenue Detail!L22"],
    52: ["Cost Comparison!E7:E10", "Cost Comparison!F7:F10"],
    53: [f"BUDGET!{cell}" for cell in ("E8", "J8", "C12", "H12", "C14", "H14", "H16")],
    54: ["Summary!K11:K15"],
    55: ["L7:L13"],
    56: ["Summary!B5:B9"],
    57: ["Revenue Detail!D20"],
    118: ["Ledger!A1:F2000"],
    119: ["Sheet1!A4:A13"],
    120: ["Sheet1!I12"],
    121: ["B7"],
    133: ["Sheet1!A1"],
    134: ["B10"],
    135: ["Sheet1!B1:C4"],
}

ROWS_AND_COLUMNS = {
    18: ["Population!2:1517"],
    61: ["#4) Ledger!3:3", "#4) Ledger!5:20"],  # the line gives only the start of the name
    62: ["Table of Contents!5:8"],
    63: ["Table of Contents!6:9"],
    64: ["January!3:3"],
    65: ["2:2", "3:3"],
    66: ["11:12"],
    67: ["J:J"],
    68: ["H:H", "I:I"],
    69: ["F:H"],
    70: ["A:H"],
    71: ["A:A"],
    136: ["A1:D300"],
}

LINES = {
    124: ["L42-L48"],
    125: ["L306-L310", "L184-L196"],
    126: ["L45-L60"],
}

PAGES = {
    33: ["page=7"],
    34: ["page=2-7"],
    35: ["page=3-4"],
    36: ["page=2", "page=7"],
    37: ["page=10"],
    38: ["page=2"],
    86: ["page=1"],
    87: ["page=1"],
    88: ["page=2"],
    89: ["page=1"],
    90: ["page=-1"],
    127: ["page=3"],
    128: ["page=2"],
    129: ["page=3"],
    130: ["page=3"],
}

SLIDES = {
    94: ["slide=1"],
    95: ["slide=1"],
    96: ["slide=1-2"],
    97: ["slide=2-5"],
    98: ["slide=2-9"],
    99: ["slide=2", "slide=4", "slide=5", "slide=6", "slide=7"],
    100: ["slide=1"],
    101: ["slide=-1"],
    102: ["slide titled Activity Analysis"],
    122: ["slide=1", "slide=3"],
    123: ["slide=2", "F4"],
}

PLACES = CELLS | ROWS_AND_COLUMNS | LINES | PAGES | SLIDES

# The file that the line's last place lies in, where the line names it.
FILES = {
    57: "2024_Fall_Music_Tour_Profit_and_Loss.xlsx",
    123: "arquivo-sintetico.xlsx",
    126: "SKILL.md",
    133: "data.xlsx",
}

LOOK_ALIKES = range(140, 156)
