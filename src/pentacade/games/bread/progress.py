"""What the save remembers of a campaign: levels baked, flavourings found and recipes."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pentacade.games.bread.campaign import LevelEntry, open_pack, our_campaign
from pentacade.games.bread.cookbook import Cookbook
from pentacade.games.bread.folders import MAPS_FOLDER
from pentacade.games.bread.home import OUR_HOME, Home
from pentacade.games.bread.launcher import is_baked
from pentacade.games.bread.level import BreadLevel
from pentacade.games.bread.proofs.stored import proofs_of
from pentacade.games.bread.rules.layout import Sort
from pentacade.games.bread.rules.recipes import Bread
from pentacade.games.bread.rules.world import BreadWorld
from pentacade.shell.campaign.medals import Medal, medal_times
from pentacade.shell.campaign.progress import CampaignProgress
from pentacade.shell.store.record import Record

_open_pack = lru_cache(maxsize=1)(open_pack)


class Earned(NamedTuple):
    """What a win added to the save."""

    new_recipe: bool = False
    beat_best_time: bool = False
    new_medal: bool = False


class BreadProgress(CampaignProgress[LevelEntry]):
    """Progress in our campaign, or in a user's pack. Each pack has its own."""

    def __init__(self, save: Record, pack: Path | None) -> None:
        entries = _open_pack(pack) if pack else our_campaign()
        record = _pack_record(pack, entries, save.part("packs")) if pack else save
        super().__init__(entries, record.part("levels"))
        self.pack = pack
        self._record = record
        self.home = Home.of(entries[0].level.tiled, pack / MAPS_FOLDER) if pack else OUR_HOME
        foods = {item.kind for each in entries if pack for item in each.level.layout.items}
        self.book = Cookbook(self.home.pack.recipes, foods)

    @property
    def breads(self) -> list[str]:
        return self._record.get("breads", [])

    @property
    def suggested(self) -> LevelEntry:
        """The level that Play opens. Once all are baked, it is the first again."""
        return self.entries[0] if self.won_count == len(self.entries) else super().suggested

    def is_won(self, entry: LevelEntry) -> bool:
        return is_baked(self.record_of(entry))

    def medal_times(self, entry: LevelEntry) -> Mapping[Medal, int]:
        """The ticks that earn each medal. A pack has no proofs, so it has none."""
        return {} if self.pack else medal_times(proofs_of(entry.id))

    def flavourings(self, entry: LevelEntry) -> dict[str, bool]:
        """Each flavouring of the level, and whether it has ever been baked with there."""
        found: list[str] = self.record_of(entry).get("flavourings", [])
        return {kind: kind in found for kind in flavourings_in(entry.level)}

    def bread_with(self, entry: LevelEntry, flavourings: Iterable[str]) -> Bread:
        """What a level bakes with these and its ingredients, which a pack's recipe may need."""
        ingredients = entry.level.layout.items_of(Sort.INGREDIENT)
        return self.book.bake({*flavourings, *(item.kind for item in ingredients)})

    def ordered_bread(self, entry: LevelEntry) -> Bread:
        return self.bread_with(entry, self.flavourings(entry))

    def is_filled(self, entry: LevelEntry) -> bool:
        """Whether the level's order has been met. It follows from the save, so old ones count."""
        has_all = self.is_won(entry) and all(self.flavourings(entry).values())
        return has_all and self.ordered_bread(entry).id in self.breads

    def skip(self, entry: LevelEntry) -> None:
        super().skip(entry)
        self._note_the_pack()

    def record_win(self, entry: LevelEntry, world: BreadWorld, *, assisted: bool) -> Earned:
        """Store a win. An assisted one bakes its bread and opens the way on, but sets no record."""
        part, replayed = self.record_of(entry), self.best_ticks(entry) > 0
        old_medal = self.medal(entry)
        for item in world.layout.items_of(Sort.FLAVOURING):
            if world.has(item):
                part.add("flavourings", item.kind)
        self._note_the_pack()
        part.set("baked", True)
        new_recipe = self._record.add("breads", self.book.bread_of(world).id)
        if assisted:
            return Earned(new_recipe)
        part.keep_best("score", world.score)
        faster = self.keep_time(entry, world.ticks)
        return Earned(new_recipe, faster and replayed, self.medal(entry) is not old_medal)

    def _note_the_pack(self) -> None:
        if self.pack:
            self._record.add("folders", _folder_key(self.pack))
            known: list[str] = self._record.get("maps", [])
            fresh = [each.level.hash for each in self.entries if each.level.hash not in known]
            self._record.set("maps", known + fresh)


def flavourings_in(level: BreadLevel) -> list[str]:
    return list(dict.fromkeys(item.kind for item in level.layout.items_of(Sort.FLAVOURING)))


def _pack_record(pack: Path, entries: Sequence[LevelEntry], packs: Record) -> Record:
    """A pack's part of the save, found by its folder or, after a move, by most of its maps."""
    key, records = _folder_key(pack), [packs.part(name) for name in packs.names()]
    for record in records:
        if key in record.get("folders", []):
            return record
    for record in records:
        shared = sum(each.level.hash in record.get("maps", []) for each in entries)
        if 2 * shared > len(entries):
            return record
    return packs.part(key)


def _folder_key(pack: Path) -> str:
    folder = pack.resolve()
    return f"{folder.name}-{zlib.crc32(bytes(folder)):08x}"
