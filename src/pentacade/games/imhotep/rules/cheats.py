"""The console's commands: `heal`, and `give KIND N`. Anything else does nothing."""

import re
from typing import TYPE_CHECKING

from pentacade.games.imhotep.rules.layout import KINDS, Kind

if TYPE_CHECKING:
    from pentacade.games.imhotep.rules.world import ImhotepWorld

GIVE_ARGUMENTS = rf"({'|'.join(KINDS)}) ([1-9][0-9]{{0,8}})"
_GIVE = re.compile(f"give {GIVE_ARGUMENTS}")


def obey(world: "ImhotepWorld", command: str) -> None:
    words = " ".join(command.lower().split())
    if words == "heal":
        world.heal()
    elif asked := _GIVE.fullmatch(words):
        world.stock.give(Kind(asked[1]), int(asked[2]))
