"""What each tool does to a draft between a press and its release, whatever the device."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial

from pentacade.games.bread.editor.draft import ONE_ONLY, LevelDraft, variant_of, with_gid
from pentacade.games.bread.editor.dressing import cleared_for, dressed, flooded
from pentacade.games.bread.editor.sheets import JOINING, SCENERY, Piece, Stuff
from pentacade.games.bread.editor.things import STRETCHING, new_thing, stands, with_setting
from pentacade.shell.texts import N_
from pentacade.shell.workshop.editor.draft import Thing
from pentacade.shell.workshop.editor.tools import ERASE, MOVE, TURN, Stroke
from pentacade.sim.input import Cell
from pentacade.tiled.model import FLIP_X

TILE = "tile"
"""The tool `tile 123` paints that gid as it is. `ground mill` and the like choose their gids."""
_DECORATIONS = (Stuff.STANDING, Stuff.HANGING, Stuff.SIGN, Stuff.INLAY)
_DISPLACED_BY = {
    Stuff.GROUND: set(Stuff) - {Stuff.BACKING, Stuff.INLAY},
    Stuff.SHELF: {*JOINING, *_DECORATIONS},
    Stuff.LADDER: {*JOINING, *_DECORATIONS},
    Stuff.LIQUID: {*JOINING, *_DECORATIONS},
    Stuff.BARRIER: {Stuff.GROUND, Stuff.BARRIER, Stuff.BUTTON, *_DECORATIONS},
    Stuff.BUTTON: {Stuff.BARRIER, Stuff.BUTTON, *_DECORATIONS},
}
_SOLID_ROLES = ("lock", "belt", "fan")


class ToolError(StrEnum):
    """Why a stroke did nothing, as the player is told."""

    IN_GROUND = N_("That cannot go inside the ground.")
    NOTHING_TURNS = N_("Nothing there can be turned or adjusted.")
    NEEDS_A_BUTTON = N_("A timer goes on a button. Place the button first.")
    RIGID = N_("That was shaped in Tiled, so change its reach there.")
    SHADOWED = N_("This map has a picture with the name of ours, so our tiles cannot go in it.")


class LevelStroke(Stroke[LevelDraft]):
    """One use of a tool. `adjust` opens the settings of the thing at a place."""

    def __init__(
        self, draft: LevelDraft, tool: str, cell: Cell, adjust: Callable[[int], object]
    ) -> None:
        super().__init__(draft, cell)
        self._base, self._adjust = draft, adjust
        self._seen: set[Cell] = set()
        word, _space, style = tool.partition(" ")
        if word == Stuff.BUTTON:
            self.brush(partial(self._set_button, style))
        elif word in tuple(Stuff):
            self.brush(partial(self._paint, Piece(Stuff(word), style)))
        elif word == TILE:
            self.brush(partial(self._stamp, int(style)))
        elif tool == ERASE:
            self._begin_erasing()
        elif tool == TURN:
            self._turn(cell)
        elif tool == MOVE:
            self._take(draft.thing_at(cell))
        else:
            self._place(tool)

    # Tiles.

    def _paint(self, piece: Piece, cell: Cell) -> None:
        draft = self.draft
        there = draft.piece_at(cell, piece.stuff)
        if there and there.style == piece.style:
            return
        gid = variant_of(draft.tiling.sheets, piece, cell)
        if self._is_usable(gid):
            square = draft.without(cell, _DISPLACED_BY[piece.stuff])
            layer = draft.tiling.layers.for_stuff(piece.stuff)
            self.draft = dressed(draft.with_square(cell, with_gid(square, layer, gid)), [cell])

    def _set_button(self, colour: str, cell: Cell) -> None:
        """One button a stroke, which drops to the floor."""
        if self._base.is_solid(cell):
            self.error = ToolError.IN_GROUND
        else:
            self.draft = self._base
            self._paint(Piece(Stuff.BUTTON, colour), floor_under(self._base, cell))

    def _stamp(self, gid: int, cell: Cell) -> None:
        draft, layers = self.draft, self.draft.tiling.layers
        piece = draft.tiling.sheets.piece_of(gid)
        if self._is_usable(gid):
            layer = layers.for_stuff(piece.stuff) if piece else layers.ground
            self.draft = draft.with_square(cell, with_gid(draft.at(cell), layer, gid))

    def _is_usable(self, gid: int) -> bool:
        sheet = self.draft.tiling.sheets.sheet_of(gid)
        if sheet and sheet.is_shadowed:
            self.error = ToolError.SHADOWED
        return not (sheet and sheet.is_shadowed)

    def _begin_erasing(self) -> None:
        """What the first cell has uppermost is what goes: things, tiles, or the wall behind."""
        draft, cell = self.draft, self.first
        if draft.thing_at(cell) is not None:
            self.brush(self._remove)
        elif any(draft.at(cell)) and not any(draft.without(cell, (Stuff.BACKING,))):
            self.brush(self._strip)
        else:
            self.brush(self._dig)

    def _dig(self, cell: Cell) -> None:
        draft, known = self.draft, self.draft.tiling.sheets
        if cell in self._seen:
            return
        self._seen.add(cell)
        pieces = ((gid, known.piece_of(gid)) for gid in draft.at(cell))
        walls = tuple(gid if at and at.stuff is Stuff.BACKING else 0 for gid, at in pieces)
        self.draft = draft.with_square(cell, walls)
        if cell[1] == draft.rows - 1 and (ground := draft.piece_at(cell, Stuff.GROUND)):
            self.draft = flooded(self.draft, cell, ground.style)

    def _strip(self, cell: Cell) -> None:
        self.draft = self.draft.with_square(cell, self.draft.without(cell, (Stuff.BACKING,)))

    def _turn(self, cell: Cell) -> None:
        draft = self.draft
        place = draft.thing_at(cell)
        if place is not None and (settings := dict(draft.things[place].settings)):
            if list(settings) == ["direction"]:
                way = "right" if settings["direction"] == "left" else "left"
                self.draft = draft.with_thing(
                    place, with_setting(draft.things[place], "direction", way)
                )
            else:
                self.then = partial(self._adjust, place)
        elif button := draft.piece_at(cell, Stuff.BUTTON):
            self._press(cell, button)
        else:
            self._flip(cell)

    def _press(self, cell: Cell, button: Piece) -> None:
        """Press a button for the start of the level, or let it up. One at most is pressed."""
        draft, known = self.draft, self.draft.tiling.sheets
        faces = {at: each._replace(face=0) for at, each in draft.buttons.items() if each.face}
        faces[cell] = button._replace(face=1 - button.face)
        layer = draft.tiling.layers.colours
        self.draft = draft.with_squares(
            {
                at: with_gid(draft.without(at, (Stuff.BUTTON,)), layer, known.gids_of(face)[0])
                for at, face in faces.items()
            }
        )

    def _flip(self, cell: Cell) -> None:
        square = self.draft.at(cell)
        for layer, gid in reversed(list(enumerate(square))):
            piece = self.draft.tiling.sheets.piece_of(gid)
            if gid and (not piece or piece.stuff in SCENERY):
                self.draft = self.draft.with_square(cell, with_gid(square, layer, gid ^ FLIP_X))
                return
        self.error = ToolError.NOTHING_TURNS

    # Things.

    def _remove(self, cell: Cell) -> None:
        if (place := self.draft.thing_at(cell)) is not None:
            self.draft = self.draft.with_thing(place, None)

    def _take(self, place: int | None) -> None:
        """By its right end, to stretch it."""
        if place is not None:
            thing, self.held = self.draft.things[place], place
            is_by_the_end = thing.reach != (0, 0) and self.first == thing.end
            act = self._stretch if is_by_the_end else self._carry
            self.act = partial(act, place, thing)

    def _place(self, tool: str) -> None:
        draft, thing = self.draft, new_thing(tool, self.first)
        if thing.role == "lock":
            self.brush(self._add_lock)
            return
        if not (rested := resting(draft, thing)):
            is_a_timer = thing.role == "timer"
            self.error = ToolError.NEEDS_A_BUTTON if is_a_timer else ToolError.IN_GROUND
            return
        self.held = place = _place_for(draft, rested)
        if place < len(draft.things) and thing.role == "start":  # it keeps what Tiled gave it
            thing = draft.things[place]._replace(cell=self.first)
        self.brush(
            partial(self._stretch if thing.role in STRETCHING else self._carry, place, thing)
        )

    def _add_lock(self, cell: Cell) -> None:
        draft = self.draft
        if draft.thing_at(cell, ("lock",)) is None:
            self.draft = _with(draft, len(draft.things), Thing("lock", cell))

    def _carry(self, place: int, taken: Thing, cell: Cell) -> None:
        base, moved = self._base, taken.moved(cell[0] - self.first[0], cell[1] - self.first[1])
        if base.holds(moved.cell) and base.holds(moved.end) and (rested := resting(base, moved)):
            self.draft = _with(base, place, rested)

    def _stretch(self, place: int, taken: Thing, cell: Cell) -> None:
        (column, row), across = taken.cell, abs(cell[0] - taken.cell[0])
        if taken.rigid:
            self.error = ToolError.RIGID
        else:
            stretched = taken._replace(cell=(min(column, cell[0]), row), reach=(across, 0))
            self.draft = _with(self._base, place, stretched)


def resting(draft: LevelDraft, thing: Thing) -> Thing | None:
    """A thing where it comes to rest, or None if it cannot go in its cell."""
    if thing.role == "timer":
        cell = floor_under(draft, thing.cell)
        return thing._replace(cell=cell) if draft.piece_at(cell, Stuff.BUTTON) else None
    if draft.is_solid(thing.cell) and thing.role not in (*_SOLID_ROLES, "dough"):
        return None
    return thing._replace(cell=floor_under(draft, thing.cell)) if stands(thing) else thing


def floor_under(draft: LevelDraft, cell: Cell) -> Cell:
    """The first cell from here down that has footing under it, or this one if there is none."""
    column, row = cell
    rows = (y for y in range(row, draft.rows) if draft.has_footing((column, y + 1)))
    return column, next(rows, row)


def _place_for(draft: LevelDraft, thing: Thing) -> int:
    """A new thing replaces its like in the same cell, or anywhere if there can be only one."""
    for place, each in enumerate(draft.things):
        if each.role == thing.role and (each.cell == thing.cell or each.role in ONE_ONLY):
            return place
    return len(draft.things)


def _with(draft: LevelDraft, place: int, thing: Thing) -> LevelDraft:
    """What is solid itself takes the place of the ground."""
    draft = cleared_for(draft.with_thing(place, thing), thing)
    if thing.role not in _SOLID_ROLES:
        return draft
    cells = [(column, thing.cell[1]) for column in range(thing.cell[0], thing.end[0] + 1)]
    return draft.with_squares({cell: draft.without(cell, JOINING) for cell in cells})
