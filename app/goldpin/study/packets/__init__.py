"""Packets: one person's share of a study as a file, and the way back for their work."""
