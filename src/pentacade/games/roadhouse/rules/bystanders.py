"""The regulars, who wander about with their drinks and come to no harm."""

from typing import TYPE_CHECKING

from pentacade.games.roadhouse.rules.grid import HEADINGS, ahead
from pentacade.games.roadhouse.rules.nights import House

if TYPE_CHECKING:
    from pentacade.games.roadhouse.rules.world import BrawlWorld

LOOKS = 7
REST_TICKS = (70, 190)
_STEP_TICKS = 24


def mill_about(world: "BrawlWorld") -> None:
    for bystander in world.bystanders:
        bystander.stride.advance()
        if world.night.house is House.DANCE:
            continue
        bystander.left_ticks -= 1
        if bystander.left_ticks > 0 or bystander.stride.left_ticks:
            continue
        here = bystander.stride.cell
        shunned = [cell for drunk in world.drunks for cell in drunk.path]
        shunned += [ahead(drunk.stride.cell, drunk.facing) for drunk in world.drunks]
        ways = [
            way
            for way in HEADINGS
            if world.is_free(ahead(here, way)) and ahead(here, way) not in shunned
        ]
        if ways:
            bystander.facing = world.dice.pick(ways)
            bystander.stride.start(ahead(here, bystander.facing), _STEP_TICKS)
            bystander.left_ticks = world.dice.between(*REST_TICKS)
