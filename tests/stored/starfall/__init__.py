"""Starfall: catch the falling stars. docs/adding-a-game.md makes it the sixth game."""
