"""Turns what the packages in `art/` declare into the files that the games load."""
