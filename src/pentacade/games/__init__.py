"""The games. Internal."""
