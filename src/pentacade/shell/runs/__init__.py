"""Runs after they end: best runs and their ghosts, replays, and the daily challenge."""
