"""Instruments and headings are in Orbitron. Sentences keep the shell's face, which reads better."""

from art.asteroids.palette import ORBITRON_BOLD

FONTS = {"title": ORBITRON_BOLD}
