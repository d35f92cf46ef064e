"""The page on which someone finds out who was wrong where a judge and people differ."""
