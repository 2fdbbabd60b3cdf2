"""The level editor, worked by every device."""

import pytest

from pentacade.games.bread.editor import survey
from pentacade.games.bread.level import read_level
from pentacade.shell.host import events
from tests.support.builder import Builder as AnyBuilder
from tests.support.command import pentacade
from tests.support.player import PHONE_UPRIGHT

LEVEL, PROOF = "levels/bread/level.json", "levels/bread/proofs/level.txt"


class Builder(AnyBuilder):
    game_id = "bread"
    way_in = ("Levels", "My levels")

    @property
    def saved(self):
        self.wait(0.1)
        return read_level(self.editor.file.path)


@pytest.fixture(autouse=True)
def _one_step_of_the_search_a_frame(monkeypatch):
    monkeypatch.setattr(survey, "_SLICE_S", 0)


def test_a_level_is_built_by_touch_stored_at_once_and_edited_again():
    builder = Builder(PHONE_UPRIGHT)
    builder.drag("barrier blue", (5, 8), (5, 10))
    builder.drag("enemy wasp", (3, 5))
    builder.drag("turn", (3, 5))
    assert builder.screen == "adjust"
    builder.hold_widget("Direction", 0, across=0.9)
    builder.click("Back", builder.finger)
    builder.click("Level", builder.finger)
    builder.click("World", builder.finger)
    level = builder.saved
    assert level.layout.barriers == {(5, y): "blue" for y in (8, 9, 10)}
    assert (level.layout.lairs[0].heading, level.world) == ((1, 0), "cellar")
    later = Builder(stored=builder.stored, choices=("level.json", "Edit"))
    assert (later.draft.challenge[1], later.editor.state.tool) == (
        builder.draft.challenge[1],
        "ground cellar",
    )


@pytest.mark.parametrize(
    "keys",
    [
        ("ArrowRight", "Space", "KeyE", "KeyC", "Enter", "KeyT"),
        ("PadRight", "PadA", "PadRB", "PadLS", "PadA", "PadStart"),
    ],
    ids=["keyboard", "pad"],
)
def test_a_level_is_built_and_tested_without_a_pointer(keys):
    right, use, next_tool, kinds, confirm, test = keys
    builder = Builder()
    builder.press(*[next_tool] * 4, kinds, right, confirm, right, use, test)
    assert builder.saved.layout.buttons == (((5, 10), "yellow"),)
    assert builder.screen == "play"
    builder.app.playing.pause()
    builder.click("Back to the editor")
    assert builder.context.screens.top is builder.editor


def test_a_win_proves_the_level_and_sets_its_medals_until_its_challenge_changes():
    builder = Builder()
    builder.walk_out(idle_ticks=30)
    assert builder.reads("Level proved!")
    assert builder.reads("Time for gold")
    ticks = builder.app.context.screens.top._world.ticks
    summary = pentacade("simulate", "bread", "--map", builder.editor.file.path, "--bot").json
    assert (summary["outcome"], summary["ticks"]) == ("won", ticks)
    builder.click("Back to the editor")
    builder.drag("tile 123", (9, 3))
    builder.wait(0.1)
    assert builder.reads("Proved in")
    builder.drag("ground bakery", (9, 5))
    builder.wait(0.1)
    assert PROOF not in builder.stored
    builder.press("KeyZ")
    builder.wait(0.1)
    friend = Builder(stored=builder.stored, choices=("level.json", "Play"))
    friend.finish(idle_ticks=150)
    assert friend.reads("Silver")


@pytest.mark.parametrize("way", ["tool", "keys"])
def test_a_test_from_the_cursor_starts_there_and_proves_nothing(way):
    builder = Builder()
    if way == "tool":
        builder.drag("try here", (12, 3))
    else:
        builder.send(events.PointerMoved(*builder.at((12, 3))), events.Pressed("ShiftLeft"))
        builder.press("KeyT")
    builder.wait(0.1)
    assert builder.summary["player"] == {"x": 12.5, "y": 11.0}
    builder.finish()
    assert builder.reads("No record")
    builder.click("Back to the editor")
    assert (PROOF in builder.stored, builder.saved.layout.start) == (False, (2, 10))


def test_the_search_shows_its_progress_and_then_its_verdict(monkeypatch):
    builder = Builder()
    builder.drag("ground bakery", (6, 0), (6, 10))
    builder.wait(1.5)
    assert builder.reads("Looking for what can be reached")
    assert 0 < builder.editor.survey.fraction < 1
    monkeypatch.setattr(survey, "_SLICE_S", 60)
    builder.frame()
    assert builder.reads("What is ringed is out of reach")
    assert builder.editor.survey.findings.far_things == [(16, 10), (28, 10)]


@pytest.mark.parametrize("every", [99, pytest.param(1, marks=pytest.mark.sweep)])
def test_every_tool_draws_its_emblem_its_preview_and_its_work(every):
    builder = Builder()
    state = builder.editor.state
    builder.drag("button red", (9, 2))
    for slot, kinds in list(enumerate(state.slots))[4:-1]:
        for kind, tool in list(enumerate(kinds))[::every]:
            state.choose(slot, kind)
            place, before = builder.at((9, 2) if tool == "timer" else (11, 4)), builder.draft
            builder.frame([events.PointerMoved(*place)])
            builder.frame([events.PointerDown(*place), events.PointerUp(*place)])
            assert builder.draft != before, tool
            state.undo()


@pytest.mark.parametrize(("game_id", "title"), [("bread", "The Larder"), ("imhotep", "The Ferry")])
def test_a_shipped_level_opens_as_a_copy(game_id, title):
    class Copier(AnyBuilder):
        way_in = ("Levels", "My levels") if game_id == "bread" else ("My levels",)

    Copier.game_id = game_id
    builder = Copier(choices=["Copy one of ours"])
    ours = builder.game.game.schema().shipped()
    number, path = next((at, each) for at, each in enumerate(ours, 1) if ours[each] == title)
    original = path.read_bytes()
    builder.click(f"{number}. {title}")
    builder.click("Test")
    builder.wait(0.1)
    setup = builder.app.playing.setup
    assert setup.map.path == f"{title.lower().replace(' ', '-')}.json"
    assert setup.level_hash == builder.game.game.setup(path.stem).level_hash
    assert path.read_bytes() == original
