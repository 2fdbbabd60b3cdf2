"""How many blocks of each kind are left, which kind is in hand, and what may be taken back."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pentacade.games.imhotep.rules.layout import KINDS, Kind

MAX_OF_A_KIND = 99
TAKE_BACK_TICKS = 120


class Receipt(NamedTuple):
    """The right to take back the last block placed. It lapses once the block has an effect."""

    family: int
    kind: Kind
    good_until_tick: int


@dataclass(slots=True)
class Stock:
    """The blocks that Imhotep has left to conjure."""

    counts: dict[Kind, int]
    """Holds only the kinds that this room offers, even once they have run out."""
    selected: Kind
    placed: int = 0
    """A portal's two ends count as one, and what was taken back does not count."""
    receipt: Receipt | None = None

    @classmethod
    def of(cls, counts: Mapping[Kind, int]) -> "Stock":
        offered = {kind: counts[kind] for kind in KINDS if counts.get(kind)}
        return cls(offered, next(iter(offered), Kind.SIMPLE))

    def clone(self) -> "Stock":
        return Stock(dict(self.counts), self.selected, self.placed, self.receipt)

    def left(self, kind: Kind) -> int:
        return self.counts.get(kind, 0)

    def give(self, kind: Kind, count: int) -> None:
        self.counts[kind] = min(self.left(kind) + count, MAX_OF_A_KIND)

    def spend(self, kind: Kind) -> None:
        self.counts[kind] -= 1
        self.placed += 1

    def refund(self, kind: Kind) -> None:
        self.give(kind, 1)
        self.placed -= 1
        self.receipt = None

    def note_use(self, family: int) -> None:
        """Record that a block has affected something, so that it cannot be taken back."""
        if self.receipt and self.receipt.family == family:
            self.receipt = None
