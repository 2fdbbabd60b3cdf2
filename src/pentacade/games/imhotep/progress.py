"""What the save remembers of the pyramid."""

from collections.abc import Mapping
from typing import NamedTuple

from pentacade.games.imhotep.campaign import RoomEntry, our_campaign
from pentacade.games.imhotep.proofs.stored import our_proofs
from pentacade.games.imhotep.rules import MODES, STORY
from pentacade.games.imhotep.rules.layout import Kind
from pentacade.games.imhotep.rules.world import ImhotepWorld
from pentacade.shell.campaign.medals import Medal, medal_times
from pentacade.shell.campaign.progress import CampaignProgress
from pentacade.shell.store.record import Record


class Bests(NamedTuple):
    """A room's records. None is a record not yet set."""

    escaped: bool
    scarab: bool
    least_blocks: int | None
    least_ticks: int | None
    """In time attack."""
    medal: Medal | None


class ImhotepProgress(CampaignProgress[RoomEntry]):
    """Progress through the pyramid, with scarabs, fewest blocks and what has been told."""

    def __init__(self, save: Record) -> None:
        super().__init__(our_campaign(), save.part("rooms"))
        self._save = save

    def is_won(self, entry: RoomEntry) -> bool:
        return self.record_of(entry).get("escaped", False)

    def medal_times(self, entry: RoomEntry) -> Mapping[Medal, int]:
        return medal_times(our_proofs(entry.id))

    def in_cluster(self, cluster: int) -> list[RoomEntry]:
        return [entry for entry in self.entries if entry.cluster == cluster]

    def label_of(self, entry: RoomEntry) -> str:
        """Its level and its place in that, as in `2-3`."""
        before = self.entries[: self.entries.index(entry)]
        return f"{entry.cluster}-{sum(each.cluster == entry.cluster for each in before) + 1}"

    def bests(self, entry: RoomEntry) -> Bests:
        part = self.record_of(entry)
        blocks, ticks = part.get("least_blocks", -1), self.best_ticks(entry)
        return Bests(
            self.is_won(entry),
            part.get("scarab", False),
            blocks if blocks >= 0 else None,
            ticks if ticks > 0 else None,
            self.medal(entry),
        )

    def has_made_par(self, entry: RoomEntry) -> bool:
        least = self.bests(entry).least_blocks
        return least is not None and least <= entry.level.par

    def record_win(self, entry: RoomEntry, world: ImhotepWorld, *, assisted: bool) -> None:
        """Store a win. An assisted one opens the way on, but sets no record."""
        part = self.record_of(entry)
        part.set("escaped", True)
        if assisted:
            return
        part.keep_best("least_blocks", world.stock.placed)
        if world.has_scarab:
            part.set("scarab", True)
        if world.against_the_clock:
            self.keep_time(entry, world.ticks)

    @property
    def mode(self) -> str:
        """The mode that level select last showed."""
        mode = self._save.get("mode", STORY)
        return mode if mode in MODES else STORY

    @mode.setter
    def mode(self, mode: str) -> None:
        self._save.set("mode", mode)

    def was_told(self, name: str) -> bool:
        """Whether the player has read, or skipped, the story or remark of this name."""
        return name in self._save.get("told", [])

    def note_told(self, name: str) -> None:
        self._save.add("told", str(name))

    def take_lesson(self, kind: Kind) -> bool:
        """Note that a block's lesson is shown, and say whether that is the first time."""
        return self._save.add("told", kind.value)
