"""Plays a room drawn in ASCII, with scripts."""

import json

from pentacade.games.imhotep.folders import ROOMS
from pentacade.games.imhotep.level import open_level
from pentacade.games.imhotep.rules.layout import KINDS, Kind
from pentacade.games.imhotep.rules.world import ImhotepWorld
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.script import expand, read_script
from pentacade.sim.setup import MapFiles
from tests.support.imhotep_rooms import tiled_map

_TILESET = (ROOMS / "tiles.tsj").read_text(encoding="utf-8")
_PLENTY = "stock: " + ", ".join(f"{kind} 5" for kind in KINDS)


def level_of_map(content):
    return open_level(
        MapFiles("room.json", {"room.json": json.dumps(content), "tiles.tsj": _TILESET})
    )


def level(drawing):
    """With five blocks of every kind, unless the drawing gives a stock."""
    return level_of_map(tiled_map(drawing if "stock:" in drawing else f"{_PLENTY}\n{drawing}"))


class Play:
    def __init__(self, drawing):
        self.world = ImhotepWorld.starting(level(drawing).layout)
        self.events = []

    @property
    def feet(self):
        """In tiles."""
        return self.world.hero.x / TILE, self.world.hero.y / TILE

    @property
    def cells(self):
        return [block.cell for block in self.world.blocks]

    def run(self, script):
        """Spans are parted by semicolons. Returns the hero's highest place, in tiles."""
        highest = self.feet[1]
        for given in expand(read_script(script.replace(";", "\n"))):
            self.events += self.world.step(given)
            highest = min(highest, self.feet[1])
        return highest

    def place(self, kind, column, row):
        self.run(f"1 slot={Kind(kind).slot} place={column},{row}")

    def heard(self, happened):
        return [event for event in self.events if event.kind is happened]
