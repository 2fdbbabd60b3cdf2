"""The player's way through a campaign: which levels are open, and what the save remembers."""

import zlib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pentacade.games.bread.build import level_of
from pentacade.games.bread.campaign import Campaign, Entry, open_campaign, our_campaign
from pentacade.games.bread.folders import ASSETS
from pentacade.games.bread.level import BreadLevel
from pentacade.games.bread.names import MEDAL_AIMS, WORLDS
from pentacade.games.bread.progress import is_baked
from pentacade.games.bread.proofs.stored import proofs_of
from pentacade.games.bread.rules.layout import Sort
from pentacade.games.bread.rules.world import BreadWorld
from pentacade.shell.campaign.medals import Medal, medal_earned, medal_times
from pentacade.shell.game.source import LevelSource
from pentacade.shell.store.record import Record
from pentacade.shell.texts import _, clock_time
from pentacade.sim.setup import Setup

_LEVELS_THAT_TEACH_KEYS = 3
_open_pack = lru_cache(maxsize=1)(open_campaign)


class Earned(NamedTuple):
    """What a win added to the save."""

    new_recipe: bool = False
    beat_best_time: bool = False
    new_medal: bool = False


class Tour:
    """Our campaign, or a user's pack. Each pack has progress of its own."""

    def __init__(self, save: Record, pack: Path | None) -> None:
        self.pack = pack
        self._campaign: Campaign = _open_pack(pack) if pack else our_campaign()
        self._record = _record_of(self._campaign, save.part("packs")) if pack else save

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self._campaign.entries

    @property
    def breads(self) -> list[str]:
        return self._record.get("breads", [])

    @property
    def baked_count(self) -> int:
        return sum(map(self.is_baked, self.entries))

    @property
    def suggested(self) -> Entry:
        """The first level that is still to be baked."""
        return next((each for each in self.entries if not self.is_baked(each)), self.entries[0])

    def is_baked(self, entry: Entry) -> bool:
        return is_baked(self._part(entry))

    def open_entries(self) -> list[Entry]:
        found, passable = [], True
        for entry in self.entries:
            is_open = passable or self.is_baked(entry)
            if is_open:
                found.append(entry)
            passed = self.is_baked(entry) or self._part(entry).get("skipped", False)
            passable = passed or (is_open and not entry.bars_the_next)
        return found

    def best_ticks(self, entry: Entry) -> int:
        return self._part(entry).get("least_ticks", 0)

    def medal(self, entry: Entry) -> Medal | None:
        ticks = self.best_ticks(entry)
        return medal_earned(proofs_of(entry.id), ticks) if ticks and not self.pack else None

    def next_medal(self, entry: Entry) -> tuple[Medal, int] | None:
        """The least that is still to be won, and its time. A pack has no proofs, so no medals."""
        times, best = {} if self.pack else medal_times(proofs_of(entry.id)), self.best_ticks(entry)
        return next((each for each in reversed([*times.items()]) if not 0 < best <= each[1]), None)

    def flavourings(self, entry: Entry) -> dict[str, bool]:
        """Each one that the level offers, and whether it has ever been baked with there."""
        found: list[str] = self._part(entry).get("flavourings", [])
        return {kind: kind in found for kind in flavourings_in(entry.level)}

    def number_of(self, entry: Entry) -> int:
        return [each.id for each in self.entries].index(entry.id) + 1

    def after(self, entry: Entry) -> Entry | None:
        return next(iter(self.entries[self.number_of(entry) :]), None)

    def skip(self, entry: Entry) -> None:
        self._part(entry).set("skipped", True)
        self._note_the_pack()

    def record_win(self, entry: Entry, world: BreadWorld, *, assisted: bool) -> Earned:
        """An assisted win bakes its bread and opens the way on, but sets no record."""
        part, replayed = self._part(entry), self.best_ticks(entry) > 0
        old_medal = self.medal(entry)
        for item in world.layout.items_of(Sort.FLAVOURING):
            if world.has(item):
                part.add("flavourings", item.kind)
        self._note_the_pack()
        part.set("baked", True)
        new_recipe = self._record.add("breads", world.bread.id)
        if assisted:
            return Earned(new_recipe)
        part.keep_best("score", world.score)
        faster = part.keep_best("least_ticks", world.ticks)
        return Earned(new_recipe, faster and replayed, self.medal(entry) is not old_medal)

    def _note_the_pack(self) -> None:
        if self.pack:
            self._record.add("folders", _folder_key(self.pack))
            known: list[str] = self._record.get("maps", [])
            fresh = [each.level.hash for each in self.entries if each.level.hash not in known]
            self._record.set("maps", known + fresh)

    def _part(self, entry: Entry) -> Record:
        return self._record.part("levels", entry.id)


@dataclass(frozen=True, slots=True)
class Stop:
    """The level of one run, with what is known of where it comes from."""

    level: BreadLevel
    entry: Entry | None
    """None for a map played by itself, which leaves nothing in the save."""
    caption: str
    title: str
    hint: str
    picture_folders: tuple[Path, ...]
    aim: str
    """The time for the next medal, once the level has been baked."""
    teaches_keys: bool
    teaches_buttons: bool

    @classmethod
    def of(cls, setup: Setup, tour: Tour, source: LevelSource) -> "Stop":
        level = level_of(setup)
        on_tour = bool(setup.map) == bool(tour.pack)
        entry = next((each for each in tour.entries if on_tour and each.id == setup.level), None)
        caption = _(WORLDS[level.world]) if not setup.map else ""
        if entry:
            number = _("Level {number}").format(number=tour.number_of(entry))
            caption = f"{caption} · {number}" if caption else number
        path = entry.path if entry else source.map
        folders = _picture_folders(
            path.absolute().parent if path and setup.map else None, tour.pack
        )
        if source.is_mine:
            folders += (ASSETS / "sprites",)
        words = (level.title, level.hint) if setup.map else (_(level.title), _(level.hint))
        aim = ""
        if entry and tour.is_baked(entry) and (medal := tour.next_medal(entry)):
            aim = f"{_(MEDAL_AIMS[medal[0]])} · {clock_time(medal[1])}"
        is_early = not entry or tour.number_of(entry) <= _LEVELS_THAT_TEACH_KEYS
        is_first = entry is not None and tour.number_of(entry) == 1 and not tour.is_baked(entry)
        return cls(level, entry, caption, *words, folders, aim, is_early, is_first)


def flavourings_in(level: BreadLevel) -> list[str]:
    return list(dict.fromkeys(item.kind for item in level.layout.items_of(Sort.FLAVOURING)))


def _picture_folders(maps: Path | None, pack: Path | None) -> tuple[Path, ...]:
    """A replay carries its map but not where that lay, so it is tried with our own pictures."""
    maps = maps or ASSETS / "sprites"
    return maps, (pack or maps.parent) / "sprites", maps / "sprites"


def _record_of(pack: Campaign, packs: Record) -> Record:
    """A pack is known by its folder, which outlasts edits, or after a move by most of its maps."""
    key, records = _folder_key(pack.folder), [packs.part(name) for name in packs.names()]
    for record in records:
        if key in record.get("folders", []):
            return record
    for record in records:
        shared = sum(each.level.hash in record.get("maps", []) for each in pack.entries)
        if 2 * shared > len(pack.entries):
            return record
    return packs.part(key)


def _folder_key(pack: Path) -> str:
    folder = pack.resolve()
    return f"{folder.name}-{zlib.crc32(bytes(folder)):08x}"
