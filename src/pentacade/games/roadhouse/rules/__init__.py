"""The brawl itself, in whole cells and ticks."""

RULES_VERSION = 1
