"""Levels, runs and seeds as links: what one holds, its code, and handing it to a friend."""
