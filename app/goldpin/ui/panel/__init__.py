"""The lead's pages for sampling, assigning and following progress."""
