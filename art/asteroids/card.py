"""Asteroid Alley's card in the launcher."""

from collections.abc import Iterator

from art.asteroids import rocks, skies, things
from art.asteroids.logo import logo
from art.asteroids.rocket import flame, rocket
from art.build.declare import Picture
from art.shell.poster import CARD, poster
from art.vector.paint import Svg, place
from art.vector.shapes import Box


def pictures() -> Iterator[Picture]:
    yield poster(_scene())
    yield Picture("logo", place(logo(), scale=0.3), Box.centred(256, 84), density=2.4)
    yield Picture("icon", place(_flying(0.6), 10, -6, scale=0.66, degrees=58), Box.centred(110, 84))


def _flying(thrust: float) -> Svg:
    return place(flame(thrust), 0, 36) + rocket()


def _meteor(x: float, y: float, scale: float, degrees: float, seed: int) -> Svg:
    tail = place(rocks.tail(rocks.FIRES["orange"], seed), degrees=degrees)
    return place(tail + rocks.rock("#a08c98", seed), x, y, scale=scale)


def _scene() -> Svg:
    sky = skies.nebula(1, CARD.grown(90)) + place(skies.planet(1), -104, 40, scale=0.42)
    stars = "".join(
        place(things.star_light(), x, y) for x, y in ((104, -150), (-20, -196), (-112, -40))
    )
    meteors = _meteor(-88, -122, 0.68, 116, 2) + _meteor(94, 62, 0.74, 112, 8)
    return sky + stars + meteors + place(_flying(1), 10, -66, scale=2.05, degrees=26)
