"""Asteroid Alley's colours and lettering."""

from art.vector.typeface import Typeface

ORBITRON_BOLD, ORBITRON_BLACK = Typeface("Orbitron", 700), Typeface("Orbitron", 900)

WHITE, INK, GLASS = "#ffffff", "#080a22", "#070b24"
HULL, RED, YELLOW = "#f4f6ff", "#f8484e", "#ffbe3c"
CYAN, SLIME, GOLD = "#5fe6ff", "#7dee4c", "#ffd866"
STEEL_LIGHT, STEEL, STEEL_DARK = "#8794d4", "#414c94", "#222858"
