"""The title, the level select, the recipe book, a level in play, and how it can end."""
