"""Rewrites a map as its maker saved it into one that uses only the game's own words."""
