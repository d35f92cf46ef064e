"""The page that freezes, exports and compares releases."""
