"""Whatever a player does, in whatever order, on two devices with two windows each.

For a long run, set PENTACADE_HOUSEHOLDS to the number of histories to try.
"""

import json
import os
import tempfile
from dataclasses import dataclass, field, replace
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from pentacade.games.bread.game import GAME as BREAD
from pentacade.shell.host.events import FileOffered
from pentacade.shell.screens.settings import SettingsDialog
from pentacade.shell.store.record import Record
from pentacade.shell.store.scores import PLACES, Scores
from pentacade.sim.replay import Replay, read_replay
from pentacade.sim.script import expand, read_script
from tests.support.player import PlayerOnDisk
from tests.support.toy import TOY

MAP = BREAD.schema().starter.read_bytes()
WINDOWS = st.tuples(st.integers(0, 1), st.integers(0, 1))
SCORES = st.integers(1, 16)


def script(jumps, first=""):
    return expand(read_script(first + "1 jump\n1\n" * jumps + "120 right"))


@dataclass
class Earned:
    scores: set = field(default_factory=set)
    """Of honest runs. In the toy a run is known by its score."""
    maps: set = field(default_factory=set)


class Window:
    def __init__(self, folder, number):
        self.player = PlayerOnDisk(folder, games=[TOY, BREAD], entropy=number << 32)
        self.game = self.player.game_of(TOY.id)
        self.unsafe = Earned()

    def finish(self, inputs):
        self.player.settle()
        for given in inputs:
            self.player.app.playing.step(given)


class Household(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.temporary = tempfile.TemporaryDirectory()
        self.folders = [Path(self.temporary.name, name) for name in ("desk", "laptop")]
        self.safe = [Earned(), Earned()]
        self.windows = {}

    def teardown(self):
        self.temporary.cleanup()

    def window(self, where):
        if where not in self.windows:
            self.windows[where] = Window(self.folders[where[0]], where[1])
        return self.windows[where]

    def rest(self, where):
        """Let the window write, retry and tidy. With a sound disk, what it earned is then safe."""
        window, safe = self.window(where), self.safe[where[0]]
        for _ in range(2):
            window.player.close()
            window.player.frame(elapsed_s=0, draw=False)
        if window.player.refuses is None:
            safe.scores |= window.unsafe.scores
            safe.maps |= window.unsafe.maps

    @rule(where=WINDOWS, scores=st.lists(SCORES, min_size=1, max_size=6))
    def play(self, where, scores):
        window = self.window(where)
        for score in scores:
            window.game.play(TOY.setup())
            window.finish(script(score))
            window.unsafe.scores.add(score)
        self.rest(where)

    @rule(where=WINDOWS, score=SCORES, cheats=st.booleans())
    def assist(self, where, score, cheats):
        window = self.window(where)
        window.game.settings.invincible = not cheats
        window.game.play(TOY.setup())
        window.finish(script(score, "1 command=bonus\n" if cheats else ""))
        window.game.settings.invincible = False
        self.rest(where)

    @rule(where=WINDOWS, score=SCORES)
    def race(self, where, score):
        window, rival = self.window(where), TOY.start(replace(TOY.setup(), assists=("slowed",)))
        rival.play(script(40))
        window.game.race(Replay.of(rival), "Sam")
        window.finish(script(score))
        window.unsafe.scores.add(score)
        self.rest(where)

    @rule(where=WINDOWS, place=st.integers(0, 9), name=st.sampled_from(["Al", "Jo", ""]))
    def name_a_line(self, where, place, name):
        scores = self.window(where).game.scores("walk")
        for entry in scores.entries()[place : place + 1]:
            scores.rename(entry, name)
        self.rest(where)

    @rule(where=WINDOWS, title=st.sampled_from([b"Rye", b"Bun", b"Tart"]))
    def add_a_level(self, where, title):
        window, data = self.window(where), MAP.replace(b"My Level", title)
        window.player.send(FileOffered("room.json", data))
        window.unsafe.maps.add(data)
        self.rest(where)

    @rule(source=WINDOWS, destination=WINDOWS)
    def export_and_import(self, source, destination):
        giver, taker = self.window(source).player, self.window(destination)
        giver.context.screens.push(SettingsDialog(giver.context, []))
        giver.widget("Export progress").press()
        giver.frame()
        file = giver.exports()[-1]
        giver.context.screens.pop()
        taker.player.send(file)
        # A window that cannot save has not heard of the other's runs, so it hands on its own.
        lines = self.window(source).game.scores("walk").entries()
        replays = json.loads(file.data)["replays"].items()
        honest = {name for name, text in replays if not read_replay(text.encode(), "").assisted}
        taker.unsafe.scores |= {
            line.score for line in lines if not line.assisted and line.replay in honest
        }
        taker.unsafe.maps |= self.safe[source[0]].maps
        self.rest(destination)

    @rule(where=WINDOWS, names=st.sampled_from([None, "", "replays/", "save-", "levels/"]))
    def fill_or_free_the_disk(self, where, names):
        self.window(where).player.refuses = names
        self.rest(where)

    @rule(where=WINDOWS)
    def restart(self, where):
        self.windows.pop(where, None)

    @invariant()
    def nothing_is_lost_or_listed_twice(self):
        for folder, safe in zip(self.folders, self.safe, strict=True):
            assert safe.maps <= {path.read_bytes() for path in folder.glob("levels/**/*.json")}
            if safe.scores:
                check_runs(folder, safe.scores)


def check_runs(folder, earned):
    save = Record(json.loads((folder / "save-toy.json").read_bytes()), lambda: None)
    lines = Scores(save, "walk").entries()
    assert len({line.replay for line in lines}) == len(lines)
    stored = {path.stem: read_replay(path.read_bytes(), "") for path in folder.glob("replays/*")}
    honest = {name for name, replay in stored.items() if not replay.assisted}
    listed = {line.score: line for line in lines if not line.assisted}
    for score in earned:
        if score in listed:
            assert listed[score].replay in honest
        else:
            assert len(listed) == PLACES
            assert score < min(listed)
    bests = {row.get("replay", "") for row in save.part("best_runs").rows("walk one")}
    assert max(stored[name].result["score"] for name in bests & honest) >= max(earned)


def test_levels_of_one_name_that_come_while_the_disk_is_full_are_each_kept_once():
    household, where = Household(), (0, 0)
    household.fill_or_free_the_disk(where, "levels/")
    for title in b"Rye", b"Bun", b"Rye":
        household.add_a_level(where, title)
    household.fill_or_free_the_disk(where, None)
    household.nothing_is_lost_or_listed_twice()
    assert len(list(household.folders[0].glob("levels/**/*.json"))) == 2
    household.teardown()


TestHousehold = Household.TestCase
HOUSEHOLDS = int(os.environ.get("PENTACADE_HOUSEHOLDS", 0))
TestHousehold.settings = settings(
    max_examples=HOUSEHOLDS or 12, stateful_step_count=80 if HOUSEHOLDS else 25
)
