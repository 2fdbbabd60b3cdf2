"""Roadhouse’s title, its week of nights, play, and the takings."""
