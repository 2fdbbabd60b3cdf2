"""Breadwinner: a platformer about colour switches and baking. Internal."""
