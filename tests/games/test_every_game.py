"""What holds for every game in the catalogue, in each of its modes."""

import ast
from dataclasses import fields, is_dataclass
from itertools import islice
from random import Random

import pytest

from pentacade.catalogue import GAMES
from pentacade.shell.assets import PACKAGE_FOLDER
from pentacade.sim.input import Input
from pentacade.sim.replay import Replay, read_replay, write_replay
from pentacade.sim.script import expand
from pentacade.sim.snapshot import digest, snapshot
from tests.support.player import Player

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
each_mode = pytest.mark.parametrize(
    ("game", "mode"),
    [pytest.param(game, mode, id=f"{game.id}-{mode}") for game in GAMES for mode in game.modes],
)


def bot_run(game, mode, ticks):
    setup = game.setup(mode=mode, seed=11)
    run = game.start(setup)
    run.play(islice(run.inputs_of(game.bot(setup)), ticks))
    return run


def random_inputs(chance):
    while True:
        axes = chance.randint(-16, 16), chance.randint(-16, 16)
        place = chance.choice([None, (chance.randint(-2, 30), chance.randint(-2, 14))])
        command = chance.choice(["", "", "nonsense", "give", "give simple many"])
        given = Input(chance.randrange(64), 0, *axes, chance.randint(0, 9), place, command)
        yield from [given] * chance.randint(1, 20)


def changeable_parts(state):
    if isinstance(state, list | dict | bytearray):
        yield state
    if isinstance(state, list | tuple | dict):
        for part in state.values() if isinstance(state, dict) else state:
            yield from changeable_parts(part)
    elif is_dataclass(state):
        if not state.__dataclass_params__.frozen:
            yield state
        for field in fields(state):
            if not field.metadata.get("shared"):
                yield from changeable_parts(getattr(state, field.name))


@each_mode
def test_a_clone_forgets_no_field_shares_nothing_and_plays_on_alike(game, mode):
    world = bot_run(game, mode, 200).world
    clone = world.clone()
    assert snapshot(clone) == snapshot(world)
    assert not {*map(id, changeable_parts(world))} & {*map(id, changeable_parts(clone))}
    for given in islice(random_inputs(Random(1)), 300):
        assert clone.step(given) == world.step(given)
    assert digest(clone) == digest(world)


@each_mode
def test_a_replay_of_the_bot_and_then_of_nonsense_gives_the_same_summary(game, mode):
    run = bot_run(game, mode, 300)
    run.play(islice(random_inputs(Random(2)), 600))
    replay = read_replay(write_replay(Replay.of(run)), "replay")
    again = game.start(replay.setup)
    again.play(expand(replay.spans))
    assert game.can_replay(replay)
    assert again.summary() == run.summary()


@each_game
def test_rules_hold_no_floats(game):
    folder = PACKAGE_FOLDER / "games" / game.id
    paths = [*folder.glob("rules.py"), *folder.glob("rules/**/*.py")]
    assert paths
    for path in paths:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            is_float = isinstance(node, ast.Constant) and isinstance(node.value, float)
            assert not is_float, f"{path.name}:{node.lineno}"
            assert not isinstance(node, ast.Div), path.name


@each_game
@pytest.mark.parametrize(("confirm", "pause"), [("Enter", "Escape"), ("PadA", "PadStart")])
def test_one_button_leads_from_the_launcher_into_play(game, confirm, pause):
    player = Player(games=[game])
    for _ in range(40):
        if player.screen == "play":
            break
        player.press(confirm)
        player.wait(0.5)
    player.wait(0.2)
    assert (player.screen, player.summary["game"]) == ("play", game.id)
    player.press(pause)
    assert player.screen == "pause"
