"""The scenery that new ground brings with it, and a new level."""

from collections.abc import Iterable
from dataclasses import replace

from pentacade.games.bread.editor.draft import LevelDraft, Square, covers, variant_of, with_gid
from pentacade.games.bread.editor.sheets import OPEN_TOP, Piece, Stuff
from pentacade.shell.workshop.editor.draft import Thing
from pentacade.sim.input import Cell

NEW_SIZE = 32, 13
_SPOTS = {Stuff.STANDING: (-1, (1, 6, 10, 17), 21), Stuff.HANGING: (1, (2, 9), 13)}
"""For each sort: its row from the ground's, and at which places in a run of columns it comes."""


def dressed(draft: LevelDraft, ground: Iterable[Cell]) -> LevelDraft:
    """The draft with things standing on some of these cells, and hanging under others."""
    changes: dict[Cell, Square] = {}
    for column, row in ground:
        if not (piece := draft.piece_at((column, row), Stuff.GROUND)):
            continue
        for stuff, (down, places, period) in _SPOTS.items():
            cell, beyond = (column, row + down), (column, row + 2 * down)
            is_roomy = _is_bare(draft, cell) and not draft.is_solid(beyond)
            if (column + 4 * row) % period in places and is_roomy:
                gids = draft.tiling.sheets.gids_of(Piece(stuff, piece.style))
                gid = gids[(column // 3 + row) % len(gids)]
                changes[cell] = with_gid(draft.at(cell), draft.tiling.layers.decoration, gid)
    return draft.with_squares(changes)


def flooded(draft: LevelDraft, cell: Cell, world: str) -> LevelDraft:
    """The draft with liquid in a cell, which shows that a hole in the bottom row is a pit."""
    gid = variant_of(draft.tiling.sheets, Piece(Stuff.LIQUID, world, OPEN_TOP), cell)
    return draft.with_square(cell, with_gid(draft.at(cell), draft.tiling.layers.decoration, gid))


def cleared_for(draft: LevelDraft, thing: Thing) -> LevelDraft:
    """The draft without the decorations that a thing's picture would overlap."""
    column, row = thing.cell
    near = ((x, y) for x in range(column - 1, thing.end[0] + 2) for y in range(row - 2, row + 1))
    cells = (cell for cell in near if draft.holds(cell) and covers(thing, cell))
    clutter = Stuff.STANDING, Stuff.HANGING
    return draft.with_squares({cell: draft.without(cell, clutter) for cell in cells})


def first_level(blank: LevelDraft, title: str) -> LevelDraft:
    """Ground, a shelf, a bag of flour and an oven. It can be played at once."""
    floor, known, layer = blank.rows - 3, blank.tiling.sheets, blank.tiling.layers.ground
    things = (
        Thing("start", (2, floor)),
        Thing("ingredient", (blank.columns // 2, floor), kind="flour"),
        Thing("oven", (blank.columns - 4, floor)),
    )
    ground = [cell for cell in blank.cells() if cell[1] > floor]
    pieces = dict.fromkeys(ground, Piece(Stuff.GROUND, blank.world))
    pieces |= {(x, floor - 1): Piece(Stuff.SHELF, blank.world) for x in range(19, 23)}
    squares = {
        cell: with_gid(blank.air, layer, variant_of(known, piece, cell))
        for cell, piece in pieces.items()
    }
    return dressed(replace(blank, title=title, things=things).with_squares(squares), ground)


def _is_bare(draft: LevelDraft, cell: Cell) -> bool:
    if not draft.holds(cell) or draft.thing_at(cell) is not None:
        return False
    return not any(draft.without(cell, (Stuff.BACKING,)))
