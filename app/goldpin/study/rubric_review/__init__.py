"""What reviewers object to in a rubric, and what the lead does about it."""
