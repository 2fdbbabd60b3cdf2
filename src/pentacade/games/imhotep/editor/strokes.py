"""What each tool does to a draft between a press and its release, whatever the device."""

from enum import StrEnum
from functools import partial

from pentacade.games.imhotep.editor.draft import AIR, ONE_ONLY, STONE, TILES, RoomDraft, Square
from pentacade.games.imhotep.map_objects import first_open_way
from pentacade.games.imhotep.map_tiles import FLIPS
from pentacade.games.imhotep.rules.layout import HEADINGS, Heading
from pentacade.shell.texts import N_
from pentacade.shell.workshop.editor.draft import Thing
from pentacade.shell.workshop.editor.tools import ERASE, MOVE, TURN, Stroke
from pentacade.sim.input import Cell

_STANDING = ("start", "door", "snake", "jar", "sarcophagus", "tutor")
_STRETCHING = ("saw", "snake")
_FIRST_TERRITORY_CELLS = 2


class ToolError(StrEnum):
    """Why a stroke did nothing, as the player is told."""

    IN_STONE = N_("That cannot go inside stone.")
    NOTHING_TURNS = N_("Nothing there can be turned.")
    RIGID = N_("That was shaped in Tiled, so change its reach there.")


class RoomStroke(Stroke[RoomDraft]):
    """One use of a tool. Most are named for the tile or the class of object that they place."""

    def __init__(self, draft: RoomDraft, tool: str, cell: Cell) -> None:
        super().__init__(draft, cell)
        if tool in TILES:
            self.brush(partial(self._paint, tool))
        elif tool == ERASE:
            self.brush(self._dig if draft.thing_at(cell) is None else self._remove)
        elif tool == TURN:
            self._turn(cell)
        elif (place := draft.thing_at(cell, () if tool == MOVE else (tool,))) is not None:
            self._take(place)
        elif tool != MOVE:
            self._place(tool)

    def _paint(self, meaning: str, cell: Cell) -> None:
        """Paints a tile. Stone and spikes replace each other; wards and columns go round stone."""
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
        """Picks a thing up. The far end of a track, or either end of a territory, stretches."""
        thing, self.held = self.draft.things[place], place
        if thing.reach != (0, 0) and self.first == thing.end:
            self.act = partial(self._stretch, place, thing.cell)
        elif thing.role == "snake" and thing.reach[0] > 1 and self.first == thing.cell:
            self.act = partial(self._stretch, place, thing.end)
        else:
            self.act = partial(self._carry, place, thing)

    def _place(self, role: str) -> None:
        draft = self.draft
        if not (thing := new_thing(draft, role, self.first)):
            self.error = ToolError.IN_STONE
            return
        roles = [each.role for each in draft.things]
        if role in ONE_ONLY and role in roles:  # the one that is there moves here
            place = roles.index(role)
            thing = draft.things[place]._replace(cell=thing.cell)
        else:
            place = len(draft.things)
        self.held = place
        self.draft = draft.with_thing(place, thing)
        if role in _STRETCHING:
            self.act = partial(self._stretch, place, (self.first[0], thing.cell[1]))
        else:
            self.act = partial(self._carry, place, thing._replace(cell=self.first))

    def _carry(self, place: int, taken: Thing, cell: Cell) -> None:
        draft, (column, row) = self.draft, taken.cell
        moved = taken._replace(
            cell=(column + cell[0] - self.first[0], row + cell[1] - self.first[1])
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


def new_thing(draft: RoomDraft, role: str, cell: Cell) -> Thing | None:
    """What a press in this cell would place. None where there is no room for it."""
    if role == "shooter":
        way = first_open_way(cell, lambda x, y: draft.holds((x, y)) and not draft.is_stone(x, y))
        return Thing(role, cell, heading=HEADINGS[way])
    thing = _rested(draft, Thing(role, cell))
    if thing and role == "snake":
        left, right = (_floor_cells(draft, thing.cell, way) for way in (-1, 1))
        return Thing(role, (cell[0] - left, thing.cell[1]), (left + right, 0))
    return thing


def _rested(draft: RoomDraft, thing: Thing) -> Thing | None:
    """The thing where it comes to rest, or None if it is in stone and is not a shooter."""
    column, row = thing.cell
    if thing.role == "snake":
        column += thing.reach[0] // 2
    if thing.role != "shooter" and draft.is_stone(column, row):
        return None
    if thing.role in _STANDING:
        row = next((y for y in range(row, draft.rows) if draft.is_stone(column, y + 1)), row)
    return thing._replace(cell=(thing.cell[0], row))


def _floor_cells(draft: RoomDraft, cell: Cell, way: int) -> int:
    for count in range(_FIRST_TERRITORY_CELLS):
        column = cell[0] + way * (count + 1)
        if draft.is_stone(column, cell[1]) or not draft.is_stone(column, cell[1] + 1):
            return count
    return _FIRST_TERRITORY_CELLS


def _right(heading: Heading) -> Heading:
    """The heading after a quarter turn clockwise."""
    return -heading[1], heading[0]


def _swung(draft: RoomDraft, saw: Thing) -> Thing:
    """The saw with its track turned clockwise, to the next way in which it fits the room."""
    saw = saw._replace(reach=_right(saw.reach))
    return saw if draft.holds(saw.end) else _swung(draft, saw)
