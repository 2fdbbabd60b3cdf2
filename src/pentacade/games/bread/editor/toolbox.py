"""The tools in the order of their bar, and what the player reads about them."""

from collections.abc import Callable, Mapping, Sequence

from pentacade.games.bread.editor.document import LevelDocument
from pentacade.games.bread.editor.draft import LevelDraft
from pentacade.games.bread.editor.sheets import SCENERY, Stuff
from pentacade.games.bread.editor.strokes import TILE, LevelStroke
from pentacade.games.bread.editor.things import classes, tools_for
from pentacade.games.bread.level import WORLDS
from pentacade.games.bread.names import FOODS
from pentacade.games.bread.rules.layout import Colour
from pentacade.shell.texts import N_, _
from pentacade.shell.workshop.editor.tools import ERASE, MOVE, SELECT, TRY_HERE, TURN
from pentacade.sim.input import Cell

_THING_SLOTS = (
    ("start",),
    ("oven",),
    ("ingredient",),
    ("flavouring",),
    ("key", "lock"),
    ("checkpoint", "life"),
    ("enemy", "cricket", "rival"),
    ("hazard", "dough"),
    ("belt", "fan", "lift"),
)
"""The other classes share the next slot."""
_MAX_OWN_TILES = 200

_DESCRIPTIONS = {
    MOVE: N_("Move: drag a thing, the end of a belt, or the level itself."),
    ERASE: N_("Erase: take away a thing, or dig out cells. A hole in the bottom row is a pit."),
    TURN: N_("Adjust: turn or set a thing, flip scenery, or have a button start pressed."),
    TRY_HERE: N_("Try from here: choose a cell, and play from there."),
    Stuff.GROUND: N_("Ground: drag to build. It finds its own edges and scenery."),
    Stuff.SHELF: N_("Shelf: it can be stood on, and jumped through from below."),
    Stuff.LADDER: N_("Ladder: drag it up or down."),
    Stuff.LIQUID: N_("Liquid: only for show, at the bottom of a pit."),
    Stuff.BARRIER: N_("Barrier: solid, unless its colour is open."),
    Stuff.BUTTON: N_("Button: landing on it opens its colour and shuts the others."),
    TILE: N_("Scenery: only for show."),
    "start": N_("Start: where the baker begins."),
    "oven": N_("Oven: the goal, once every ingredient is in hand."),
    "ingredient": N_("{food}: an ingredient, which must be fetched."),
    "flavouring": N_("{food}: a flavouring, for those who take the hard way."),
    "key": N_("Key: opens one lock."),
    "lock": N_("Lock: drag for a door. Locks that touch open together."),
    "checkpoint": N_("Checkpoint: the baker returns here after losing a life."),
    "life": N_("Life: one more try."),
    "enemy mould": N_("Mould: crawls to and fro, and can be stomped."),
    "enemy wasp": N_("Wasp: flies to and fro, and cannot be stomped."),
    "enemy toast": N_("Toast: hops at the baker, and can be stomped."),
    "enemy weevil": N_("Weevil: scurries to and fro, and cannot be stomped."),
    "enemy icicle": N_("Icicle: hang it under a ceiling. It falls when the baker passes."),
    "cricket": N_("Cricket: hops on the beat, and presses the buttons that it lands on."),
    "rival": N_("Rival: presses buttons as he hops. The oven waits until he falls or is shut in."),
    "hazard": N_("Spikes: drag them along a floor."),
    "dough": N_("Dough: rises from its row while its colour is open."),
    "belt": N_("Belt: drag for a long one. It runs while its colour is open."),
    "fan": N_("Fan: lifts the baker while its colour is open."),
    "lift": N_("Lift: travels while its colour is open. Adjust sets where."),
    "crate": N_("Crate: it can be pushed, and presses a button that it falls on."),
    "timer": N_("Timer: put it on a button, which then springs back."),
    "bell": N_("Bell: a touch sends crates and crickets back to their places."),
}
_OWN_TILE = N_("A tile from this map’s own tileset.")


class LevelToolbox:
    """The `Toolbox` of the level editor."""

    sounds: Mapping[str, str] = {
        ERASE: "knead",
        MOVE: "step",
        TURN: "page",
        SELECT: "ui/toggle",
        "": "land",
    }

    def __init__(self, document: LevelDocument, adjust: Callable[[int], object]) -> None:
        self._sheets, self._adjust = document.opened.tiling.sheets, adjust
        self._own = [f"{TILE} {gid}" for gid in document.own_gids[:_MAX_OWN_TILES]]
        self._slots = {world: self._slots_in(world) for world in WORLDS}

    def slots(self, draft: LevelDraft) -> Sequence[Sequence[str]]:
        return self._slots[draft.world]

    def describe(self, tool: str) -> str:
        word, _space, kind = tool.partition(" ")
        if tool in self._own:
            return _(_OWN_TILE)
        sentence = _(_DESCRIPTIONS.get(tool) or _DESCRIPTIONS[word])
        return sentence.format(food=_(FOODS.get(kind, "")))

    def stroke(self, draft: LevelDraft, tool: str, cell: Cell) -> LevelStroke:
        return LevelStroke(draft, tool, cell, self._adjust)

    def _slots_in(self, world: str) -> list[list[str]]:
        """A level's own world comes first in each slot, so the tools follow a change of world."""
        worlds = sorted(WORLDS, key=lambda each: each != world)
        listed = {role for roles in _THING_SLOTS for role in roles}
        rest = [role for role in classes() if role not in listed]
        terrain = Stuff.GROUND, Stuff.SHELF, Stuff.LADDER
        slots = [
            *([tool] for tool in (MOVE, SELECT, ERASE, TURN)),
            *([f"{stuff} {each}" for each in worlds] for stuff in terrain),
            *([f"{stuff} {each}" for each in Colour] for stuff in (Stuff.BARRIER, Stuff.BUTTON)),
            *(
                [tool for role in roles for tool in tools_for(role)]
                for roles in (*_THING_SLOTS, rest)
            ),
            [tool for style in (world, "", *worlds[1:]) for tool in self._scenery_of(style)],
            [TRY_HERE],
        ]
        slots[-2] += self._own
        return slots

    def _scenery_of(self, style: str) -> list[str]:
        pieces = self._sheets.pieces.items()
        tiles = [f"{TILE} {gid}" for gid, at in pieces if at.style == style and at.stuff in SCENERY]
        return [*tiles, f"{Stuff.LIQUID} {style}"] if style else tiles
