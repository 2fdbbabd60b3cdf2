"""Instruments and headings are in Orbitron. Sentences keep the shell's face, which reads better."""

from art.asteroids.palette import ORBITRON_BOLD
from art.build.donors import TECHNICAL

FONTS = {"title": ORBITRON_BOLD}
DONORS = {"title": TECHNICAL}
