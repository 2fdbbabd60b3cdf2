"""Builds the static site. Internal."""
