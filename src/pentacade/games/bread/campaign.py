"""A folder of levels in the order they are played: our own, or a user's pack."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pentacade.games.bread.folders import ASSETS, LIST_FILE, MAPS_FOLDER
from pentacade.games.bread.level import BreadLevel, is_map, read_level
from pentacade.shell import game
from pentacade.sim.errors import InputError
from pentacade.tiled.listing import listed_maps

MOST_LEVELS = 500


@dataclass(frozen=True, slots=True)
class Entry:
    path: Path
    level: BreadLevel

    @property
    def id(self) -> str:
        return self.path.stem

    @property
    def title(self) -> str:
        return self.level.title

    @property
    def world(self) -> str:
        return self.level.world

    @property
    def bars_the_next(self) -> bool:
        """A level without an oven may have no way to its edge, so it holds nobody back."""
        return bool(self.level.layout.ovens)


@dataclass(frozen=True, slots=True)
class Campaign:
    folder: Path
    entries: tuple[Entry, ...]


def open_campaign(folder: Path) -> Campaign:
    """Reads every level, so that a fault in any of them is told before play begins."""
    entries = (Entry(path, read_level(path)) for path in level_paths(folder))
    return Campaign(folder, tuple(entries))


@cache
def our_campaign() -> Campaign:
    return Campaign(ASSETS, tuple(our_entry(path.stem) for path in level_paths(ASSETS)))


@cache
def our_entry(level_id: str) -> Entry:
    paths = {path.stem: path for path in level_paths(ASSETS)}
    if level_id not in paths:
        raise InputError(f"Breadwinner has no level {level_id[:40]!r}; use {', '.join(paths)}.")
    return Entry(paths[level_id], read_level(paths[level_id]))


def our_levels(_mode: str) -> list[game.Level]:
    return [game.Level(each.id, each.title) for each in our_campaign().entries]


def pack_levels(folder: Path) -> list[game.Level]:
    return [game.Level(each.id, each.title, each.path) for each in open_campaign(folder).entries]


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
    except OSError as fault:
        raise InputError(
            f"{fault.filename or maps} cannot be read ({fault.strerror}); check its permissions."
        ) from None
    if not paths:
        raise InputError(f"{listing or maps} has no levels in it; add a map saved by Tiled.")
    if len(paths) > MOST_LEVELS:
        raise InputError(f"{listing or maps} has over {MOST_LEVELS} levels; split the pack.")
    ids = [path.stem for path in paths]
    if repeated := next((each for each in ids if ids.count(each) > 1), None):
        raise InputError(
            f"{listing or maps} has two levels called {repeated!r}; rename or remove one of them."
        )
    return paths


def _in_name_order(maps: Path) -> list[Path]:
    """A level that is there both as TMX and as its JSON export counts once."""
    found = [path for path in maps.iterdir() if not path.name.startswith(".") and is_map(path)]
    found.sort(key=lambda path: (path.stem.lower(), path.name))
    by_id: dict[str, Path] = {}
    for path in found:
        by_id.setdefault(path.stem, path)
    return list(by_id.values())
