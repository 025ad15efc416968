"""One saved record of a run, and its views."""
