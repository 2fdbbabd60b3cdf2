"""Things that only users' maps have, for objects that bring no picture of their own."""

from art.bread.palette import CREAM, GOLD, JAM
from art.vector.paint import Svg, fill, stroke
from art.vector.shapes import ellipse, polygon, rectangle
from art.vector.toon import limb, toon


def parcel() -> Svg:
    """Food of a kind that the game does not know, wrapped in brown paper."""
    string = stroke("M0 -14V21M-21 4H21", JAM, 3.4)
    bow = limb("M0 -14C-16 -28 -18 -10 0 -14C18 -10 16 -28 0 -14", JAM, 3, 1.4)
    return toon(rectangle(-20, -14, 40, 34, 5), "#e8bc80", 4, details=string) + bow


def coin() -> Svg:
    wheat = "M0 11V-10M0 7l-6 -5M0 7l6 -5M0 0l-5 -5M0 0l5 -5"
    stamp = stroke(ellipse(0, 0, 15), "#e09a28", 1.8) + stroke(wheat, "#c87818", 2.4)
    return toon(ellipse(0, 0, 20), GOLD, 3, details=stamp)


def gem() -> Svg:
    facets = fill(polygon([(-9, -6), (0, -17), (9, -6)]), "#d8f8ff")
    facets += fill(polygon([(-9, -6), (9, -6), (0, 20)]), "#8ce0f8")
    facets += stroke("M-21 -6H21M-12 -17L-9 -6L0 20L9 -6L12 -17", CREAM, 1.2)
    outline = polygon([(-12, -17), (12, -17), (22, -6), (0, 21), (-22, -6)])
    return toon(outline, "#48b8ec", 3, details=facets)


def spikes() -> Svg:
    """One tile wide and over half a tile high, about the tile's centre."""
    points = (polygon([(x - 9, 28), (x, -6), (x + 9, 28)]) for x in (-19, 0, 19))
    steel = "".join(toon(point, "#dcd8f0", 3, 2) for point in points)
    return steel + toon(rectangle(-30, 24, 60, 7, 3), "#8a88a8", 2, 1.8)
