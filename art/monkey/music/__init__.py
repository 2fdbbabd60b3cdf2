"""Coding Monkey's tunes."""
