"""Ways to a place in the files: likely evidence, search and tracing."""
