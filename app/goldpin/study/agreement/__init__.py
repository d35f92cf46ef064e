"""How far reviewers agree, by their blind verdicts before adjudication."""
