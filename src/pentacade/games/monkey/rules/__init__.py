"""The rules of Coding Monkey. `world.MonkeyWorld` is the way in."""

RULES_VERSION = 1
"""Raise it when the same seed and inputs would play differently."""
