"""Chance for the rules: SplitMix64, which gives the same numbers on every platform."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


@dataclass(slots=True)
class Dice:
    """A stream of random numbers whose whole state is one integer, at first the seed."""

    state: int

    def clone(self) -> "Dice":
        return Dice(self.state)

    def roll(self) -> int:
        """The next 64 random bits."""
        self.state = bits = (self.state + 0x9E3779B97F4A7C15) & _MASK
        bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
        return bits ^ (bits >> 31)

    def below(self, limit: int) -> int:
        return (self.roll() * limit) >> 64

    def between(self, low: int, high: int) -> int:
        """A number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def pick_weighted(self, options: Sequence[tuple[T, int]]) -> T:
        """One of the options, each as likely as the weight beside it."""
        left = self.below(sum(weight for _option, weight in options))
        for option, weight in options:
            left -= weight
            if left < 0:
                return option
        raise ValueError("no option has any weight")

    def shuffled(self, options: Sequence[T]) -> list[T]:
        pool = list(options)
        return [pool.pop(self.below(len(pool))) for _ in options]
