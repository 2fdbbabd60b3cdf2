"""The card in the launcher, and the runner on the loading bar."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from PIL import Image

from art.build.declare import Declaration, Pixels
from art.imhotep import blocks, hero, things
from art.imhotep.logo import carved
from art.imhotep.pixels import Art, Sheet, centred, frames, grid, outline
from art.imhotep.scenery.glyphs import GLYPHS
from art.shell.poster import CARD, poster
from art.vector.paint import bitmap
from art.vector.shapes import Box

_UNITS_PER_PIXEL = 3.75
_WIDTH_PX, _HEIGHT_PX = 76, 124


def _scene() -> Art:
    scene, chance = Sheet(_WIDTH_PX, _HEIGHT_PX), Random(6)
    for letter, radius in ("4", 90), ("5", 56), ("6", 45):
        scene.oval(letter, 38 - radius, 42 - radius, 2 * radius, 2 * radius)
    for y in range(2, _HEIGHT_PX, 12):
        for x in range(3, _WIDTH_PX, 12):
            scene.put(grid(chance.choice(GLYPHS), **{"#": "#55323680"}), x, y)
    for letter, radius in zip("kGgokNn", (35, 34, 33, 32, 31, 30, 22), strict=True):
        scene.oval(letter, 38 - radius, 42 - radius, 2 * radius, 2 * radius)
    scene.stand(outline(blocks.block("simple"), "T"), 36, 93)
    scene.stand(hero.imhotep(hero.POSES["cast"][1]), 36, 61)
    for x, y in (58, 26), (61, 42), (12, 34):
        scene.put("..T.. ..T.. TTwTT ..T.. ..T..", x, y)
    return scene.art


def _enlarged(name: str, art: Art, units_per_pixel: float) -> Pixels:
    """Filtered from four times its size, since the launcher zooms its cards smoothly."""
    large = art.resize((art.width * 4, art.height * 4), Image.Resampling.NEAREST)
    return replace(centred(name, large, 4 / units_per_pixel), smooth=True)


def pictures() -> Iterator[Declaration]:
    box = Box.centred(_WIDTH_PX * _UNITS_PER_PIXEL, CARD.height)
    yield poster(bitmap(_scene(), box, smooth=False))
    name = Sheet(132, 36)
    name.stand(carved("IMHOTEP’S", 20, "wGGgg", "z", 1), 66, 20)
    name.stand(carved("REVENGE", 15, "wTT", "n", 1), 66, 35)
    yield _enlarged("logo", name.art, 1.875)
    yield _enlarged("icon", outline(grid(things.ANKH)), _UNITS_PER_PIXEL)
    for runner in frames("runner", map(hero.imhotep, hero.POSES["run"])):
        yield replace(runner, density=0.4)
