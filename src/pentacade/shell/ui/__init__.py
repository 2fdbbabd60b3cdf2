"""Menus and their widgets, drawn in the open game's theme."""
