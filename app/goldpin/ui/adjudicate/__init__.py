"""The screen on which an adjudicator settles what reviewers differ on."""
