"""The colours that all of Coding Monkey's drawings share. A unit is one pixel of the field."""

from art.vector.typeface import Typeface

FUR = "#dc8036"
FACE = "#ffd3a0"
SHIRT = "#f0484c"
SPECTACLES = "#20203c"

BIT = "#6ffff0"
BIT_INK = "#064058"
SCREEN = "#082836"
BANANA = "#ffdc3c"

BARK = "#54404a"
WOOD = "#a86c40"
BAMBOO = "#a8b454"
MOSS = "#9be04c"
LEAF = "#4cc254"
DEEP_LEAF = "#23935a"
LEAF_INK = "#0e3428"
NIGHT = "#08142a"

LILITA = Typeface("Lilita One")

SHARP_ON_A_PHONE = 1.9
"""Image pixels a unit. A phone shows the field's 640 units on about 1,200 pixels."""
