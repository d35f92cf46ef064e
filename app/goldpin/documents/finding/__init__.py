"""Finds numbers, dates and words in documents. It sees only files and the text that it is given."""
