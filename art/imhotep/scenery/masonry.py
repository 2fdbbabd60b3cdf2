"""The stone that is walked on: bricks, and the trim of floors, sides and ceilings."""

import math
from random import Random

from art.imhotep.pixels import TILE_PX
from art.imhotep.scenery.relief import CLEAR, GOLD, LAPIS, RED, STONE, TEAL, WALL, Relief

COURSE_PX = 16


def lay_brick(
    relief: Relief, box: tuple[int, int, int, int], material: int, step: int, chance: Random
) -> None:
    """Terrain is cut deep; the back wall is shallow, so that it stays calm."""
    x, y, width, height = box
    depth = 1 if material == WALL else 2
    relief.box(x, y, width, height, material, step - depth)
    relief.box(x, y, width - 1, height - 1, material, step)
    relief.lift(x + 1, y, width - 3, 1, 1)
    if depth == 2:
        relief.lift(x, y + 1, 1, height - 3, 1)
        relief.lift(x + 1, y + height - 3, width - 2, 2, -1)
        relief.dot(x, y, material, step - 2)
    for _ in range(width // 9):
        left, top = x + chance.randrange(2, width - 5), y + chance.randrange(2, height - 3)
        relief.lift(left, top, chance.randint(1, 4), 1, chance.choice((-1, -1, depth * 2 - 3)))
    if chance.random() < 0.25:
        crack = x + chance.randrange(4, width - 4)
        for down in range(chance.randint(4, height - 4)):
            crack += chance.choice((0, 1, -1))
            relief.lift(crack, y + down, 1, 1, -depth)


def core(variation: int) -> Relief:
    brick = Relief(TILE_PX, COURSE_PX)
    step = 5 if variation % 4 == 3 else 6
    lay_brick(brick, (0, 0, TILE_PX, COURSE_PX), STONE, step, Random(variation))
    return brick


def top(inlay: tuple[int, int], variation: int = 0) -> Relief:
    """The bright slab that says "stand here", over a band of inlay."""
    slab = Relief(TILE_PX, COURSE_PX)
    lay_brick(slab, (0, 1, TILE_PX, 9), STONE, 8, Random(variation))
    slab.box(0, 0, TILE_PX, 1, STONE, 0)
    slab.box(0, 10, TILE_PX, 6, STONE, 2)
    for number in range(4):
        slab.box(number * 8, 10, 6, 4, inlay[number % 2], 6)
        slab.lift(number * 8, 10, 6, 1, -2)
        slab.box(number * 8 + 6, 10, 2, 4, GOLD, 7)
    return slab


def top_left() -> Relief:
    """A gilded cap for the end of a floor."""
    cap = Relief(7, COURSE_PX)
    cap.box(0, 0, 7, COURSE_PX, STONE, 0)
    cap.box(1, 1, 5, 14, STONE, 7)
    cap.box(1, 1, 6, 8, STONE, 8)
    cap.box(1, 1, 6, 1, STONE, 9)
    cap.box(1, 1, 1, 13, STONE, 9)
    cap.box(2, 10, 3, 3, GOLD, 7)
    cap.box(6, 9, 1, 7, STONE, 2)
    return cap


def side() -> Relief:
    edge = Relief(3, TILE_PX)
    for x, step in enumerate((0, 8, 6)):
        edge.box(x, 0, 1, TILE_PX, STONE, step)
    for y in COURSE_PX - 1, TILE_PX - 1:
        edge.box(1, y, 2, 1, STONE, 3)
    return edge


def ceiling(variation: int) -> Relief:
    """A beam with dentils, plain, chipped or studded."""
    beam = Relief(TILE_PX, 6)
    for y, step in enumerate((3, 6, 5, 5, 7, 0)):
        beam.box(0, y, TILE_PX, 1, STONE, step)
    for x in range(3, TILE_PX, 8):
        beam.box(x, 2, 2, 2, *((STONE, 3), (STONE, 3), (RED, 5))[variation])
    if variation == 1:
        beam.paint("..aa... .abba.a abbbbab", 12, 2, {"a": (STONE, 3), "b": (STONE, 2)})
    return beam


def ceiling_left() -> Relief:
    """The corbel under a ceiling, where it meets the wall on its left."""
    corbel = Relief(12, 12)
    for course in range(3):
        corbel.box(0, course * 3, 10 - course * 3, 3, STONE, 4)
        corbel.box(0, course * 3 + 2, 10 - course * 3, 1, STONE, 2)
    return corbel.edged()


def cracked(variation: int = 0) -> Relief:
    """Loose rubble round a split that glows, unlike any sound wall."""
    tile, chance = Relief(TILE_PX, TILE_PX), Random(5 + variation)
    tile.box(0, 0, TILE_PX, TILE_PX, STONE, 0)
    for box in (1, 1, 18, 10), (19, 1, 12, 10), (1, 11, 11, 10), (12, 11, 19, 10):
        lay_brick(tile, box, STONE, 7, chance)
    for box in (1, 21, 17, 10), (18, 21, 13, 10):
        lay_brick(tile, box, STONE, 6, chance)
    heart = chance.randint(10, 20), chance.randint(10, 20)
    turn, splits = chance.uniform(0, math.tau), 3 + variation % 2
    for split in range(splits):
        (x, y), heading = map(float, heart), turn + split * math.tau / splits
        for length in range(22):
            if length % 4 == 0:
                bend = chance.uniform(0.3, 0.8) * (-1) ** (length // 4)
            tile.dot(round(x) + 1, round(y) + 1, *((RED, 7) if length < 8 else (STONE, 4)))
            tile.box(round(x) - (length < 12), round(y), 1 + (length < 12), 1, STONE, 0)
            x, y = x + math.cos(heading + bend), y + math.sin(heading + bend)
    tile.box(heart[0] - 1, heart[1] - 1, 3, 3, STONE, 0)
    for x, y in (0, 0), (31, 0), (0, 31), (31, 31):
        tile.dot(x, y, CLEAR, 0)
    return tile


def terrain_stamps() -> dict[str, Relief]:
    inlays = [(LAPIS, TEAL), (RED, LAPIS), (TEAL, TEAL), (RED, RED), (TEAL, RED), (LAPIS, LAPIS)]
    inlays += [(RED, TEAL), (TEAL, LAPIS), (LAPIS, RED)]
    return {
        **{f"core-{n}": core(n) for n in range(8)},
        # Every other course is offset, so its bricks lie half in one cell and half in the next.
        **{f"core-start-{n}": core(n).columns(0, COURSE_PX) for n in range(8)},
        **{f"core-end-{n}": core(n).columns(COURSE_PX, COURSE_PX) for n in range(8)},
        **{
            f"top/{look}-{n}": top(inlay, n)
            for look, inlay in enumerate(inlays, 1)
            for n in range(3)
        },
        **{f"ceiling-{n}": ceiling(n) for n in range(3)},
        "top-left": top_left(),
        "top-right": top_left().mirrored(),
        "side-left": side(),
        "side-right": side().mirrored(),
        "ceiling-left": ceiling_left(),
        "ceiling-right": ceiling_left().mirrored(),
    }
