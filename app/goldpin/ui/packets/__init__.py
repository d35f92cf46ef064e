"""Packets in the window: the lead writes and merges them, and an expert sends work back."""
