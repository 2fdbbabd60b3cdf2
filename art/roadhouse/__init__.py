"""Roadhouse’s pictures, fonts and sounds: a neon bar in 1989."""
