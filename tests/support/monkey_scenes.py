"""Coding Monkey worlds that hold only what a test puts in them. Places are in pixels."""

from pentacade.games.monkey.rules.field import PIXEL
from pentacade.games.monkey.rules.things import STILL, Branch, Thing, Wood
from pentacade.games.monkey.rules.tree import Tree
from pentacade.games.monkey.rules.world import MonkeyWorld
from pentacade.sim.dice import Dice
from pentacade.sim.input import IDLE

_NEVER = 1 << 60


def bare_world():
    """The monkey on the ground, under a tree that grows nothing."""
    return MonkeyWorld(Tree(Dice(0), furnished_y=_NEVER))


def strip_bare(world):
    world.tree = bare_world().tree


def add_branch(world, x, y, wood=Wood.STEADY, swing=STILL):
    branch = Branch(world.tree.new_id(), wood, x * PIXEL, y * PIXEL, 60 * PIXEL, swing)
    world.tree.branches.append(branch)
    return branch


def add_thing(world, kind, x, y, value=0):
    thing = Thing(world.tree.new_id(), kind, x * PIXEL, y * PIXEL, value=value)
    world.tree.things.append(thing)
    return thing


def put_on_monkey(world, kind, value=0):
    return add_thing(world, kind, world.monkey.x // PIXEL, world.monkey.middle_y // PIXEL, value)


def touch(world, kind, value=0):
    put_on_monkey(world, kind, value)
    return world.step(IDLE)


def play(world, ticks, given=IDLE):
    return [event for _ in range(ticks) for event in world.step(given)]


def of_kind(events, kind):
    return [event for event in events if event.kind is kind]
