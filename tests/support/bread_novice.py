"""A Breadwinner player who never plans: he presses whichever button comes next.

He first takes every ingredient that he can get to, and the oven if it is lit. Only then does he go
to the nearest thing that he has not tried yet: a button to land on, a crate to push or a cricket to
stomp. He never slips, and meets no pest but the crickets. He gives up when nothing new is in reach.
"""

import heapq
from dataclasses import replace
from itertools import count

from pentacade.games.bread.proofs.solver import DEFAULT_BUDGET_TICKS, search_parts
from pentacade.games.bread.proofs.works_problem import setting_of
from pentacade.games.bread.rules.world import BreadWorld
from pentacade.sim.input import DOWN, JUMP, LEFT, RIGHT, UP
from pentacade.sim.platformer.grid import LADDER, TILE
from pentacade.sim.world import Outcome
from pentacade.tools.routes.moves import STAND, Move
from pentacade.tools.routes.validator import Budget

_SIDEWAYS = [(8, 0)], [(24, 0)], [(8, JUMP)], [(24, JUMP)], [(48, JUMP)]
MOVES = [
    *(
        Move(tuple((ticks, keys | way) for ticks, keys in spans))
        for way in (LEFT, RIGHT)
        for spans in _SIDEWAYS
    ),
    *(Move(((14, JUMP), (14, JUMP | way))) for way in (LEFT, RIGHT)),
    *(Move(((ticks, keys),)) for ticks in (16, 60) for keys in (UP, DOWN)),
]
"""Fewer than the search tries, to keep the test short. He needs no fairness, so they go as far."""


def chosen_in(world):
    """The button that is down or, while a cricket's timer runs, the one that will come back."""
    setting = setting_of(world)
    return setting.fallback if setting.hoppers and setting.timer_ticks else world.gates.pressed


class Novice:
    def __init__(self, layout):
        self.problem, self.validator = search_parts(layout, Budget(DEFAULT_BUDGET_TICKS))
        self.moves = [*MOVES, *self.validator.more_moves]
        calm = BreadWorld.starting(replace(self.problem.layout, lairs=()))
        self.world = self.validator.play(calm, STAND).world
        self.tried = []

    def wins(self):
        while self.world.outcome is Outcome.PLAYING:
            if not (found := self.next_step()):
                return False
            self.world, tries = found
            self.tried += tries
        return True

    def next_step(self):
        """The world after the nearest food or else the nearest new try, and what was tried."""
        order, seen, nearest_try = count(), set(), None
        waiting = [(0, next(order), self.world, [])]
        while waiting:
            ticks, _order, world, tries = heapq.heappop(waiting)
            has_food = world.missing_ingredients < self.world.missing_ingredients
            if world.outcome is Outcome.WON or (has_food and not tries):
                return world, tries
            place = world.hero.x // TILE, world.hero.y // TILE, self.problem.switches(world)
            if tries:
                if not nearest_try and any(each not in self.tried for each in tries):
                    nearest_try = world, tries
            elif place not in seen:
                seen.add(place)
                for end, length, tried in self.moves_from(world):
                    heapq.heappush(waiting, (ticks + length, next(order), end, tried))
        return nearest_try

    def moves_from(self, world):
        column, row = world.hero.cell
        around = [(column + x, row + y) for x in range(-3, 4) for y in (-1, 0, 1)]
        can_climb = any(world.grid.at(*cell) & LADDER for cell in around)
        for move in self.moves:
            self.validator.trail.clear()
            if (can_climb or not move.climbs) and (landing := self.validator.play(world, move)):
                yield *landing, list(self.tries_between(world, landing.world))

    def tries_between(self, before, after):
        """What changed beside the hero's trail was his doing, unless he rang a bell."""
        trail, was, now = self.validator.trail, setting_of(before), setting_of(after)
        pressed = chosen_in(after)

        def is_beside_trail(cell):
            return any((cell[0] + across, cell[1]) in trail for across in (-1, 0, 1))

        if pressed and pressed != chosen_in(before) and is_beside_trail(pressed.cell):
            yield "button", pressed.cell
        for place, (crate, later) in enumerate(zip(was.crates, now.crates, strict=True)):
            has_left = later.cell not in (crate.cell, before.layout.machinery.hatches[place])
            if has_left and is_beside_trail(crate.cell):
                yield "crate", crate.cell
        if any(each.is_asleep for each in now.hoppers) > any(
            each.is_asleep for each in was.hoppers
        ):
            yield ("cricket",)
