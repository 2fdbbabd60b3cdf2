"""The pictures of the machines and the later pests, which only a level that has some loads."""

from collections.abc import Iterator

from art.bread import later_pests, machines
from art.bread.staging import staged
from art.bread.switches import COLOURS
from art.build.declare import Picture
from art.vector.shapes import Box


def pictures() -> Iterator[Picture]:
    cell, tall = Box.centred(80), Box(-56, -124, 112, 134)
    for colour in COLOURS:
        yield staged(f"belt/{colour}", machines.belt(colour), cell)
        yield staged(f"fan/{colour}", machines.fan(colour), cell)
        yield staged(f"lift/{colour}", machines.deck(colour), cell)
    for n in range(machines.TREAD_FRAMES):
        yield staged(f"belt/tread-{n}", machines.tread(n), cell)
    for n in range(machines.BLADE_FRAMES):
        yield staged(f"fan/blades-{n}", machines.blades(n), cell)
    for name, drawing in {
        "cog": machines.cog(),
        "fan/gust": machines.gust(),
        "fan/cushion": machines.cushion(),
        "lift/link": machines.link(),
        "crate": machines.crate(),
        "crate/hatch": machines.hatch(),
        "timer": machines.timer(),
        "timer/spring": machines.spring(),
        "dough/face": machines.dough_face(),
    }.items():
        yield staged(name, drawing, cell)
    yield staged("bell", machines.bell(), Box.centred(90))
    yield staged("dough/top", machines.dough_top(), Box(-1, -24, 130, 88))
    for n in range(later_pests.WEEVIL_FRAMES):
        yield staged(f"weevil/crawl-{n}", later_pests.weevil(n), tall)
    for name, drawing in {
        "bell/post": machines.bell_post(),
        "icicle/asleep": later_pests.icicle(is_awake=False),
        "icicle/awake": later_pests.icicle(is_awake=True),
        "cricket/sit": later_pests.cricket(stretch=0),
        "cricket/hop": later_pests.cricket(stretch=1),
        "cricket/asleep": later_pests.cricket(stretch=0, is_asleep=True),
        "rival/sit": later_pests.rival(is_airborne=False),
        "rival/hop": later_pests.rival(is_airborne=True),
    }.items():
        yield staged(name, drawing, tall)
