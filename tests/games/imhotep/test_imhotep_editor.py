"""The room editor, worked by every device."""

import pytest

from pentacade.games.imhotep.editor.toolbox import TOOLS
from pentacade.games.imhotep.level import make_level
from pentacade.games.imhotep.rules.layout import Kind
from pentacade.shell.host import events
from pentacade.shell.host.requests import Write
from pentacade.tiled.files import read_tiled
from tests.support.builder import Builder as AnyBuilder
from tests.support.command import pentacade
from tests.support.player import PHONE_SIDEWAYS, Player

ROOM, PROOF = "levels/imhotep/room.json", "levels/imhotep/proofs/room.txt"


class Builder(AnyBuilder):
    game_id = "imhotep"

    @property
    def saved(self):
        self.wait(0.1)
        return make_level(read_tiled(self.editor.file.path))


def test_a_new_room_is_stored_from_its_first_change_and_can_be_edited_again():
    builder = Builder()
    builder.wait(0.1)
    assert ROOM not in builder.stored
    builder.drag("spikes", (8, 8), (11, 8))
    builder.drag("spikes", (9, 8), secondary=True)
    assert list(builder.saved.layout.spikes) == [(8, 8), (10, 8), (11, 8)]
    builder.click("Undo")
    builder.click("My levels")
    builder.wait(0.1)
    assert builder.screen == "my levels"
    later = Builder(stored=builder.stored, choices=("room.json", "Edit"))
    assert len(list(later.draft.cells_with("spikes"))) == 4


@pytest.mark.parametrize(
    "keys",
    [
        ("ArrowRight", "Space", "KeyE", "KeyR", "KeyX", "KeyZ", "KeyT", "Escape", "Enter"),
        ("PadRight", "PadA", "PadRB", "PadY", "PadX", "PadLT", "PadStart", "PadB", "PadA"),
    ],
    ids=["keyboard", "pad"],
)
def test_a_room_is_built_tested_and_left_without_a_pointer(keys):
    right, use, next_tool, turn, erase, undo, test, back, confirm = keys
    builder = Builder()
    builder.press(next_tool, next_tool)
    builder.send(events.Pressed(use))
    builder.press(right, right)
    builder.send(events.Released(use))
    builder.press(erase, undo, turn, test)
    assert builder.saved.layout.spikes == {(4, 8): (0, -1), (5, 8): (0, -1), (6, 8): (1, 0)}
    assert builder.screen == "play"
    builder.app.playing.pause()
    builder.click("Back to the editor")
    assert (builder.app.context.screens.top, builder.editor.state.cursor) == (
        builder.editor,
        (6, 8),
    )
    builder.press(back, right, confirm)
    assert builder.saved.layout.spikes[6, 8] == (0, -1)
    builder.press(back, back)
    assert builder.screen == "my levels"


def test_the_key_that_begins_a_test_ends_it():
    builder = Builder()
    builder.press("KeyT")
    builder.wait(0.1)
    assert (builder.screen, builder.notices) == ("play", ["Press T to come back to the editor."])
    builder.press("KeyT")
    assert builder.app.context.screens.top is builder.editor


def test_a_second_finger_moves_the_room_and_takes_back_what_the_first_painted():
    builder = Builder(PHONE_SIDEWAYS)
    viewport, before = builder.editor.viewport, builder.draft
    (x, y), left = builder.at((9, 6)), viewport.seen.left
    assert builder.at((10, 6))[0] - x >= 44 * PHONE_SIDEWAYS.density
    builder.send(events.PointerDown(x, y, 1), events.PointerDown(x, y - 200, 2))
    builder.send(events.PointerMoved(x - 400, y, 1), events.PointerMoved(x - 400, y - 200, 2))
    builder.send(events.PointerUp(x - 400, y, 1), events.PointerUp(x - 400, y - 200, 2))
    assert builder.draft is before
    assert viewport.seen.left > left + 64
    builder.drag("ankh", (10, 6))
    assert builder.saved.layout.ankhs == ((10, 6),)


def test_stock_words_look_par_and_size_are_set_in_dialogs():
    builder = Builder()
    builder.click("Stock")
    builder.press("ArrowDown", "ArrowRight", "ArrowRight", "Escape")
    builder.click("Room")
    builder.click("Title")
    builder.send(events.TextEdited("{Tombé} <b>"))
    builder.press("Enter", "ArrowDown", "Enter")
    for letter in "UP":
        builder.click(letter)
    builder.press("Escape", *["ArrowDown", "ArrowRight"] * 4)
    level = builder.saved
    assert (level.title, level.hint, level.cluster, level.par) == ("{Tombé} <b>", "Up", 2, 1)
    assert level.layout.stock == {Kind.SIMPLE: 3, Kind.TIMED: 2}
    assert (level.layout.grid.columns, level.layout.grid.rows) == (25, 12)


def test_a_room_that_cannot_be_played_says_why_and_is_saved_all_the_same():
    builder = Builder()
    builder.drag("erase", (21, 8))
    assert builder.reads("Place the door")
    builder.click("Test")
    builder.wait(0.1)
    assert (builder.screen, builder.notices) == ("editor", ["There is no way out. Place the door."])
    later = Builder(stored=builder.stored, choices=("room.json", "Edit"))
    assert later.reads("My room")


