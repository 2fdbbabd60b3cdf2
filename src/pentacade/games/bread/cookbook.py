"""The breads that can be baked and what they are called: ours, or with a pack's own recipes."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from pentacade.games.bread import names
from pentacade.games.bread.rules.recipes import BREADS, Bread, bake
from pentacade.games.bread.rules.world import BreadWorld
from pentacade.shell.texts import _


class Recipe(NamedTuple):
    """A bread of a pack's own. It may need ingredients as well as flavourings."""

    bread: Bread
    name: str
    note: str
    picture: Path | None


class Cookbook:
    """A list of breads. Which one a run bakes changes nothing in its world."""

    def __init__(
        self, recipes: Sequence[Recipe] = (), foods: Collection[str] | None = None
    ) -> None:
        """Takes a pack's own `recipes`, and keeps only those of ours that its `foods` can make."""
        self._own = {recipe.bread.id: recipe for recipe in recipes}
        taken = {frozenset(recipe.bread.flavourings) for recipe in recipes}
        ours = [each for each in BREADS if frozenset(each.flavourings) not in taken]
        if recipes and foods is not None:
            ours = [each for each in ours if all(food in foods for food in each.flavourings)]
        self.breads = (*ours, *(recipe.bread for recipe in recipes))

    def bake(self, foods: Collection[str]) -> Bread:
        return bake(foods, self.breads)

    def bread_of(self, world: BreadWorld) -> Bread:
        """What the food in hand would bake."""
        if not self._own:
            return world.bread
        return self.bake({item.kind for item in world.layout.items if world.has(item)})

    def name(self, bread: Bread) -> str:
        return own.name if (own := self._own.get(bread.id)) else _(names.BREADS[bread.id])

    def note(self, bread: Bread) -> str:
        return own.note if (own := self._own.get(bread.id)) else _(names.TASTING_NOTES[bread.id])


def food_name(kind: str) -> str:
    """What an ingredient or a flavouring is called on screen. A maker's own is not translated."""
    if kind in names.FOODS:
        return _(names.FOODS[kind])
    sort, _space, gid = kind.partition(" ")
    if gid.isdigit() and sort in ("ingredient", "flavouring"):
        return _("Ingredient") if sort == "ingredient" else _("Flavouring")
    return kind[:1].upper() + kind[1:]
