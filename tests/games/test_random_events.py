"""Random keys, clicks, resizes and focus changes through the whole app.

For a long run, set PENTACADE_RANDOM_FRAMES to the number of frames in all.
"""

import gc
import os
from random import Random

import pytest

from pentacade.catalogue import GAMES
from pentacade.shell.host import events
from tests.support.player import DISPLAYS, Player

STARTS = [{}, *({"game": game.id, "start": True, "alone": True} for game in GAMES)]
FRAMES_EACH = int(os.environ.get("PENTACADE_RANDOM_FRAMES", 12_000)) // len(STARTS)
IS_LONG = FRAMES_EACH > 20_000
KEYS = ["Enter", "Space", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"] * 3
KEYS += ["Escape", "Tab", "KeyR", "Digit2", "Backquote", "PadA", "PadB", "PadX", "PadStart"]


def random_event(chance, display):
    place = chance.uniform(0, display.width_px), chance.uniform(0, display.height_px)
    pointers = events.PointerDown, events.PointerMoved, events.PointerUp, events.PointerCancelled
    choices = {
        events.Pressed(chance.choice(KEYS)): 30,
        events.Released(chance.choice(KEYS)): 60,
        chance.choice(pointers)(*place, chance.choice([None, 1, 2]), chance.random() < 0.1): 40,
        events.StickMoved(chance.randrange(2), chance.uniform(-1, 1), chance.uniform(-1, 1)): 5,
        events.WheelTurned(chance.uniform(-2, 2)): 3,
        events.Tilted(chance.uniform(-1, 1)): 3,
        events.TextEdited(chance.choice(["help", "boxes", "é山", ""])): 2,
        events.FocusChanged(chance.random() < 0.7): 1,
        events.Resized(chance.choice(list(DISPLAYS.values()))): 1,
    }
    return chance.choices(list(choices), list(choices.values()))[0]


def count_objects(player):
    """Without what only the test keeps."""
    player.requests.clear()
    player.sounds.clear()
    gc.collect()
    return len(gc.get_objects())


@pytest.mark.parametrize("launch", STARTS, ids=lambda launch: launch.get("game", "launcher"))
def test_random_events_never_break_the_app(launch):
    chance, player, seen, objects = Random(3), Player(**launch), set(), []
    for number in range(FRAMES_EACH):
        draw = number % (100 if IS_LONG else 8) == 0
        player.frame([random_event(chance, player.context.display)], 0.04, draw)
        seen.add(player.screen)
        if IS_LONG and number % (FRAMES_EACH // 8) == 0:
            objects.append(count_objects(player))
    assert len(seen) > 1
    if IS_LONG:
        print(launch, sorted(seen), objects)
        assert min(objects[-3:]) < 1.1 * max(objects[1:4])
