"""Our rooms, in the order they are played."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from pentacade.games.imhotep.folders import room_paths
from pentacade.games.imhotep.level import ImhotepLevel, make_level
from pentacade.shell import game
from pentacade.sim.errors import InputError
from pentacade.tiled.files import read_tiled


@dataclass(frozen=True)
class Entry:
    path: Path

    @property
    def id(self) -> str:
        return self.path.stem

    @cached_property
    def level(self) -> ImhotepLevel:
        """Read when first asked for, so that starting one room does not read them all."""
        return make_level(read_tiled(self.path))

    @property
    def title(self) -> str:
        return self.level.title

    @property
    def cluster(self) -> int:
        return self.level.cluster


@cache
def our_campaign() -> tuple[Entry, ...]:
    return tuple(Entry(path) for path in room_paths())


def our_levels(_mode: str) -> list[game.Level]:
    return [game.Level(entry.id, entry.title) for entry in our_campaign()]


def our_entry(room_id: str) -> Entry:
    entries = {entry.id: entry for entry in our_campaign()}
    if room_id not in entries:
        raise InputError(
            f"Imhotep's Revenge has no room {room_id[:40]!r}; use {', '.join(entries)}."
        )
    return entries[room_id]


def find_entries(names: list[str]) -> list[Entry]:
    """Each name is the id of one of our rooms, or the path of a map. No names mean all of ours."""
    found = [Entry(Path(name)) if Path(name).suffix else our_entry(name) for name in names]
    return found or list(our_campaign())
