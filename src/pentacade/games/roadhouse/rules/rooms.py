"""The bar's rooms: what is bolted down, and the floor that it leaves."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from pentacade.games.roadhouse.rules.grid import EAST, HEADINGS, SOUTH, ahead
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
}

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


@cache
def room(room_id: str) -> Room:
    marks = {
        (column, row): mark
        for row, line in enumerate(PLANS[room_id].split())
        for column, mark in enumerate(line)
    }
    floor = {cell: mark for cell, mark in marks.items() if mark == "."}
    lanes = tuple(cell for cell in floor if all(ahead(cell, way) in floor for way in HEADINGS))
    stack = next(cell for cell, mark in marks.items() if mark == "S")
    return Room(
        room_id, _fixtures(marks), {cell: _walks(cell, floor) for cell in floor}, lanes, stack
    )


def _walks(start: Cell, floor: Mapping[Cell, str]) -> dict[Cell, int]:
    steps, edge = {start: 0}, [start]
    for cell in edge:
        for heading in HEADINGS:
            if (beside := ahead(cell, heading)) in floor and beside not in steps:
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
        if mark != "." and all(marks.get(ahead(cell, way, -1)) != mark for way in (EAST, SOUTH))
    )
