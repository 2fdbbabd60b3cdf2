"""Breadwinner's music: a tune for the title and for each world, and the jingles."""
