"""The shell's colours."""

GROUND = "#150c30"
RAISED_GROUND = "#2c1858"
INK = "#120826"
LILAC = "#a888ff"
ACTION = "#ffb030"
# Tinting multiplies, so whatever is to be tinted is drawn in these.
WHITE = "#ffffff"
WHITE_IN_SHADE = "#cfc6e0"
GAME_COLOURS = ("#ff8a4c", "#f7d058", "#5fe6ff", "#9be04c", "#ff6fb8")
