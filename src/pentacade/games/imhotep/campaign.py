"""Our rooms, in the order they are played."""

from functools import cache
from pathlib import Path

from pentacade.games.imhotep.folders import room_paths
from pentacade.games.imhotep.level import FIRST_TRIAL, ImhotepLevel, make_level
from pentacade.shell import game
from pentacade.shell.campaign.entries import CampaignEntry, as_level, find_entry
from pentacade.tiled.files import read_tiled


class RoomEntry(CampaignEntry[ImhotepLevel]):
    """One room of the pyramid."""

    def read(self) -> ImhotepLevel:
        return make_level(read_tiled(self.path))

    @property
    def cluster(self) -> int:
        return self.level.cluster

    @property
    def is_a_trial(self) -> bool:
        """Whether it is one of the Architect's Trials, which follow the ending."""
        return self.cluster >= FIRST_TRIAL


@cache
def our_campaign() -> tuple[RoomEntry, ...]:
    return tuple(RoomEntry(path) for path in room_paths())


def our_levels(_mode: str) -> list[game.Level]:
    return [as_level(entry) for entry in our_campaign()]


def our_entry(room_id: str) -> RoomEntry:
    return find_entry(our_campaign(), room_id, "Imhotep's Revenge has no room")


def find_entries(names: list[str]) -> list[RoomEntry]:
    """The rooms with these ids or paths, or all of ours if none is named."""
    found = [RoomEntry(Path(name)) if Path(name).suffix else our_entry(name) for name in names]
    return found or list(our_campaign())
