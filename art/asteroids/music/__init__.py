"""A tune for the title and for each level, and the jingles."""
