"""The rules of Breadwinner. `world.BreadWorld` is the way in."""

RULES_VERSION = 2
"""Raise it when the same map and inputs would play differently; see docs/changing-rules.md."""

PLAY_VERSION = 1
"""The last rules version that changed how a `Layout` plays. Later ones only read maps differently.

The level hash covers that, so proofs and best runs go by this number.
"""
