"""Proofs, which are scripts that win a level: searching for them, and keeping them."""
