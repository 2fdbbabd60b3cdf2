"""What the launcher says of a save. It reads no map and imports no rules, to open at once."""

from pentacade.games.bread.folders import ASSETS, LIST_FILE, MAPS_FOLDER
from pentacade.shell.game import Progress
from pentacade.shell.store.record import Record
from pentacade.shell.texts import _
from pentacade.tiled.listing import listed_ids


def launcher_progress(save: Record) -> Progress:
    ids = listed_ids(ASSETS / MAPS_FOLDER / LIST_FILE)
    baked = sum(is_baked(save.part("levels", level_id)) for level_id in ids)
    text = _("{baked} of {levels} loaves baked").format(baked=baked, levels=len(ids))
    return Progress(text, baked / len(ids))


def is_baked(level: Record) -> bool:
    return level.get("baked", False) or level.get("least_ticks", 0) > 0
