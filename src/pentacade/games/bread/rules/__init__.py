"""The rules of Breadwinner. `world.BreadWorld` is the way in."""

RULES_VERSION = 1
"""Raise it when the same inputs would play differently; see docs/changing-rules.md."""
