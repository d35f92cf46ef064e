"""What changed between two files, with each change's own place on either side."""
