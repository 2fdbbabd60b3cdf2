"""Where our rooms lie."""

from pathlib import Path

from pentacade.tiled.listing import listed_maps

ASSETS = Path(__file__).parent / "assets"
ROOMS = ASSETS / "rooms"
ROOM_LIST = ROOMS / "rooms.txt"


def room_paths() -> list[Path]:
    """Our maps, in the order they are played."""
    return listed_maps(ROOM_LIST, ROOMS)
