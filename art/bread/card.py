"""Breadwinner's card in the launcher."""

from collections.abc import Iterator

from art.bread import baker, breads, foods, switches
from art.bread.logo import logo
from art.bread.worlds import bakery_tiles
from art.build.declare import Picture
from art.shell.poster import CARD, poster
from art.vector.light import drop_shadow, glow, twinkle
from art.vector.paint import Svg, fill, place, radial
from art.vector.shapes import Box, rectangle


def pictures() -> Iterator[Picture]:
    yield poster(_scene())
    yield Picture("logo", place(logo(), 2, 19, scale=0.245), Box.centred(256, 76), density=2.4)
    yield Picture("icon", place(breads.plain_loaf(), scale=0.86), Box.centred(100, 80))
    for n in range(baker.WALK_FRAMES):
        runner = baker.baker(baker.walking(n / baker.WALK_FRAMES))
        yield Picture(f"runner-{n}", place(runner, scale=0.9), Box(-45, -120, 90, 124), density=1.3)


def _scene() -> Svg:
    sky = fill(rectangle(*CARD), radial("#ffd890", "#f08858", "#a83c54", y=0.38, radius=0.75))
    ray = fill("M0 0L-42 -400H42Z", "#fff2c0", 0.22)
    rays = "".join(place(ray, 0, -50, degrees=turn) for turn in range(0, 360, 30))
    ground = bakery_tiles.kit().slab(4, 2)
    treats = _treat(foods.strawberry(), 96, -176, 14) + _treat(foods.egg(), -102, -138, -14)
    button = place(switches.button("blue", pressed=False), 88, 97, scale=1.15)
    hero = drop_shadow(place(baker.baker(baker.JUMPING), -12, 66, scale=2))
    return sky + rays + treats + place(ground, -160, 96, scale=1.25) + button + hero


def _treat(food: Svg, x: float, y: float, degrees: float) -> Svg:
    shine = twinkle(x + 28, y + 30, 8) + twinkle(x - 28, y - 24, 6)
    return glow(x, y, 60, "#ffe49a") + place(food, x, y, scale=1.25, degrees=degrees) + shine
