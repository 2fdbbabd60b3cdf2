"""What the launcher says of a save. It reads no map and imports no rules, to open at once."""

from pentacade.games.bread.folders import ASSETS, LIST_FILE, MAPS_FOLDER
from pentacade.shell.game import Progress
from pentacade.shell.store.record import Record
from pentacade.shell.texts import _
from pentacade.tiled.listing import listed_maps


def launcher_progress(save: Record) -> Progress:
    paths = listed_maps(ASSETS / MAPS_FOLDER / LIST_FILE, ASSETS / MAPS_FOLDER)
    baked = sum(is_baked(save.part("levels", path.stem)) for path in paths)
    text = _("{baked} of {levels} loaves baked").format(baked=baked, levels=len(paths))
    return Progress(text, baked / len(paths))


def is_baked(level: Record) -> bool:
    return level.get("baked", False) or level.get("least_ticks", 0) > 0
