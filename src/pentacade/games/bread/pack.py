"""What a pack's own file gives Breadwinner: a name, a hero, a title tune and recipes."""

from dataclasses import dataclass, field, fields
from pathlib import Path

from pentacade.games.bread.cookbook import Recipe
from pentacade.games.bread.rules.recipes import Bread
from pentacade.shell.game.pack import Branding, PackTable
from pentacade.tiled.node import quoted

MAX_RECIPES, MAX_NEEDS, MAX_HERO_FRAMES = 24, 3, 64
_KEYS = (*(each.name for each in fields(Branding)), "hero", "hero_frames", "music", "recipes")


@dataclass(frozen=True, slots=True)
class Pack:
    """The content of a `pack.toml`. Our own campaign has an empty one."""

    branding: Branding = field(default_factory=Branding)
    hero: Path | None = None
    hero_frames: int = 0
    """The frames in the one row of the hero's picture; 0 if it is laid out like `player.png`."""
    music: Path | None = None
    recipes: tuple[Recipe, ...] = ()


def read_pack(folder: Path) -> Pack:
    """What a folder's `pack.toml` says. Raises `InputError` if it has a mistake in it."""
    table = PackTable.of(folder)
    table.allow_only(_KEYS)
    recipes = tuple(map(_read_recipe, table.tables("recipes", MAX_RECIPES)))
    ids = [each.bread.id for each in recipes]
    if twice := next((each for each in recipes if ids.count(each.bread.id) > 1), None):
        raise table.refuse(f"two recipes are called {quoted(twice.name)}; rename one")
    hero = table.picture("hero"), table.count("hero_frames", MAX_HERO_FRAMES)
    return Pack(Branding.of(table), *hero, table.sound("music"), recipes)


def _read_recipe(table: PackTable) -> Recipe:
    table.allow_only(("name", "needs", "picture", "note"))
    if not (name := table.text("name")):
        raise table.refuse('a recipe has no name; add a line like name = "Banana Bread"')
    needs = tuple(dict.fromkeys(each.lower() for each in table.texts("needs", MAX_NEEDS)))
    bread = Bread(f"own {name.lower()}", needs)
    return Recipe(bread, name, table.text("note"), table.picture("picture"))
