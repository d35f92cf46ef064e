"""The measure of one judge against gold."""
