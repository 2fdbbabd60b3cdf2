"""Lifts. One sets off when the hero boards it with its colour open, and winds back when he goes."""

from typing import NamedTuple

from pentacade.games.bread.rules.machinery import Lift
from pentacade.sim.input import Cell
from pentacade.sim.platformer.body import Body
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.units import TICKS_PER_SECOND

SPEED = TILE * 4 // TICKS_PER_SECOND
_RETURN_SPEED = 2 * SPEED
_PAUSE_TICKS = 18
"""Before it sets off either way: time to get both feet on, or to change one's mind."""
_HEADROOM = 3 * TILE
"""A hero who jumps no higher than this over the deck has not left it."""


class Deck(NamedTuple):
    """The top of a lift, which stops a fall as a shelf does."""

    left: int
    right: int
    y: int

    def spans(self, body: Body) -> bool:
        return self.left - body.half_width < body.x < self.right + body.half_width

    def holds(self, body: Body) -> bool:
        return body.y == self.y and self.spans(body)

    def is_under(self, cell: Cell) -> bool:
        return self.y == (cell[1] + 1) * TILE and self.left <= cell[0] * TILE < self.right


class Trip(NamedTuple):
    """How far along its track a lift is, and where it is bound."""

    distance: int = 0
    outward: bool = False
    paused_ticks: int = 0

    def deck(self, lift: Lift) -> Deck:
        left = lift.cell[0] * TILE + lift.heading[0] * self.distance
        y = lift.cell[1] * TILE + lift.heading[1] * self.distance
        return Deck(left, left + lift.width_tiles * TILE, y)

    def is_over(self, lift: Lift) -> bool:
        end = lift.reach_tiles * TILE if self.outward else 0
        return not self.paused_ticks and self.distance == end

    def carries(self, deck: Deck, hero: Body, is_grounded: bool) -> bool:
        """Whether the hero counts as aboard. Stepping on to other ground ends the ride."""
        if is_grounded or not self.outward:
            return is_grounded and deck.holds(hero) and deck.left <= hero.x <= deck.right
        return deck.spans(hero) and 0 <= deck.y - hero.y < _HEADROOM

    def after_tick(self, lift: Lift, is_wanted: bool) -> "Trip":
        if is_wanted != self.outward:
            if self.paused_ticks < _PAUSE_TICKS:
                return Trip(self.distance, self.outward, self.paused_ticks + 1)
            return Trip(self.distance, is_wanted)
        if is_wanted:
            return Trip(min(self.distance + SPEED, lift.reach_tiles * TILE), True)
        return Trip(max(self.distance - _RETURN_SPEED, 0))
