"""Roadhouse's colours and faces."""

from art.vector.typeface import Typeface

INK = "#1a0c2a"
PINK, CYAN, AMBER = "#ff4fa8", "#3ee6f0", "#ffb43c"
RED, GREEN = "#ff5060", "#a8f0a0"
WOOD, CUSHION, STEEL, BRASS = "#e0a058", "#e8404c", "#c8d4ec", "#ffd04c"
FOAM = "#fff6e4"

FAIR, RUDDY, TAN, BROWN, DARK = "#f8c49c", "#f4a884", "#d89464", "#b9744c", "#8c5638"

RIGHTEOUS = Typeface("Righteous", 400)
YELLOWTAIL = Typeface("Yellowtail", 400)
