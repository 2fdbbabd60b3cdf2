"""The shell's typefaces."""

from art.build.donors import CHUNKY, ROUND
from art.vector.typeface import Typeface

FONTS = {"body": Typeface("Fredoka", 560), "title": Typeface("Lilita One")}
DONORS = {"body": ROUND, "title": CHUNKY}
