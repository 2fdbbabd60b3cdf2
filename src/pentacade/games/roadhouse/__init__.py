"""Roadhouse: kick the furniture at a drunk who is too large to wrestle. Internal."""
