"""Draws the brawl, and turns its events into splinters and noise."""
