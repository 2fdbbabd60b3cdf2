"""What the player is told as a level begins, and where its pictures lie."""

from dataclasses import dataclass
from pathlib import Path

from pentacade.games.bread.build import level_of
from pentacade.games.bread.campaign import LevelEntry
from pentacade.games.bread.cookbook import Cookbook
from pentacade.games.bread.home import OUR_HOME, Home, folder_with, likeliest_folder
from pentacade.games.bread.level import BreadLevel
from pentacade.games.bread.names import MEDAL_AIMS, WORLDS
from pentacade.games.bread.orders import ORDERS, Order
from pentacade.games.bread.progress import BreadProgress
from pentacade.shell.game.context import GameContext
from pentacade.shell.texts import _, clock_time
from pentacade.sim.setup import Setup

_LEVELS_THAT_TEACH_KEYS = 3


@dataclass(frozen=True, slots=True)
class Briefing:
    """The level of one run, with what is known of where it comes from."""

    level: BreadLevel
    entry: LevelEntry | None
    """None for a map played by itself, which leaves nothing in the save."""
    caption: str
    title: str
    hint: str
    home: Home
    aim: str
    """The time for the next medal, once the level has been baked."""
    teaches_keys: bool
    teaches_buttons: bool
    is_filled: bool
    """Whether the order has been met before."""

    @property
    def order(self) -> Order | None:
        """The customer's order. Only our own levels have one."""
        return ORDERS.get(self.entry.id) if self.entry and self.home is OUR_HOME else None

    @property
    def book(self) -> Cookbook:
        return Cookbook(self.home.pack.recipes)

    @classmethod
    def of(cls, setup: Setup, progress: BreadProgress, context: GameContext) -> "Briefing":
        level = level_of(setup)
        is_listed = bool(setup.map) == bool(progress.pack)
        entry = next(
            (each for each in progress.entries if is_listed and each.id == setup.level), None
        )
        caption = _(WORLDS[level.world]) if not setup.map else ""
        if entry:
            number = _("Level {number}").format(number=progress.number_of(entry))
            caption = f"{caption} · {number}" if caption else number
        home = _home_of(setup, entry, context)
        words = (level.title, level.hint) if setup.map else (_(level.title), _(level.hint))
        aim = ""
        if entry and progress.is_won(entry) and (medal := progress.next_medal(entry)):
            aim = f"{_(MEDAL_AIMS[medal[0]])} · {clock_time(medal[1])}"
        is_early = not entry or progress.number_of(entry) <= _LEVELS_THAT_TEACH_KEYS
        is_first = (
            entry is not None and progress.number_of(entry) == 1 and not progress.is_won(entry)
        )
        is_filled = entry is not None and progress.is_filled(entry)
        return cls(level, entry, caption, *words, home, aim, is_early, is_first, is_filled)


def _home_of(setup: Setup, entry: LevelEntry | None, context: GameContext) -> Home:
    if not setup.map:
        return OUR_HOME
    source, tiled = context.source, level_of(setup).tiled
    my_levels = context.level_files.folder(setup.game)
    if path := entry.path if entry else source.map if source.is_map_of(setup) else None:
        folder: Path | None = path.parent
    elif source.replay_folder:
        folder = likeliest_folder(setup.map, source.replay_folder)
    else:
        folder = folder_with(setup.map, my_levels)
    return Home.of(tiled, folder, is_shared=folder == my_levels)
