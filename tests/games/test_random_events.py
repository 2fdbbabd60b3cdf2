"""Random keys, clicks, resizes and focus changes through the whole app.

For a long run, set PENTACADE_RANDOM_FRAMES to the number of frames in all.
"""

import gc
import os
from collections import Counter
from itertools import cycle, islice
from random import Random

import pytest

from pentacade.catalogue import GAMES
from pentacade.shell.controls.bindings import is_pad
from pentacade.shell.host import events
from pentacade.shell.ui.menu import Menu
from tests.support.places import GAME_PLACES, SHELL_PLACES
from tests.support.player import DISPLAYS, Player, PlayerOnDisk

STARTS = [{}, *({"games": [game], "game": game.id, "start": True, "alone": True} for game in GAMES)]
PLACES = SHELL_PLACES | GAME_PLACES
FRAMES = int(os.environ.get("PENTACADE_RANDOM_FRAMES", 24_000))
FRAMES_EACH, FRAMES_IN_PLACES = FRAMES // 2 // len(STARTS), FRAMES // 2
IS_LONG = FRAMES > 200_000
VISIT_FRAMES = 280
KEYS = ["Enter", "Space", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"] * 3
KEYS += ["Escape", "Tab", "KeyR", "Digit2", "PadA", "PadB", "PadX", "PadStart"]
KEYS += [f"Key{letter}" for letter in "WASDFFQECTVXYZ"] + ["ControlLeft", "ShiftLeft", "PadY"]
RARE_EVENTS = [events.Pressed("Backquote"), events.Released("Backquote"), events.Pasted("7")]
RARE_EVENTS += [events.WentBack(), events.PadRemoved()]


def random_event(chance, display):
    place = chance.uniform(0, display.width_px), chance.uniform(0, display.height_px)
    pointers = events.PointerDown, events.PointerMoved, events.PointerUp, events.PointerCancelled
    choices = {
        events.Pressed(key := chance.choice(KEYS), pad=chance.randrange(2) * is_pad(key)): 30,
        events.Released(key := chance.choice(KEYS), chance.randrange(2) * is_pad(key)): 80,
        chance.choice(pointers)(*place, chance.choice([None, 1, 2]), chance.random() < 0.1): 40,
        events.StickMoved(chance.randrange(2), chance.uniform(-1, 1), chance.uniform(-1, 1)): 5,
        events.WheelTurned(chance.uniform(-2, 2)): 3,
        events.Tilted(chance.uniform(-1, 1)): 3,
        events.TextEdited(chance.choice(["help", "boxes", "é山", ""])): 2,
        events.FocusChanged(chance.random() < 0.7): 1,
        chance.choice(RARE_EVENTS): 0.6,
        events.Resized(chance.choice(list(DISPLAYS.values()))): 1,
    }
    return chance.choices(list(choices), list(choices.values()))[0]


def random_events(chance, player):
    """In a menu, sometimes a whole click on one of its widgets, which chance would seldom hit."""
    menu = player.context.screens.top
    if isinstance(menu, Menu) and chance.random() < 0.04 and (widgets := menu.placed()):
        box = chance.choice(widgets).box
        place = menu.stage.to_pixels(chance.uniform(box.left, box.right), box.y)
        return [events.PointerDown(*place), events.PointerUp(*place)]
    return [random_event(chance, player.context.display)]


def count_objects(player):
    """Without what only the test keeps."""
    player.requests.clear()
    player.sounds.clear()
    gc.collect()
    return len(gc.get_objects())


@pytest.mark.parametrize("launch", STARTS, ids=lambda launch: launch.get("game", "launcher"))
def test_random_events_never_break_the_app(launch, tmp_path):
    if IS_LONG:  # code and levels that load on first use are no leak
        scout = PlayerOnDisk(tmp_path)
        for arrive in PLACES.values():
            arrive(scout)
            scout.look()
    chance, player, seen, objects = Random(3), Player(**launch), set(), []
    for number in range(FRAMES_EACH):
        draw = number % (100 if IS_LONG else 8) == 0
        player.frame(random_events(chance, player), 0.04, draw)
        seen.add(player.screen)
        if IS_LONG and number % (FRAMES_EACH // 8) == 0:
            objects.append(count_objects(player))
    assert len(seen) > 1
    if IS_LONG:
        print(launch, sorted(seen), objects)
        assert min(objects[-3:]) < 1.1 * max(objects[1:4])


@pytest.mark.sweep
def test_random_events_never_break_the_screens_that_lie_deep(tmp_path):
    chance, player, seen = Random(4), PlayerOnDisk(tmp_path), Counter()
    for arrive in islice(
        cycle(PLACES.values()), max(FRAMES_IN_PLACES // VISIT_FRAMES, len(PLACES))
    ):
        player.send(events.FocusChanged(False), events.FocusChanged(True))  # lets go of every key
        arrive(player)
        for number in range(VISIT_FRAMES):
            seen[player.screen] += 1
            play = player.app.playing
            ticks = play.run.ticks if play else 0
            player.frame(random_events(chance, player), 0.04, number % (30 if IS_LONG else 12) == 0)
            seen["rewinding"] += bool(play and play.run.ticks < ticks)
            seen["two playing"] += bool(play and play.is_for_two and play.run.ticks > ticks)
        player.requests.clear()
        player.sounds.clear()
    print(seen)
    assert {*SHELL_PLACES, "editor", "replay", "levels", "rewinding", "two playing"} <= {*+seen}