def test_every_tool_draws_its_preview_and_its_work():
    builder = Builder()
    for column, tool in enumerate(list(TOOLS)[3:], 4):
        before = builder.draft
        builder.click(tool)
        builder.send(events.PointerMoved(*builder.at((column, 2))))
        builder.send(events.PointerDown(*builder.at((column, 2))))
        builder.send(events.PointerUp(*builder.at((column, 2))))
        assert builder.draft != before, tool
    builder.wait(0.4)
    assert sum(path.startswith("painted/") for path in builder.images) == 8


def test_a_win_becomes_the_proof_for_medals_the_bot_and_check():
    builder = Builder()
    builder.walk_out()
    assert builder.reads("now the room’s proof")
    assert builder.reads("Gold")
    path = builder.editor.file.path
    report = pentacade("check", "imhotep", path, "--solve", "--json").json
    summary = pentacade("simulate", "imhotep", "--map", path, "--bot").json
    assert (report["solvable"], summary["outcome"]) == (True, "won")
    builder.click("Play again")
    builder.press("Escape")
    builder.click("Watch a solution")
    assert builder.app.playing.watching


def test_a_change_of_challenge_voids_the_proof_and_undo_brings_it_back():
    builder = Builder()
    builder.walk_out()
    builder.click("Back to the editor")
    proof = builder.stored[PROOF]
    builder.drag("jar", (8, 8))
    assert builder.reads("Proved in")
    builder.drag("ward", (8, 3))
    builder.wait(0.1)
    assert PROOF not in builder.stored
    assert not builder.reads("Proved in")
    builder.click("Undo")
    builder.wait(0.1)
    assert builder.stored[PROOF] == proof


def test_undo_brings_back_each_earlier_proof_however_quickly_it_comes():
    builder, proofs = Builder(), []
    for column in 8, 9:
        builder.drag("ward", (column, 3))
        builder.walk_out(idle_ticks=column)
        builder.click("Back to the editor")
        proofs.append(builder.stored[PROOF])
    for frames in range(4):
        builder.drag("ward", (10, 3))
        builder.wait(frames / 60)
        builder.press("KeyZ")
        builder.wait(0.1)
        assert builder.stored[PROOF] == proofs[1]
    builder.press("KeyZ")
    builder.wait(0.1)
    assert builder.stored[PROOF] == proofs[0] != proofs[1]
    assert builder.reads("Proved in")


def test_a_door_on_the_start_is_refused():
    builder = Builder()
    builder.drag("door", (2, 8))
    builder.click("Test")
    builder.wait(0.1)
    assert builder.screen == "editor"
    assert builder.notices == ["The door is on the start. Move one of them."]


def test_a_room_that_is_won_by_doing_nothing_is_not_proved():
    builder = Builder()
    builder.drag("door", (2, 8))
    builder.wait(0.1)
    friend = Builder(stored=builder.stored, choices=("room.json", "Play"))
    friend.finish(idle_ticks=100)
    assert friend.summary["outcome"] == "won"
    assert PROOF not in friend.stored


def test_only_a_quicker_test_replaces_a_proof():
    builder = Builder()
    builder.walk_out(idle_ticks=200)
    slow = builder.stored[PROOF]
    friend = Builder(stored=builder.stored, choices=("room.json", "Play"))
    friend.finish()
    assert friend.stored[PROOF] == slow
    assert friend.reads("Gold")
    builder.click("Back to the editor")
    builder.walk_out()
    assert builder.stored[PROOF] != slow


@pytest.mark.parametrize("flaw", ["assisted", "hurt"])
def test_an_assisted_or_hurt_win_proves_nothing(flaw):
    builder = Builder()
    if flaw == "hurt":
        builder.drag("spikes", (8, 8))
    else:
        builder.app.context.settings.speed_percent = 50
    builder.walk_out()
    assert builder.summary["outcome"] == "won"
    assert PROOF not in builder.stored


def test_a_room_that_tiled_saves_meanwhile_is_left_alone():
    builder = Builder()
    builder.drag("ward", (8, 3))
    builder.wait(0.1)
    path = builder.editor.file.path
    path.write_bytes(theirs := path.read_bytes().replace(b"My room", b"Theirs"))
    builder.drag("ankh", (9, 3))
    assert builder.saved.layout.ankhs == ((9, 3),)
    assert path.read_bytes() == theirs
    assert "goes on in room-2.json" in builder.notices[0]


def test_a_map_that_cannot_be_edited_stays_in_the_list_with_the_reason():
    stored = {"levels/imhotep/a.tmx": b'<map width="9" height="9" tilewidth="8" tileheight="8"/>'}
    builder = Builder(stored=stored, choices=("a.tmx", "Edit"))
    assert builder.screen == "my levels"
    assert "Save it as JSON" in builder.notices[0]


def test_work_that_cannot_be_stored_is_not_left_without_a_warning(tmp_path):
    class OnAFullDisk(Player):
        def serve(self, request):
            if isinstance(request, Write) and request.name.startswith("levels/"):
                return events.Written(request.name, "no space left")
            return super().serve(request)

    player = OnAFullDisk(game="imhotep", data_folder=tmp_path)
    player.click("My levels")
    player.click("New level")
    player.press("Space", "Escape", "Escape")
    player.wait(0.1)
    assert player.screen == "editor"
    assert "not saved" in player.notices[-1]
    player.press("Escape")
    assert player.screen == "my levels"


def test_repainting_stops_defining_sprites():
    builder = Builder()
    counts = []
    for column in range(4, 20):
        builder.drag("solid", (column, 5))
        builder.wait(0.4)
        counts.append(len(builder.sprites))
    assert counts[-1] - counts[0] < len(counts)
