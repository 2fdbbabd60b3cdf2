"""Both faces are whole pixels: the body at 8 to the em, and the title at 16."""

from art.vector.typeface import Typeface

FONTS = {"body": Typeface("Press Start 2P"), "title": Typeface("Cinzel", 800, em_px=16)}
