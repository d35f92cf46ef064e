"""How far a judge agrees with people, and what a system would score under their grading."""
