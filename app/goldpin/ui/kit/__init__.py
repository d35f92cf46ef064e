"""The split of projects, and the kit for running a judge again."""
