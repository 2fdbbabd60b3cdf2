"""Coding Monkey's card in the launcher, and the monkey that runs along its loading bar."""

import math
from collections.abc import Iterator

from art.build.declare import Picture
from art.monkey import heads, logo, monkey, scenery, things, tree
from art.monkey.palette import NIGHT
from art.monkey.plants import frond
from art.shell.poster import poster
from art.vector.light import drop_shadow, glow
from art.vector.paint import Svg, place, stroke
from art.vector.shapes import Box

RUNNER_FRAMES = 8


def pictures() -> Iterator[Picture]:
    happy = heads.moods()["happy"]
    yield poster(_scene(happy))
    yield Picture(
        "logo", place(logo.logo(), 0, -10, scale=0.36), Box.centred(260, 120), density=2.4
    )
    yield Picture("icon", place(happy, 0, 6), Box.centred(100, 84))
    for frame in range(RUNNER_FRAMES):
        runner = monkey.running(happy, (frame + 0.5) / RUNNER_FRAMES * math.tau)
        yield Picture(
            f"runner-{frame}", runner, Box(-100, -160, 200, 176), density=1.8, group="runner"
        )


def _scene(head: Svg) -> Svg:
    floor = scenery.skies()["floor"]
    sky = place(floor.painting + "".join(floor.orbs), 190, -390, scale=0.5)
    sky += glow(10, -40, 190, "#48e0c8", 0.4)
    trunk = place(tree.trunk("floor"), -150, -260, scale=0.8)
    fronds = frond(160, -240, 150, 140, "#0c3c48") + frond(160, 130, 130, -130, "#0f4650")
    bits = place(things.bit(5), 58, -186, degrees=8, scale=1.15) + place(things.bit(1), 108, -128)
    rush = stroke("M-46 82q2 -10 6 -18M6 84q1 -10 4 -18M44 82q1 -12 6 -24", "#e8fff4", 3, 0.6)
    pose = monkey.between(monkey.SPRING, monkey.TUCK, 0.75)
    whole = monkey.body(pose) + monkey.shirt_print() + monkey.on_shoulders(head)
    hero = place(whole, 8, -38, scale=1.66, degrees=7)
    branch = place(tree.steady_branch(150), -18, 92, scale=1.25)
    return sky + trunk + fronds + branch + bits + rush + drop_shadow(hero, NIGHT)
