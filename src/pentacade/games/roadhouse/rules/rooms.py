"""The bar's rooms: what is bolted down, and the floor that it leaves."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from pentacade.games.roadhouse.rules.grid import EAST, HEADINGS, NORTH, SOUTH, WEST, Heading, ahead
from pentacade.sim.input import Cell

_FIXTURES = {
    "C": "counter",
    "T": "table",
    "J": "jukebox",
    "S": "stack",
    "P": "pool",
    "B": "bandstand",
    "I": "pinball",
    "K": "cactus",
    "M": "bull",
    "V": "barrels",
    "U": "washers",
    "H": "motorbike",
    "Y": "hay",
    "N": "vats",
    "Q": "speakers",
    "F": "bollard",
    "G": "palm",
    "L": "lockers",
}


class Tile(StrEnum):
    """A cell with a rule of its own, by its mark in a plan."""

    WET = "~"
    DANCE = "d"
    LIGHT = "#"
    BASE = "b"
    CHANDELIER = "O"
    BELT_WEST = "<"
    BELT_EAST = ">"
    BELT_NORTH = "^"
    BELT_SOUTH = "v"
    RISING_BANK = "/"
    FALLING_BANK = "\\"
    GRILL = "*"
    PIT = "o"
    BULL = "R"
    WINCH = "W"


BELTS: dict[Tile | None, Heading] = {
    Tile.BELT_WEST: WEST,
    Tile.BELT_EAST: EAST,
    Tile.BELT_NORTH: NORTH,
    Tile.BELT_SOUTH: SOUTH,
}
TRIGGERS = (Tile.BULL, Tile.WINCH)
"""A shot that reaches one of these breaks on it, and sets it off."""
_KEPT_CLEAR = (Tile.DANCE, Tile.BASE, Tile.CHANDELIER)
_WALKED_ON = (".", Tile.WET, Tile.LIGHT, *_KEPT_CLEAR, *BELTS)

PLANS = {
    # Wide open, with long lanes both ways.
    "saloon": """
        CCCCC....S...J
        ..............
        ..............
        ..............
        ...........T..
        ..............
        T............T
    """,
    # Stacked barrels cut the rows short, which suits what is heavy.
    "cellar": """
        VV..S....CCCCJ
        ..............
        ....V.........
        ..............
        .........V....
        ..............
        T...........VV
    """,
    # A dance floor with the bull in the middle, for people to mill round.
    "dancehall": """
        J..S......CCCC
        ..............
        ..............
        ......MM......
        ..............
        ..............
        T....K..K....T
    """,
    # Three alleys between the tables.
    "poolroom": """
        CCCC....S..IIJ
        ..............
        ...PP.........
        ..............
        .........PP...
        ..............
        T............T
    """,
    # The band splits the back of the room in two.
    "stage": """
        J.S..BBBB..CCC
        .....BBBB.....
        ..............
        ..............
        ...T......T...
        ..............
        K............K
    """,
}


class Fixture(NamedTuple):
    """A rectangle of cells that is not floor, such as the bar or a table."""

    kind: str
    column: int
    row: int
    columns: int
    rows: int


@dataclass(frozen=True, slots=True)
class Room:
    """A floor plan."""

    id: str
    fixtures: tuple[Fixture, ...]
    steps: Mapping[Cell, Mapping[Cell, int]]
    """The walk between any two floor cells. Its keys are the floor, in reading order."""
    lanes: tuple[Cell, ...]
    """The cells off the walls from which an object can be kicked along both row and column."""
    stack: Cell
    tiles: Mapping[Cell, Tile]
    airspace: frozenset[Cell]
    """The cells that a kicked object can enter: the floor and every tile."""

    def cells_of(self, tile: Tile) -> list[Cell]:
        return [cell for cell, each in self.tiles.items() if each is tile]


def room(room_id: str) -> Room:
    """One of the Roadhouse's own rooms."""
    return read_plan(room_id, PLANS[room_id])


@cache
def read_plan(room_id: str, plan: str) -> Room:
    marks = {
        (column, row): mark
        for row, line in enumerate(plan.split())
        for column, mark in enumerate(line)
    }
    floor = {cell: mark for cell, mark in marks.items() if mark in _WALKED_ON}
    tiles = {cell: Tile(mark) for cell, mark in marks.items() if mark not in (".", *_FIXTURES)}
    lanes = tuple(
        cell
        for cell, mark in floor.items()
        if mark not in _KEPT_CLEAR and all(ahead(cell, way) in floor for way in HEADINGS)
    )
    stack = next(cell for cell, mark in marks.items() if mark == "S")
    exits = {cell: [to for way in HEADINGS if (to := ahead(cell, way)) in floor] for cell in floor}
    steps = {cell: _walks(cell, exits) for cell in floor}
    return Room(room_id, _fixtures(marks), steps, lanes, stack, tiles, frozenset([*floor, *tiles]))


def _walks(start: Cell, exits: Mapping[Cell, list[Cell]]) -> dict[Cell, int]:
    steps, edge = {start: 0}, [start]
    for cell in edge:
        for beside in exits[cell]:
            if beside not in steps:
                steps[beside] = steps[cell] + 1
                edge.append(beside)
    return steps


def _fixtures(marks: Mapping[Cell, str]) -> tuple[Fixture, ...]:
    """The fixtures of a plan: one for each rectangle of the same mark."""

    def length(cell: Cell, heading: Cell) -> int:
        beside = ahead(cell, heading)
        return 1 + (length(beside, heading) if marks.get(beside) == marks[cell] else 0)

    return tuple(
        Fixture(_FIXTURES[mark], *cell, length(cell, EAST), length(cell, SOUTH))
        for cell, mark in marks.items()
        if mark in _FIXTURES
        and all(marks.get(ahead(cell, way, -1)) != mark for way in (EAST, SOUTH))
    )
