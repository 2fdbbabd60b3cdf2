"""Every picture of Coding Monkey, by name."""

import math
from collections.abc import Iterator

from art.build.declare import Picture, Sprite, grouped
from art.monkey import hats, heads, interface, logo, monkey, race, scenery, things, tree
from art.monkey.palette import LEAF, MOSS, SHARP_ON_A_PHONE
from art.monkey.plants import leaf
from art.vector.light import glow
from art.vector.paint import Svg, fill, place
from art.vector.shapes import Box, ellipse, rectangle
from pentacade.games.monkey.rules.things import BRANCH_WIDTHS_PX

PHASES = [frame * math.tau / 6 for frame in range(6)]
MONKEY_DENSITY = 2.1
"""It grows on coffee."""


def pictures() -> Iterator[Sprite]:
    yield from _monkey()
    yield from _things()
    yield from _tree()
    yield from _scenery()
    yield from interface.pictures()
    yield from grouped("race", race.pictures())
    yield from grouped("hats", _hats())
    yield Picture("title/logo", logo.logo(), Box.centred(700, 330))


def _sprite(name: str, drawing: Svg, width: float, height: float | None = None) -> Picture:
    return Picture(name, drawing, Box.centred(width, height), density=SHARP_ON_A_PHONE)


def _monkey() -> Iterator[Picture]:
    """Heads and bodies share one origin, so that any head goes on any body."""
    poses = {f"leap-{frame}": pose for frame, pose in enumerate(monkey.leap())}
    poses |= {"crouch": monkey.CROUCH, "throw": monkey.THROW}
    poses |= {"sprawl": monkey.SPRAWL, "sit": monkey.SIT}
    parts = {f"body/{name}": monkey.body(pose) for name, pose in poses.items()}
    parts |= {f"head/{mood}": monkey.on_shoulders(head) for mood, head in heads.moods().items()}
    parts["body/print"] = monkey.shirt_print()
    for name, part in parts.items():
        yield Picture(
            name, place(part, scale=monkey.SCALE), Box.centred(170), density=MONKEY_DENSITY
        )


def _hats() -> Iterator[Picture]:
    for name, hat in hats.HATS.items():
        worn = place(monkey.on_shoulders(hat()), scale=monkey.SCALE)
        yield Picture(f"hat/{name}", worn, Box.centred(200), density=MONKEY_DENSITY)


def _things() -> Iterator[Picture]:
    for value in range(8):
        yield _sprite(f"bit/{value:b}", things.bit(value), 180, 120)
    for frame, phase in enumerate(PHASES):
        yield _sprite(f"virus-{frame}", things.virus(phase), 112)
        yield _sprite(f"super_virus-{frame}", things.super_virus(phase), 134)
        yield _sprite(f"horse-{frame}", things.horse(phase), 170)
        yield _sprite(f"coffee-{frame}", things.coffee(phase), 120)
        yield _sprite(f"beer-{frame}", things.beer(phase), 120)
        yield _sprite(f"banana-{frame}", things.banana(phase), 120)
    yield Picture("halo", glow(0, 0, 60, "#fff", 0.7), Box.centred(120), density=0.6)
    yield _sprite("dart", things.dart(), 84)
    yield _sprite("fx/leaf", leaf(-11, 0, 22, 0, MOSS), 30)
    yield _sprite("fx/dark-leaf", leaf(-14, 0, 28, 0, LEAF), 36)
    yield _sprite("fx/bolt", things.bolt(), 44)
    yield _sprite("fx/plank", things.plank(), 40)
    yield _sprite("fx/mote", glow(0, 0, 18, "#fff", 0.7) + fill(ellipse(0, 0, 2.6), "#fff"), 40)
    yield _sprite("fx/pixel", fill(rectangle(-6, -6, 12, 12, 1), "#fff"), 16)


def _tree() -> Iterator[Picture]:
    for width in BRANCH_WIDTHS_PX:
        yield _sprite(f"branch/steady/{width}", tree.steady_branch(width), 230, 140)
        yield _sprite(f"branch/snapping/{width}/left", tree.snapping_half(width, -1), 170, 120)
        yield _sprite(f"branch/snapping/{width}/right", tree.snapping_half(width, 1), 170, 120)
        for frame in range(3):
            flier = tree.moving_branch(width, frame * math.pi / 3 + 0.2)
            yield _sprite(f"branch/moving/{width}-{frame}", flier, 200, 130)
    yield Picture("tree/bough", tree.bough(), Box(-4, -120, 260, 160))
    yield Picture("tree/roots", tree.roots(), Box(-260, -260, 520, 280), density=1.3)
    yield Picture("tree/ground", tree.ground(), Box(-480, -40, 960, 360), density=1.2, trim=False)


def _scenery() -> Iterator[Picture]:
    for zone, sky in scenery.skies().items():
        air = scenery.SKY._replace(height=sky.land_top)
        land = scenery.SKY._replace(top=sky.land_top, height=scenery.SKY.height - sky.land_top)
        yield Picture(f"sky/{zone}", sky.painting, air, density=0.5, trim=False)
        yield Picture(f"land/{zone}", sky.painting, land, density=0.75, trim=False)
        for number, orb in enumerate(sky.orbs):
            yield Picture(f"orb/{zone}-{number}", orb, scenery.SKY, density=1.3)
        yield Picture(f"trunk/{zone}", tree.trunk(zone), tree.TRUNK, density=1.2, trim=False)
    for zone, sides in scenery.sides().items():
        for number, side in enumerate(sides):
            yield Picture(f"side/{zone}-{number}", side, scenery.SIDE, density=0.8)
    for zone, drifter in scenery.drifters().items():
        yield Picture(f"drifter/{zone}", drifter, scenery.DRIFTER, density=1)
