"""What a room looks and sounds like."""

import io

import pytest
from PIL import Image

from pentacade.games.imhotep.campaign import our_campaign
from pentacade.games.imhotep.map_objects import Decoration
from pentacade.games.imhotep.rules.events import EventKind
from pentacade.games.imhotep.rules.layout import KINDS
from pentacade.games.imhotep.rules.placing import Refusal
from pentacade.games.imhotep.view.look import TILE_PX, cell_box
from pentacade.games.imhotep.view.painting import Room, paint
from pentacade.shell.host.frame import RECT
from pentacade.sim.platformer.grid import SOLID, Grid
from pentacade.sim.world import Event
from tests.support.browser import IN_BROWSER, open_tab
from tests.support.player import Player

LESSON_ROOMS = [entry.id for entry in our_campaign() if entry.level.tutor]
HALL = Grid(12, 8, bytes(SOLID * (row in (0, 7)) for row in range(8) for _ in range(12)))


def subject_of(happened):
    return Refusal.WARDED if happened is EventKind.PLACING_REFUSED else KINDS[0]


def picture(room, columns=range(12)):
    png = paint(room, columns, range(8)).png(room.look)
    return Image.open(io.BytesIO(png)).convert("RGB")


def brightness(image, cell):
    box = cell_box(cell)
    return sum(image.crop((box.left, box.top, box.right, box.bottom)).convert("L").tobytes())


def test_a_torch_lights_the_wall_near_it_and_no_further():
    dark, lit = picture(Room(HALL, 1, ())), picture(Room(HALL, 1, (Decoration((2, 3), "torch"),)))
    assert brightness(lit, (2, 3)) > 1.5 * brightness(dark, (2, 3))
    assert brightness(lit, (10, 3)) == brightness(dark, (10, 3))


def test_each_level_has_a_look_of_its_own():
    assert len({picture(Room(HALL, look, ())).tobytes() for look in range(1, 7)}) == 6


def test_the_pages_of_a_large_room_meet_without_a_seam():
    things = Decoration((5, 3), "torch"), Decoration((6, 2), "winged-sun")
    room = Room(HALL, 2, things, columns=((5, 5), (5, 6)), door=(6, 6))
    right_half = picture(room).crop((6 * TILE_PX, 0, 12 * TILE_PX, 8 * TILE_PX))
    assert picture(room, range(6, 12)).tobytes() == right_half.tobytes()


def test_only_the_room_in_play_keeps_its_picture():
    player = Player(game="imhotep", level=LESSON_ROOMS[0], start=True)
    first = {path for path in player.context.assets.loaded if path.startswith("painted/")}
    player.game.play(player.game.game.setup(LESSON_ROOMS[1]))
    player.wait(0.6)
    assert first
    assert not first & set(player.context.assets.loaded)


def test_every_event_is_heard_but_the_idle_turning_of_a_saw():
    player = Player(game="imhotep", level=LESSON_ROOMS[0], start=True)
    view, hero = player.app.playing.view, player.app.playing.run.world.hero
    for kind in EventKind:
        view.on_tick([Event(kind, hero.x, hero.y, subject=subject_of(kind))])
        assert player.context.audio.take_sounds(0) or kind is EventKind.SAW_REVERSED


@pytest.mark.parametrize("calm", [False, True])
def test_one_setting_stills_the_shake_and_flash_of_every_event(calm):
    player = Player(game="imhotep", level=LESSON_ROOMS[0], start=True)
    player.context.settings.calm = calm
    view, hero = player.app.playing.view, player.app.playing.run.world.hero
    view.on_tick([Event(kind, hero.x, hero.y, subject=subject_of(kind)) for kind in EventKind])
    window = tuple(player.app.playing.stage.window)
    flashes = [each for each in player.frame().commands if each[0] == RECT and each[2:6] == window]
    assert (view.screen_effects.offset == (0, 0), flashes == []) == (calm, calm)


@pytest.mark.parametrize("room", LESSON_ROOMS)
def test_the_camera_shows_every_cell_that_a_proof_places_a_block_in(room):
    player = Player(game="imhotep", level=room, start=True)
    play, shown = player.app.playing, []
    bot = play.game.bot(play.setup)

    def next_input():
        given = bot(play.run.world)
        if given.place:
            shown.append(play.view.seen.holds(cell_box(given.place).x, cell_box(given.place).y))
        return given

    play.next_input = next_input
    while not play.run.over:
        player.frame(elapsed_s=0.1)
    assert set(shown) == {True}


@IN_BROWSER
def test_a_click_in_a_browser_places_a_block_in_a_painted_room():
    with open_tab(game="imhotep", start=1) as tab:
        tab.page.mouse.click(*tab.place_of(200, 180))
        tab.wait_until("summary.state.placed == 1")
        assert tab.python("[answer.path for answer in app.context.assets.failures]") == []
        assert len(tab.screenshot().crop((0, 100, 400, 400)).getcolors(1 << 20)) > 30
