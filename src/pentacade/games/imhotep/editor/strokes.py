"""What each tool does to a draft between a press and its release, whatever the device."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial

from pentacade.games.imhotep.editor.draft import AIR, STONE, TILES, Draft, Square, Thing
from pentacade.games.imhotep.map_tiles import FLIPS
from pentacade.games.imhotep.rules.layout import HEADINGS, Heading
from pentacade.sim.input import Cell
from pentacade.sim.units import clamp

MOVE, ERASE, TURN = "move", "erase", "turn"
"""The other tools are named for the tile or the class of object that they place."""

_ONE_ONLY = ("start", "door", "scarab")
_STANDING = ("start", "door", "snake", "jar", "sarcophagus", "tutor")
_STRETCHING = ("saw", "snake")
_FIRST_TERRITORY_CELLS = 2


class ToolError(Enum):
    """Why a stroke did nothing."""

    IN_STONE = auto()
    NOTHING_TURNS = auto()
    RIGID = auto()


class Stroke:
    """One use of a tool, from the press to the release."""

    def __init__(self, draft: Draft, tool: str, cell: Cell) -> None:
        self.draft = draft
        """As it would be if the stroke ended now."""
        self.error: ToolError | None = None
        self.held: int | None = None
        """The place of the thing that it is carrying or stretching."""
        self._first = self._last = cell
        self._act: Callable[[Cell], None] = lambda _cell: None
        if tool in TILES:
            self._brush(partial(self._paint, tool))
        elif tool == ERASE:
            self._brush(self._dig if draft.thing_at(cell) is None else self._remove)
        elif tool == TURN:
            self._turn(cell)
        elif (place := draft.thing_at(cell, () if tool == MOVE else (tool,))) is not None:
            self._take(place)
        elif tool != MOVE:
            self._place(tool)

    def reach(self, cell: Cell) -> None:
        """Drag to a cell. Every cell on the way counts, so that a quick hand leaves no gaps."""
        cell = clamp(cell[0], 0, self.draft.columns - 1), clamp(cell[1], 0, self.draft.rows - 1)
        for each in _line(self._last, cell):
            self._act(each)
        self._last = cell

    def _brush(self, act: Callable[[Cell], None]) -> None:
        self._act = act
        act(self._first)

    def _paint(self, meaning: str, cell: Cell) -> None:
        """Stone and spikes replace each other. Wards and columns go round stone."""
        square = self.draft.at(cell)
        if meaning in STONE:
            square = Square(frozenset({meaning}))
        elif meaning == "spikes":
            square = square._replace(meanings=square.meanings - STONE | {meaning})
        elif square.meanings & STONE:
            self.error = ToolError.IN_STONE
        else:
            square = square._replace(meanings=square.meanings | {meaning})
        self.draft = self.draft.with_square(cell, square)

    def _dig(self, cell: Cell) -> None:
        self.draft = self.draft.with_square(cell, AIR)

    def _remove(self, cell: Cell) -> None:
        if (place := self.draft.thing_at(cell)) is not None:
            self.draft = self.draft.with_thing(place, None)

    def _turn(self, cell: Cell) -> None:
        draft = self.draft
        if (place := draft.thing_at(cell, ("shooter", "saw"))) is not None:
            thing = draft.things[place]
            if thing.heading:
                self.draft = draft.with_thing(place, thing._replace(heading=_right(thing.heading)))
            elif thing.rigid or thing.reach == (0, 0):
                self.error = ToolError.RIGID if thing.rigid else ToolError.NOTHING_TURNS
            else:
                self.draft = draft.with_thing(place, _swung(draft, thing))
        elif "spikes" in draft.at(cell).meanings:
            flip = FLIPS[_right(draft.spike_heading(cell))]
            self.draft = draft.with_square(cell, draft.at(cell)._replace(flip=flip))
        else:
            self.error = ToolError.NOTHING_TURNS

    def _take(self, place: int) -> None:
        """By the far end of a track, or either end of a territory, to stretch it."""
        thing, self.held = self.draft.things[place], place
        if thing.reach != (0, 0) and self._first == thing.end:
            self._act = partial(self._stretch, place, thing.cell)
        elif thing.role == "snake" and thing.reach[0] > 1 and self._first == thing.cell:
            self._act = partial(self._stretch, place, thing.end)
        else:
            self._act = partial(self._carry, place, thing)

    def _place(self, role: str) -> None:
        draft = self.draft
        if not (thing := new_thing(draft, role, self._first)):
            self.error = ToolError.IN_STONE
            return
        roles = [each.role for each in draft.things]
        if role in _ONE_ONLY and role in roles:  # the one that is there moves here
            place = roles.index(role)
            thing = draft.things[place]._replace(cell=thing.cell)
        else:
            place = len(draft.things)
        self.held = place
        self.draft = draft.with_thing(place, thing)
        if role in _STRETCHING:
            self._act = partial(self._stretch, place, (self._first[0], thing.cell[1]))
        else:
            self._act = partial(self._carry, place, thing._replace(cell=self._first))

    def _carry(self, place: int, taken: Thing, cell: Cell) -> None:
        draft, (column, row) = self.draft, taken.cell
        moved = taken._replace(
            cell=(column + cell[0] - self._first[0], row + cell[1] - self._first[1])
        )
        if draft.holds(moved.cell) and draft.holds(moved.end) and (rest := _rested(draft, moved)):
            self.draft = draft.with_thing(place, rest)

    def _stretch(self, place: int, anchor: Cell, cell: Cell) -> None:
        thing = self.draft.things[place]
        across, down = cell[0] - anchor[0], cell[1] - anchor[1]
        if thing.rigid:
            self.error = ToolError.RIGID
        elif thing.role == "snake":
            thing = thing._replace(cell=min(anchor, (cell[0], anchor[1])), reach=(abs(across), 0))
        else:
            thing = thing._replace(reach=(across, 0) if abs(across) >= abs(down) else (0, down))
        self.draft = self.draft.with_thing(place, thing)


def new_thing(draft: Draft, role: str, cell: Cell) -> Thing | None:
    """What a press in this cell would place. None where there is no room for it."""
    if role == "shooter":
        return Thing(role, cell, heading=_open_heading(draft, cell))
    thing = _rested(draft, Thing(role, cell))
    if thing and role == "snake":
        left, right = (_floor_cells(draft, thing.cell, way) for way in (-1, 1))
        return Thing(role, (cell[0] - left, thing.cell[1]), (left + right, 0))
    return thing


def _open_heading(draft: Draft, cell: Cell) -> Heading:
    """A direction in which a shooter in this cell would face air, or left if there is none."""
    for name in "left", "right", "down", "up":
        across, down = HEADINGS[name]
        ahead = cell[0] + across, cell[1] + down
        if draft.holds(ahead) and not draft.is_stone(*ahead):
            return HEADINGS[name]
    return HEADINGS["left"]


def _rested(draft: Draft, thing: Thing) -> Thing | None:
    """The thing where it comes to rest, or None if it is in stone and is not a shooter."""
    column, row = thing.cell
    if thing.role == "snake":
        column += thing.reach[0] // 2
    if thing.role != "shooter" and draft.is_stone(column, row):
        return None
    if thing.role in _STANDING:
        row = next((y for y in range(row, draft.rows) if draft.is_stone(column, y + 1)), row)
    return thing._replace(cell=(thing.cell[0], row))


def _floor_cells(draft: Draft, cell: Cell, way: int) -> int:
    for count in range(_FIRST_TERRITORY_CELLS):
        column = cell[0] + way * (count + 1)
        if draft.is_stone(column, cell[1]) or not draft.is_stone(column, cell[1] + 1):
            return count
    return _FIRST_TERRITORY_CELLS


def _right(heading: Heading) -> Heading:
    """The heading after a quarter turn clockwise."""
    return -heading[1], heading[0]


def _swung(draft: Draft, saw: Thing) -> Thing:
    """The saw with its track turned clockwise, to the next way in which it fits the room."""
    saw = saw._replace(reach=_right(saw.reach))
    return saw if draft.holds(saw.end) else _swung(draft, saw)


def _line(start: Cell, end: Cell) -> Iterator[Cell]:
    """The cells on a straight line, without its start."""
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down))
    for step in range(1, steps + 1):
        yield start[0] + round(across * step / steps), start[1] + round(down * step / steps)
