"""One theme, and what each level makes of it."""
