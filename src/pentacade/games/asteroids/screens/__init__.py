"""The welcome screen, a run, and its result."""
