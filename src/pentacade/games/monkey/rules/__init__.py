"""The rules of Coding Monkey. `world.MonkeyWorld` is the way in."""

ENDLESS, RACE = MODES = ("endless", "race")

RULES_VERSION = 1
"""Raise it when the same inputs would play differently; see docs/changing-rules.md."""
