"""Sparks, floating text and shake: feedback that the rules know nothing about."""
