"""The page that shows how far reviewers agree."""
