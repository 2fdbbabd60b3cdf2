"""Screens and their stack, the context that they are given, and menus with their widgets."""
