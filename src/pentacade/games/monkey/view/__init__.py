"""Draws a climb, and turns what happens in it into motion and sound."""
