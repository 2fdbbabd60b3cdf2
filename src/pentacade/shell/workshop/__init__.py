"""Levels that players make: keeping them, listing them, and following a map as it is edited."""
