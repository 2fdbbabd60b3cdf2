"""Whole moves, from rest to rest, such as a person makes."""

from collections.abc import Iterator
from typing import NamedTuple

from pentacade.sim.input import DOWN, JUMP, LEFT, RIGHT, UP
from pentacade.sim.platformer.tuning import Tuning

MIN_SPAN_TICKS = 8
"""The shortest time for which a move holds the same keys."""
SLACK_TICKS = 3
"""How early or late a person may be."""
LADDER_RANGE_TILES = 4
"""The farthest from a ladder that moves which climb are tried."""


class Move(NamedTuple):
    """A short sequence of held keys that takes the hero from rest to rest."""

    spans: tuple[tuple[int, int], ...]
    """Pairs of ticks and the keys held for them. Then the keys are let go until the hero rests."""

    @property
    def climbs(self) -> bool:
        return any(keys & (UP | DOWN) for _ticks, keys in self.spans)

    @property
    def jumps(self) -> bool:
        return any(keys & JUMP for _ticks, keys in self.spans)

    def mistimed(self) -> Iterator["Move"]:
        """This move with each span in turn a little too long, and a little too short."""
        for place, (ticks, keys) in enumerate(self.spans):
            for error in SLACK_TICKS, -SLACK_TICKS:
                before, after = self.spans[:place], self.spans[place + 1 :]
                yield Move((*before, (ticks + error, keys), *after))


STAND = Move(())
WAITS = (Move(((12, 0),)), Move(((40, 0),)))


def repertoire(tuning: Tuning) -> tuple[Move, ...]:
    """The moves that a search tries. Their timing follows the jump, so they suit any tuning."""

    def move(*spans: tuple[int, int]) -> Move:
        """A move whose lengths are given in percent of the time that a jump takes to rise."""
        timed = ((tuning.rise_ticks * percent // 100, keys) for percent, keys in spans)
        return Move(tuple((max(ticks, MIN_SPAN_TICKS), keys) for ticks, keys in timed))

    moves = [move((0, JUMP)), move((110, JUMP))]
    for way, back in (LEFT, RIGHT), (RIGHT, LEFT):
        walks = (move((percent, way)) for percent in (0, 60, 110, 200, 400))
        leaps = (move((percent, JUMP | way)) for percent in (0, 80, 115, 160, 215, 300))
        moves += [
            *walks,
            *leaps,
            move((0, JUMP | way), (70, way)),  # low and long
            move((60, JUMP), (60, JUMP | way)),  # up, then over
            move((70, JUMP | way), (100, JUMP | back)),  # round an overhang
            move((80, way), (0, 0), (110, back)),  # off a ledge and in under it
            move((0, way), (240, JUMP | way)),  # with a run-up
            move((60, JUMP | way), (160, UP | way)),  # catching a ladder
        ]
    moves += [move((percent, keys)) for keys in (UP, DOWN) for percent in (0, 100, 260)]
    moves.append(move((70, JUMP), (100, UP)))
    return tuple(dict.fromkeys(moves))
