"""The shell's typefaces."""

from art.vector.typeface import Typeface

FONTS = {"body": Typeface("Fredoka", 560), "title": Typeface("Lilita One")}
