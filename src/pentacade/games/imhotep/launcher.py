"""What the launcher says of a save. It reads no map and imports no rules, to open at once."""

from pentacade.games.imhotep.folders import ROOM_LIST
from pentacade.shell.game import Progress
from pentacade.shell.store.record import Record
from pentacade.shell.texts import _
from pentacade.tiled.listing import listed_ids

GAME_ID = "imhotep"


def launcher_progress(save: Record) -> Progress:
    rooms = [save.part("rooms", room_id) for room_id in listed_ids(ROOM_LIST)]
    escaped = sum(room.get("escaped", False) for room in rooms)
    text = _("{escaped} of {rooms} rooms escaped").format(escaped=escaped, rooms=len(rooms))
    return Progress(text, escaped / len(rooms))
