"""What stops a draft from being played, and what is allowed but is probably a slip."""

from collections.abc import Iterator

from pentacade.games.imhotep.editor.draft import RoomDraft
from pentacade.shell.texts import N_
from pentacade.shell.workshop.editor.draft import Problem

_MISSING = {
    "start": N_("Imhotep has no way in. Place the start."),
    "door": N_("There is no way out. Place the door."),
}
_WALLED_IN = {
    "start": N_("The start is walled in. It needs two cells of air."),
    "door": N_("The door is walled in. It needs two cells of air."),
}
_HANGING = {
    "start": N_("The start hangs in the air. Put stone under it."),
    "door": N_("The door hangs in the air. Put stone under it."),
    "snake": N_("A snake hangs in the air. Put stone under it."),
}
_DOOR_ON_THE_START = N_("The door is on the start. Move one of them.")
_BURIED = N_("Something is buried in stone. Move it, or dig it out.")
_BLINDED = N_("A dart shooter faces stone. Turn it.")
_NO_STOCK = N_("Imhotep has no blocks. Give him some under Stock.")


def problems_of(draft: RoomDraft) -> list[Problem]:
    """The draft's problems, with those that stop play first."""
    return [*_errors(draft), *_warnings(draft)]


def _errors(draft: RoomDraft) -> Iterator[Problem]:
    for role in _MISSING:
        if not (cell := draft.cell_of(role)):
            yield Problem(_MISSING[role], stops_play=True)
        elif draft.is_stone(*cell) or draft.is_stone(cell[0], cell[1] - 1):
            yield Problem(_WALLED_IN[role], cell, stops_play=True)
    start, door = draft.cell_of("start"), draft.cell_of("door")
    if start and door and start[0] == door[0] and abs(start[1] - door[1]) < 2:
        yield Problem(_DOOR_ON_THE_START, door, stops_play=True)


def _warnings(draft: RoomDraft) -> Iterator[Problem]:
    for thing in draft.things:
        column, row = thing.cell
        if thing.role == "snake":
            column += thing.reach[0] // 2
        if thing.heading and draft.is_stone(column + thing.heading[0], row + thing.heading[1]):
            yield Problem(_BLINDED, thing.cell)
        elif thing.role in ("ankh", "scarab", "saw", "snake") and draft.is_stone(column, row):
            yield Problem(_BURIED, (column, row))
        elif thing.role in _HANGING and not draft.is_stone(column, row + 1):
            yield Problem(_HANGING[thing.role], (column, row))
    if not draft.stock:
        yield Problem(_NO_STOCK)
