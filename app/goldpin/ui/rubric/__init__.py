"""The lead's page for reviewing the rubric."""
