"""What a room looks and sounds like."""

import io
from dataclasses import replace

import pytest
from PIL import Image, ImageStat

from art.imhotep.paintings.panels import painting
from art.imhotep.paintings.scenes import SCENES
from pentacade.games.imhotep.campaign import our_campaign
from pentacade.games.imhotep.map_objects import Decoration
from pentacade.games.imhotep.rules.events import EventKind
from pentacade.games.imhotep.rules.layout import KINDS, line_of_cells
from pentacade.games.imhotep.rules.placing import Refusal
from pentacade.games.imhotep.view.hanging import place_of_painting
from pentacade.games.imhotep.view.look import TILE_PX, cell_box
from pentacade.games.imhotep.view.painting import Room, paint
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.host.environment import Display
from pentacade.shell.host.frame import RECT, VIEW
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
    assert len({picture(Room(HALL, look, ())).tobytes() for look in range(1, 10)}) == 9


def test_every_room_has_a_place_for_a_painting_that_no_other_room_shows():
    levels = [entry.level for entry in our_campaign()]
    assert all(place_of_painting(Room.of(level)) for level in levels)
    assert len({SCENES[level.cluster][level.painting - 1] for level in levels}) == len(levels)


def test_no_painting_hangs_behind_a_saw():
    for level in (entry.level for entry in our_campaign()):
        frame = Rect.around(*place_of_painting(Room.of(level)), 4 * TILE_PX, 3 * TILE_PX)
        cells = (cell for saw in level.layout.tracks for cell in line_of_cells(saw.first, saw.last))
        assert not any(frame.holds(box.x, box.y) for box in map(cell_box, cells)), level.title


@pytest.mark.parametrize("look", SCENES)
def test_paintings_are_dimmer_than_the_floor(look):
    floor = (
        picture(Room(HALL, look, ())).crop((0, 7 * TILE_PX + 2, 300, 7 * TILE_PX + 8)).convert("L")
    )
    for scene in SCENES[look]:
        grey = painting(look, scene).convert("L")
        assert grey.getextrema()[1] < ImageStat.Stat(floor).mean[0]
        assert ImageStat.Stat(grey).mean[0] < 0.6 * ImageStat.Stat(floor).mean[0]


@pytest.mark.parametrize("size", [(1600, 900), (1366, 768), (1100, 700)])
def test_the_arts_pixels_are_whole_before_a_frame_is_fitted_to_any_window(size):
    player = Player(Display(*size), game="imhotep", level=LESSON_ROOMS[0], start=True)
    scales = {each[4] for each in player.look().enlarged().commands if each[0] == VIEW}
    assert round(player.app.playing.stage.scale * player.look().oversample, 9) in {2, 3} & scales


def test_a_row_of_equal_things_looks_even_at_two_and_a_half_times():
    player = Player(Display(1600, 900), game="imhotep", level=LESSON_ROOMS[0], start=True)
    checks = [(RECT, 0, x, 0, 1, 40, 0, 1, 0xFFFFFF * (x % 2)) for x in range(40)]
    frame = replace(player.look(), commands=[(VIEW, 0, 0, 0, 2.5, 0, 0, 0, 0), *checks])
    row = player.paint(frame).crop((0, 10, 100, 11)).convert("L")
    assert ImageStat.Stat(row).mean[0] == pytest.approx(127.5, abs=8)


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
        assert tab.python("app.playing.run.world.blocks[0].cell") == [6, 5]
        assert tab.page.evaluate("document.getElementById('game').width") == 2 * 640
        tab.page.keyboard.press("f")
        tab.wait_until("summary.state.placed == 0")
        assert tab.python("[answer.path for answer in app.context.assets.failures]") == []
        assert len(tab.screenshot().crop((0, 100, 400, 400)).getcolors(1 << 20)) > 30
