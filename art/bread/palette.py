"""The colours and the scale that all of Breadwinner's drawings share."""

from art.vector.typeface import Typeface

#: A tile's side in drawing units. Lines of about 2 units suit this size.
TILE = 64
STAGE_UNITS_PER_TILE = 80

COCOA = "#4a1f24"
CREAM = "#fff6e6"
LINEN = "#fff0d4"
BISCUIT = "#eda953"
CRUST = "#e3903c"
CRUMB = "#ffe9b8"
GOLD = "#ffc53c"
JAM = "#f2485c"
TEAL = "#25a5a8"
LEAF = "#55bd55"
WOOD = "#c98850"

FREDOKA_BOLD = Typeface("Fredoka", 700)
