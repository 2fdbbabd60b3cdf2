"""Draws a room, and turns what happens in it into sparks and sound."""
