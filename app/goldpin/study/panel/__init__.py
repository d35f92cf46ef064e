"""The lead's work with a panel: sampling, assigning, practice and progress."""
