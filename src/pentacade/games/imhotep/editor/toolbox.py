"""The tools in the order of their bar, and what the player reads about them."""

from collections.abc import Mapping, Sequence

from pentacade.games.imhotep.editor.draft import RoomDraft
from pentacade.games.imhotep.editor.strokes import RoomStroke
from pentacade.shell.texts import N_, _
from pentacade.shell.workshop.editor.tools import ERASE, MOVE, SELECT, TURN
from pentacade.sim.input import Cell

TOOLS = {
    MOVE: N_("Move: drag a thing, the end of a track, or the room itself."),
    ERASE: N_("Erase: take away a thing, or dig out cells."),
    TURN: N_("Turn: for spikes, dart shooters and the track of a saw."),
    "solid": N_("Stone: drag to build. A gap in the bottom row is a pit."),
    "cracked": N_("Cracked stone: an exploding block breaks it."),
    "spikes": N_("Spikes: they point away from stone, until you turn them."),
    "ward": N_("Ward: air where no block can be placed."),
    "start": N_("Start: where Imhotep comes in."),
    "door": N_("Door: his way out."),
    "saw": N_("Saw: press for a still one, or drag to give it a track."),
    "shooter": N_("Dart shooter: set it in a wall, a floor or a ceiling."),
    "snake": N_("Snake: drag along a floor to mark its territory."),
    "ankh": N_("Ankh: gives back health."),
    "scarab": N_("Scarab: one prize, for those who take the hard way."),
    "torch": N_("Torch: the only light. One in six columns is enough."),
    "column": N_("Column: decoration. Drag from the floor to the ceiling."),
    "jar": N_("Jar: decoration."),
    "sarcophagus": N_("Sarcophagus: decoration. Nobody is in."),
    "winged-sun": N_("Winged sun: decoration, best over the door."),
    "bats": N_("Bats: decoration, for under a ceiling."),
}

_SLOTS = [(tool,) for tool in dict.fromkeys((MOVE, SELECT, *TOOLS))]


class RoomToolbox:
    """The `Toolbox` of the room editor."""

    sounds: Mapping[str, str] = {
        ERASE: "take-back",
        MOVE: "step",
        TURN: "select",
        SELECT: "select",
        "": "place",
    }

    def slots(self, draft: RoomDraft) -> Sequence[Sequence[str]]:
        return _SLOTS

    def describe(self, tool: str) -> str:
        return _(TOOLS[tool])

    def stroke(self, draft: RoomDraft, tool: str, cell: Cell) -> RoomStroke:
        return RoomStroke(draft, tool, cell)
