"""What changed between the two files that are side by side."""
