"""What stops a draft from being played, and what is allowed but is probably a slip."""

from collections import Counter
from collections.abc import Iterator

from pentacade.games.bread.editor.draft import LevelDraft, covers
from pentacade.games.bread.editor.sheets import Stuff
from pentacade.games.bread.map_machines import MAX_OF_A_CLASS
from pentacade.shell.texts import N_
from pentacade.shell.workshop.editor.draft import Problem

_NO_START = N_("The baker has nowhere to begin. Place the start.")
_WALLED_IN = N_("The start is walled in. It needs two cells of air.")
_OVEN_ON_THE_START = N_("The oven is on the start. Move one of them, or add an ingredient.")
_TOO_MANY = N_("There are too many machines of this kind. Erase some.")
_NO_OVEN = N_("There is no oven, so the right edge ends the level.")
_BURIED = N_("Something is buried in the ground. Move it, or dig it out.")
_HANGING = N_("A button hangs in the air. Put ground under it.")
_LONE_TIMER = N_("A timer has no button. Put it on one.")
_NO_KEY = N_("There is a lock, but no key. Place one.")
_UNBURIED_ROLES = ("start", "lock", "belt", "fan", "dough", "hazard")


def problems_of(draft: LevelDraft) -> list[Problem]:
    """The draft's problems, with those that stop play first."""
    return [*_errors(draft), *_warnings(draft)]


def _errors(draft: LevelDraft) -> Iterator[Problem]:
    if not (start := draft.cell_of("start")):
        # A map from elsewhere may leave it to the game to find a start.
        yield Problem(_NO_START, stops_play=not draft.tiling.solid_gids)
    elif draft.is_solid(start) or draft.is_solid((start[0], start[1] - 1)):
        yield Problem(_WALLED_IN, start, stops_play=True)
    elif not draft.cell_of("ingredient"):
        ovens = (each for each in draft.things if each.role == "oven" and covers(each, start))
        yield from (Problem(_OVEN_ON_THE_START, each.cell, stops_play=True) for each in ovens)
    counts = Counter[str]()
    for thing in draft.things:
        counts[thing.role] += thing.reach[0] + 1 if thing.role == "fan" else 1
        if counts[thing.role] > MAX_OF_A_CLASS.get(thing.role, counts[thing.role]):
            yield Problem(_TOO_MANY, thing.cell, stops_play=True)


def _warnings(draft: LevelDraft) -> Iterator[Problem]:
    if not draft.cell_of("oven"):
        yield Problem(_NO_OVEN)
    for thing in draft.things:
        if thing.role not in _UNBURIED_ROLES and draft.is_solid(thing.cell):
            yield Problem(_BURIED, thing.cell)
        elif thing.role == "timer" and not draft.piece_at(thing.cell, Stuff.BUTTON):
            yield Problem(_LONE_TIMER, thing.cell)
    for column, row in draft.buttons:
        if not (draft.has_footing((column, row + 1)) or draft.has_footing((column, row))):
            yield Problem(_HANGING, (column, row))
    if (lock := draft.cell_of("lock")) and not draft.cell_of("key"):
        yield Problem(_NO_KEY, lock)
