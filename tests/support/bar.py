"""A Roadhouse room drawn in ASCII, to be played with a script."""

from dataclasses import replace

from pentacade.games.roadhouse.rules import door
from pentacade.games.roadhouse.rules.cast import Act, Bystander, Hero, Temper
from pentacade.games.roadhouse.rules.furniture import Thing
from pentacade.games.roadhouse.rules.grid import Stride
from pentacade.games.roadhouse.rules.nights import WEEK
from pentacade.games.roadhouse.rules.rooms import room
from pentacade.games.roadhouse.rules.scoring import Tips
from pentacade.games.roadhouse.rules.world import BrawlWorld
from pentacade.sim.dice import Dice
from pentacade.sim.script import expand, read_script

FOREVER = 1_000_000
KICK = "1 action\n80"
_THINGS = {"c": "chair", "s": "stool", "o": "ball", "x": "crate", "k": "keg", "a": "amp"}
_TEMPERS = {"D": Temper.SURLY, "C": Temper.CHARGER, "U": Temper.DUCKER, "S": Temper.SHOVER}


def bar(*rows, health=20, stack=("chair",), still=True, seed=0, **night):
    """Rows of the saloon from row 2 down, where it is bare. P is Patrick, E Dee and B a bystander.

    A drunk who is `still` stands as if he had just come in. The stack is not tossed.
    """
    night = replace(WEEK["monday"], health=(health, health), pace_ticks=(60, 60), **night)
    world = BrawlWorld(night, room("saloon"), Dice(seed), Hero(Stride.at((0, 0)), 4), Tips())
    world.stack, world.restock_ticks = list(stack), FOREVER
    for row, marks in enumerate(rows, 2):
        for column, mark in enumerate(marks):
            stride = Stride.at((column, row))
            if mark == "P":
                world.hero.stride = stride
            elif mark == "E":
                world.partner = Hero(stride, 4, seat=1)
            elif mark == "B":
                world.bystanders.append(Bystander(world.new_id(), 0, stride, FOREVER))
            elif mark in _THINGS:
                world.things.append(Thing(world.new_id(), _THINGS[mark], stride))
            elif mark in _TEMPERS:
                drunk = replace(door.make_drunk(world, (_TEMPERS[mark],)), stride=stride)
                drunk.begin(*((Act.ARRIVING, FOREVER) if still else (Act.SWAYING, 10)))
                world.drunks.append(drunk)
    return world


def play(world, script):
    """The kinds of all that happened."""
    return [event.kind for given in expand(read_script(script)) for event in world.step(given)]


def place(someone):
    return someone.stride.cell
