"""A folder of levels in the order they are played: our own, or a user's pack."""

from functools import cache
from pathlib import Path

from pentacade.games.bread.folders import ASSETS, LIST_FILE, MAPS_FOLDER
from pentacade.games.bread.level import BreadLevel, is_map, read_level
from pentacade.games.bread.pack import read_pack
from pentacade.shell import game
from pentacade.shell.campaign.entries import CampaignEntry, as_level, find_entry
from pentacade.sim.errors import InputError
from pentacade.tiled.listing import listed_maps

MAX_LEVELS = 500


class LevelEntry(CampaignEntry[BreadLevel]):
    """One level of ours or of a pack."""

    def read(self) -> BreadLevel:
        return read_level(self.path)

    @property
    def world(self) -> str:
        return self.level.world

    @property
    def bars_the_next(self) -> bool:
        """Whether it must be won to go on. One without an oven may have no way to its edge."""
        return bool(self.level.layout.ovens)


def open_pack(folder: Path) -> tuple[LevelEntry, ...]:
    """A pack's levels. All are read now, so that an error in any is told before play begins."""
    entries = tuple(map(LevelEntry, level_paths(folder)))
    read_pack(folder)
    for entry in entries:
        entry.level  # noqa: B018
    return entries


@cache
def our_campaign() -> tuple[LevelEntry, ...]:
    return tuple(map(LevelEntry, level_paths(ASSETS)))


def our_entry(level_id: str) -> LevelEntry:
    return find_entry(our_campaign(), level_id, "Breadwinner has no level")


def our_levels(_mode: str) -> list[game.Level]:
    return [as_level(each) for each in our_campaign()]


def pack_levels(folder: Path) -> list[game.Level]:
    return [game.Level(each.id, each.title, each.path) for each in open_pack(folder)]


def level_paths(folder: Path) -> list[Path]:
    """The maps that `tilesets/levels.txt` lists, or without it all of them in name order."""
    maps = folder / MAPS_FOLDER
    try:
        if not maps.is_dir():
            raise InputError(
                f"{folder} has no {MAPS_FOLDER} folder; name the folder that holds "
                f"{MAPS_FOLDER}/ and sprites/."
            )
        listing = next(
            (at / LIST_FILE for at in (maps, folder) if (at / LIST_FILE).is_file()), None
        )
        paths = listed_maps(listing, maps) if listing else _in_name_order(maps)
    except OSError as error:
        raise InputError(
            f"{error.filename or maps} cannot be read ({error.strerror}); check its permissions."
        ) from None
    if not paths:
        raise InputError(f"{listing or maps} has no levels in it; add a map saved by Tiled.")
    if len(paths) > MAX_LEVELS:
        raise InputError(f"{listing or maps} has over {MAX_LEVELS} levels; split the pack.")
    ids = [path.stem for path in paths]
    if repeated := next((each for each in ids if ids.count(each) > 1), None):
        raise InputError(
            f"{listing or maps} has two levels called {repeated!r}; rename or remove one of them."
        )
    return paths


def _in_name_order(maps: Path) -> list[Path]:
    """A folder's maps. A level that is there both as TMX and as its JSON export counts once."""
    found = [path for path in maps.iterdir() if not path.name.startswith(".") and is_map(path)]
    found.sort(key=lambda path: (path.stem.lower(), path.name))
    by_id: dict[str, Path] = {}
    for path in found:
        by_id.setdefault(path.stem, path)
    return list(by_id.values())
