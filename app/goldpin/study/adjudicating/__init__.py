"""Settling the items on which reviewers differ, without knowing who said what."""
