"""Breadwinner's pictures, fonts and sounds."""
