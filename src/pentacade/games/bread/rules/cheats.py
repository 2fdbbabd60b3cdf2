"""The console's commands: `give life`, `give key` and `give ingredients`."""

from typing import TYPE_CHECKING

from pentacade.games.bread.rules.layout import Item, Sort
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.bread.rules.world import BreadWorld


def obey(world: "BreadWorld", command: str, events: list[Event]) -> None:
    """Keys and ingredients are the level's own, fetched from wherever they lie."""
    match command.lower().split():
        case ["give", "life"]:
            world.gain_life()
        case ["give", "key"]:
            for key in _still_lying(world, Sort.KEY)[:1]:
                world.take(key, events)
        case ["give", "ingredients"]:
            for ingredient in _still_lying(world, Sort.INGREDIENT):
                world.take(ingredient, events)


def _still_lying(world: "BreadWorld", sort: Sort) -> list[Item]:
    return [item for item in world.layout.items_of(sort) if not world.has(item)]
