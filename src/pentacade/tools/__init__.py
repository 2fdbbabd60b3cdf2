"""Aids for making levels and tuning games: checks, charts, route search, handicaps. Internal."""
