"""Runs after they end: best runs and ghosts, replays, proofs, medals and the daily challenge."""
