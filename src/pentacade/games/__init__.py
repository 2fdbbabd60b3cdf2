"""The games, one package each. Internal."""
