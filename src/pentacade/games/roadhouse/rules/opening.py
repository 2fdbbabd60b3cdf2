"""Opening time: a fair room, set out at random from a run's seed."""

from pentacade.games.roadhouse.rules import bystanders, door, house, stack
from pentacade.games.roadhouse.rules.cast import Boss, Bystander, Drunk, Hero
from pentacade.games.roadhouse.rules.furniture import KINDS, Thing
from pentacade.games.roadhouse.rules.grid import Stride, apart
from pentacade.games.roadhouse.rules.nights import SURLY, House, is_for_two, night_of
from pentacade.games.roadhouse.rules.rooms import room
from pentacade.games.roadhouse.rules.scoring import Tips
from pentacade.games.roadhouse.rules.world import BrawlWorld
from pentacade.sim.dice import Dice
from pentacade.sim.setup import INVINCIBLE, SEED_LIMIT, Setup

START, PARTNER_START = (2, 3), (2, 5)
_ELBOW_ROOM_CELLS = 3
_BOSS_NAMES = {Boss.BIKER: "Diesel", Boss.SLUGGER: "Slugger", Boss.OWNER: "The Colonel"}
_BOSS_PACE_TICKS = 40


def build_world(setup: Setup) -> BrawlWorld:
    night = night_of(setup)
    score, streak, floored = (
        max(setup.carried.get(key, 0), 0) for key in ("score", "streak", "floored")
    )
    # A streak or a week keeps one seed, and each room of it must still be new.
    dice = Dice(setup.seed + SEED_LIMIT * floored)
    hero = Hero(Stride.at(START), night.hearts)
    world = BrawlWorld(night, room(night.room), dice, hero, Tips(score), streak, floored)
    world.rules_version = setup.rules_version
    world.invincible = INVINCIBLE in setup.assists
    if is_for_two(setup):
        world.partner = Hero(Stride.at(PARTNER_START), night.hearts, seat=1)
    open_up(world)
    return world


def open_up(world: BrawlWorld) -> None:
    """Fill a room that has only its bouncers in it."""
    night = world.night
    _set_out_furniture(world)
    if night.house is House.DANCE:
        _line_up_dancers(world)
    if night.boss:
        world.outside.append(_make_boss(world, night.boss))
    for tempers in night.drunks:
        world.outside.append(door.make_drunk(world, tempers))
    wanted = stack.damage_needed(world, world.outside) * night.supply_percent // 100
    stack.add_supply(world, wanted - sum(KINDS[thing.kind].damage for thing in world.things))
    world.restock_ticks = world.dice.between(*stack.RESTOCK_TICKS)
    for _ in range(min(night.at_once, len(world.outside))):
        door.admit(world)
    if not world.bystanders:
        _seat_bystanders(world)


def _make_boss(world: BrawlWorld, boss: Boss) -> Drunk:
    drunk = door.make_drunk(world, SURLY)
    drunk.boss, drunk.name, drunk.pace_ticks = boss, _BOSS_NAMES[boss], _BOSS_PACE_TICKS
    drunk.health = drunk.full_health = world.night.boss_health
    return drunk


def _line_up_dancers(world: BrawlWorld) -> None:
    looks = world.dice.shuffled(range(bystanders.LOOKS))
    for number in range(world.night.bystanders):
        stride = Stride.at(house.dancer_place(world, number))
        world.bystanders.append(Bystander(world.new_id(), looks[number], stride, 0))


def _set_out_furniture(world: BrawlWorld) -> None:
    for kind in world.night.stock:
        if cell := stack.open_spot(world):
            world.things.append(Thing(world.new_id(), kind, Stride.at(cell)))


def _seat_bystanders(world: BrawlWorld) -> None:
    """Place the regulars, none of them near the bouncer or beside anyone or anything."""
    dice = world.dice
    taken = [thing.stride.cell for thing in world.things]
    taken += [drunk.stride.cell for drunk in world.drunks]
    looks = dice.shuffled(range(bystanders.LOOKS))[: world.night.bystanders]
    for cell in dice.shuffled(list(world.room.steps)):
        alone = all(apart(cell, other) > 1 for other in taken)
        if looks and alone and world.cells_from_heroes(cell) >= _ELBOW_ROOM_CELLS:
            rest_ticks = dice.between(*bystanders.REST_TICKS)
            world.bystanders.append(
                Bystander(world.new_id(), looks.pop(), Stride.at(cell), rest_ticks)
            )
            taken.append(cell)
