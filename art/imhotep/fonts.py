"""Both faces are redrawn as pixels of the art's own size."""

from art.build.donors import pixelled
from art.vector.typeface import Typeface

FONTS = {"body": Typeface("Play", 700, em_px=12), "title": Typeface("Cinzel", 800, em_px=16)}
DONORS = {"body": pixelled(12), "title": pixelled(16)}
