"""The rules of Imhotep's Revenge. `world.ImhotepWorld` is the way in."""

RULES_VERSION = 1
"""Raise it when the same inputs would play differently; see docs/changing-rules.md."""

STORY, TIME_ATTACK = MODES = ("story", "time-attack")
